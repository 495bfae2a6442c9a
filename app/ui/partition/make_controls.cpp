// METIS's settings. Every change partitions again.
#include <fmt/ranges.h>

#include "app/ui/partition/panels.hpp"
#include "core/io/fields.hpp"

namespace wavecut::ui {
namespace {

template <class Whole>
bool whole_slider(const char* label, Whole& value, double most, std::string_view definition) {
  double shown = std::min<double>(value, most);
  if (!slider(label, shown, {1, most, "%.0f"}, definition)) return false;
  value = static_cast<Whole>(shown);
  return true;
}

bool edit_parts(const Model& model, PartitionSettings& settings) {
  const PartId most = std::min<VertexId>(model.document()->graph().vertex_count(), 1 << 16);
  PartId k = model.fitted(settings).k;
  const PartId before = settings.k;
  if (whole_slider("Parts", k, most,
                   "k, the number of parts. It is rounded up to fill all nodes alike."))
    settings.k = k;
  return whole_slider("Nodes", settings.nodes, std::min(most, 1024U),
                      "Above 1, the graph is split among nodes first, and then each node's share "
                      "among its cores.") ||
         settings.k != before;
}

bool edit_imbalances(PartitionSettings& settings, const Graph& graph) {
  std::vector<double> goals = imbalance_goals(settings, graph);
  bool changed = false;
  for (std::size_t c = 0; c < goals.size(); ++c) {
    const std::string label = goals.size() == 1 ? "Imbalance" : fmt::format("Imbal. {}", c);
    if (double percent = std::round(1e6 * goals[c]) / 1e4; slider(
            label.c_str(), percent, {100 * kLeastImbalance, 99, "%g%%"},
            "How far a part may outweigh its target. METIS takes it as a goal, not a promise.")) {
      goals[c] = std::max(percent / 100, kLeastImbalance);
      settings.imbalance = goals;
      changed = true;
    }
  }
  return changed;
}

bool edit_seed(std::int32_t& seed) {
  field_label(
      "Seed",
      "METIS's random seed. 4321 is gpmetis's. The seed alone can move the cut by a fifth.");
  const bool changed = ImGui::InputInt("##seed", &seed);
  mark("Seed");
  seed = std::max(seed, 0);
  return changed;
}

bool edit_targets(Model& model, PartitionSettings& settings) {
  const auto typed =
      text_field("Targets", fmt::format("{:g}", fmt::join(settings.shares, ", ")), "equal",
                 "The relative sizes of the first parts; the others have 1. With "
                 "\"2, 2\", parts 0 and 1 are twice as large as the rest.");
  if (!typed) return false;
  const auto shares = to_reals(*typed);
  if (!shares || shares->size() > settings.k ||
      std::ranges::any_of(*shares, [](double share) { return share <= 0; })) {
    model.error =
        fmt::format("the targets must be at most {} positive numbers, such as 2, 1.5", settings.k);
    return false;
  }
  settings.shares = *shares;
  return true;
}

bool edit_goals(PartitionSettings& settings) {
  constexpr std::array kObjectives{"Cut", "Volume"};
  field_label("Minimise", "The edge cut, or the communication volume.");
  int objective = static_cast<int>(settings.objective);
  bool changed = segmented(kObjectives, objective);
  settings.objective = static_cast<Objective>(objective);
  changed |= checkbox("Connected", settings.contiguous, "Keep each part in one piece.");
  ImGui::SameLine();
  changed |= checkbox("Few neighbours", settings.few_neighbours,
                      "Keep the most neighbours of a part low.");
  return changed;
}

}  // namespace

void ask_for_part_file(Model& model, FileDialog& dialog) {
  dialog.open("Open a partition",
              [&model](const std::string& path) { model.load_partition(path); });
}

void draw_make_controls(Model& model, FileDialog& dialog) {
  const Graph& graph = model.document()->graph();
  PartitionSettings settings = model.partition_settings();
  bool changed = edit_parts(model, settings);
  changed |= edit_imbalances(settings, graph);

  const Scored partition = model.partition();
  if (partition) {
    if (partition->outcome.collapsed && button("Use recursive bisection", -1)) {
      settings.method = Method::kMetisRecursive;
      changed = true;
    }
  } else if (model.busy() == nullptr) {
    changed |= button("Partition now", -1);
  }

  constexpr std::array kMethods{"K-way", "Recursive"};
  field_label("METIS", "All parts at once, or by halving again and again.");
  int method = static_cast<int>(settings.method);
  changed |= segmented(kMethods, method);
  settings.method = static_cast<Method>(method);
  if (settings.method == Method::kMetis) {
    changed |= edit_goals(settings);
  } else {
    settings.objective = Objective::kCut;
    settings.contiguous = settings.few_neighbours = false;
  }
  changed |= whole_slider("Tries", settings.tries, 100, "Keep the best of so many partitions.");
  changed |= edit_seed(settings.seed);
  changed |= edit_targets(model, settings);
  if (button("Open a part file…", -1)) ask_for_part_file(model, dialog);

  const ImGuiIO& io = ImGui::GetIO();
  if (changed) model.set_partition(settings, io.MouseDown[0] ? io.MouseClickedTime[0] : 0);
}

}  // namespace wavecut::ui
