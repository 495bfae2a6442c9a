// A partitioner's settings. Every change partitions again.
#include <fmt/ranges.h>

#include "app/ui/graph/graph_panel.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"
#include "core/io/text/tokens.hpp"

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
  if (!whole_slider("Parts", k, most,
                    "k, the number of parts. It is rounded up to fill all nodes alike."))
    return false;
  settings.k = k;
  return true;
}

bool edit_nodes(PartitionSettings& settings, const Graph& graph) {
  return whole_slider("Nodes", settings.nodes, std::min(graph.vertex_count(), 1024U),
                      "Above 1, the graph is split among nodes first, and then each node's share "
                      "among its cores.");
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
  input_label("Seed",
              "The same seed gives the same partition; 4321 is gpmetis's. Another can move the cut "
              "by a fifth.");
  const bool changed = ImGui::InputInt("##seed", &seed);
  mark("Seed");
  seed = std::max(seed, 0);
  return changed;
}

bool edit_targets(Model& model, PartitionSettings& settings) {
  const auto typed =
      text_input("Targets", fmt::format("{:g}", fmt::join(settings.shares, ", ")), "equal",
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
  input_label("Minimise", "The edge cut, or the communication volume.");
  int objective = static_cast<int>(settings.objective);
  bool changed = segmented(kObjectives, objective);
  settings.objective = static_cast<Objective>(objective);
  return changed;
}

bool edit_preset(PartitionSettings& settings) {
  constexpr std::array kPresets{"Default", "Quality"};
  input_label("Preset",
              "Quality anneals twenty times as long, for a cut that is a few percent lower.");
  int preset = static_cast<int>(settings.preset);
  const bool changed = segmented(kPresets, preset);
  settings.preset = static_cast<Preset>(preset);
  return changed;
}

void start_from(const PartitionEntry& entry, PartitionSettings& settings) {
  settings.start = std::make_shared<Partition>(entry.partition());
  settings.start_title = entry.title;
  settings.k = settings.start->part_count;
}

bool edit_start(const PartitionList& list, PartitionSettings& settings) {
  std::vector<Choice> choices{{"Random", "A random partition, made for the purpose."}};
  int chosen = 0;
  for (const PartitionList::Entry& entry : list.entries()) {
    if (settings.start && entry->title == settings.start_title)
      chosen = static_cast<int>(choices.size());
    choices.push_back(
        {entry->title, fmt::format("Cut {}.", grouped(entry->scored->metrics.edge_cut()))});
  }
  if (settings.start && chosen == 0) {
    chosen = static_cast<int>(choices.size());
    choices.push_back({settings.start_title, "No longer in the list."});
  }
  if (!dropdown("Start from", choices, chosen)) return false;
  settings.start.reset();
  if (chosen > 0) start_from(*list.entries()[chosen - 1], settings);
  return true;
}

bool edit_method(const Model& model, PartitionSettings& settings) {
  std::vector<Choice> choices;
  choices.reserve(kMethods.size());
  for (const MethodInfo& info : kMethods)
    choices.push_back({std::string(info.title), std::string(info.definition)});
  const PartitionList& list = model.inspector().list;
  int method = static_cast<int>(settings.method);
  bool changed = dropdown("Method", choices, method);
  // One refiner after another keeps the start, so that the two can be compared.
  if (changed && refines(static_cast<Method>(method)) && !refines(settings.method) &&
      list.current())
    start_from(*list.current(), settings);
  settings.method = static_cast<Method>(method);
  if (refines(settings.method)) changed |= edit_start(list, settings);
  if (!refines(settings.method) || !settings.start) changed |= edit_parts(model, settings);
  if (bool loaded = true; settings.hotspot && checkbox("Under the raised load", loaded,
                                                       "The one that was set under Load.")) {
    settings.hotspot.reset();
    changed = true;
  }
  return changed;
}

void submit(Model& model, const PartitionSettings& settings) {
  const ImGuiIO& io = ImGui::GetIO();
  model.set_partition(settings, io.MouseDown[0] ? io.MouseClickedTime[0] : 0);
}

}  // namespace

void ask_for_part_file(Model& model, FileDialog& dialog) {
  dialog.open("Open a partition",
              [&model](const std::string& path) { model.load_partition(path); });
}

void draw_method_controls(Model& model) {
  if (PartitionSettings settings = model.partition_settings(); edit_method(model, settings))
    submit(model, settings);
}

void draw_make_controls(Model& model, FileDialog& dialog) {
  const Graph& graph = model.document()->graph();
  PartitionSettings settings = model.partition_settings();
  bool changed = edit_method(model, settings);
  const Method method = settings.method;
  const bool given_start = refines(method) && settings.start;
  if (!given_start) changed |= edit_nodes(settings, graph);
  changed |= edit_imbalances(settings, graph);

  const Scored partition = model.partition();
  if (const std::optional<Method> better = partition ? partition->outcome.better : std::nullopt;
      better && button(better == Method::kMultilevel ? "Use the multilevel method"
                                                     : "Use recursive bisection",
                       -1)) {
    settings.method = *better;
    changed = true;
  }

  if (method == Method::kMetis) changed |= edit_goals(settings);
  if (method == Method::kMultilevel) changed |= edit_preset(settings);
  if (can_connect(method))
    changed |= checkbox("Connected", settings.contiguous, "Keep each part in one piece.");
  if (method == Method::kMetis) {
    ImGui::SameLine();
    changed |= checkbox("Few neighbours", settings.few_neighbours,
                        "Keep the most neighbours of a part low.");
  }
  if (info_of(method).seeded)
    changed |= whole_slider("Tries", settings.tries, 100, "Keep the best of so many partitions.");
  if (info_of(method).seeded || (refines(method) && !given_start))
    changed |= edit_seed(settings.seed);
  changed |= edit_targets(model, settings);
  const float half = half_row();
  ImGui::BeginDisabled(partition &&
                       model.inspector().list.current()->settings == model.fitted(settings));
  changed |= button("Partition now", half);
  ImGui::EndDisabled();
  explain("For when these settings are not those of the partition on screen.");
  ImGui::SameLine();
  if (button("Open a part file…", half)) ask_for_part_file(model, dialog);
  draw_attribute_choice(model);
  if (changed) submit(model, settings);
}

}  // namespace wavecut::ui
