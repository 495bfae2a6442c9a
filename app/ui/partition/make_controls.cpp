// A partitioner's settings. Every change partitions again.
#include <fmt/ranges.h>

#include "app/ui/graph/graph_panel.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/tokens.hpp"
#include "core/partition/keep_together.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut::ui {
namespace {

bool edit_parts(const Partitions& partitions, const Graph& graph, PartitionSettings& settings) {
  const double most = std::min<VertexId>(graph.vertex_count(), 1 << 16);
  double k = std::min<double>(partitions.fitted(settings).k, most);
  if (!slider("Parts", k, {1, most, "%.0f"},
              "k, the number of parts. It is rounded up to fill all nodes alike."))
    return false;
  settings.k = static_cast<PartId>(k);
  settings.cores.clear();
  return true;
}

bool edit_cores(Messages& messages, PartitionSettings& settings) {
  const auto typed = text_input("Cores", fmt::to_string(fmt::join(settings.cores, ", ")), "equal",
                                "The cores of each node, where they differ, as in \"32, 32, 16\". "
                                "This sets the parts and the nodes.");
  if (!typed) return false;
  const auto cores = to_reals(*typed);
  if (!cores || std::ranges::any_of(*cores, [](double count) {
        return count < 1 || count > 1 << 16 || count != std::floor(count);
      })) {
    messages.error = "the cores must be whole numbers, one for each node, such as 32, 32, 16";
    return false;
  }
  cores->empty() ? settings.cores.clear() : settings.set_cores(*cores);
  return true;
}

// Choosing a name adds it, or takes it off again.
bool edit_kept(const Graph& graph, PartitionSettings& settings) {
  const auto names = names_to_keep(graph);
  if (names.empty()) return false;
  std::vector<std::string> kept;
  for (const std::string_view cell : split_row(settings.keep, ','))
    kept.push_back(unquoted_cell(cell));
  std::vector<DropdownItem> choices{
      {kept.empty() ? "Nothing together" : settings.keep,
       "A patch or a zone that is chosen here stays on one rank, with any method."}};
  for (const auto& [name, what] : names)
    choices.push_back({name, (std::ranges::count(kept, name) > 0 ? "No longer keep " : "Keep ") +
                                 what + " together."});
  int chosen = 0;
  if (!dropdown("Keep", choices, chosen)) return false;
  if (std::erase(kept, names[chosen - 1].first) == 0) kept.push_back(names[chosen - 1].first);
  settings.keep = fmt::to_string(fmt::join(kept | std::views::transform(quoted_cell), ","));
  return true;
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

bool edit_targets(Messages& messages, PartitionSettings& settings) {
  const auto typed =
      text_input("Targets", fmt::format("{:g}", fmt::join(settings.shares, ", ")), "equal",
                 "The relative sizes of the first parts; the others have 1. With "
                 "\"2, 2\", parts 0 and 1 are twice as large as the rest.");
  if (!typed) return false;
  const auto shares = to_reals(*typed);
  if (!shares || shares->size() > settings.k ||
      std::ranges::any_of(*shares, [](double share) { return share <= 0; })) {
    messages.error =
        fmt::format("the targets must be at most {} positive numbers, such as 2, 1.5", settings.k);
    return false;
  }
  settings.shares = *shares;
  return true;
}

void start_from(const PartitionEntry& entry, PartitionSettings& settings) {
  settings.start = std::make_shared<Partition>(entry.partition());
  settings.start_title = entry.title;
  settings.k = settings.start->part_count;
}

bool edit_start(const PartitionList& list, PartitionSettings& settings) {
  std::vector<DropdownItem> choices{{"Random", "A random partition, made for the purpose."}};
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

bool edit_method(const Partitions& partitions, const Graph& graph, PartitionSettings& settings) {
  const PartitionList& list = partitions.list;
  const bool refined = settings.partitioner().refines();
  Settings declared = settings_of(settings);
  bool changed = edit(take(declared, "method"));
  const bool refines = settings.partitioner().refines();
  // One refiner after another keeps the start, so that the two can be compared.
  if (changed && refines && !refined && list.current()) start_from(*list.current(), settings);
  if (refines) changed |= edit_start(list, settings);
  const bool bisects = settings.partitioner().can.only_bisect;

  if (!bisects && (!refines || !settings.start)) changed |= edit_parts(partitions, graph, settings);
  if (bool loaded = true; settings.hotspot && checkbox("Under the raised load", loaded,
                                                       "The one that was set under Rebalance.")) {
    settings.hotspot.reset();
    changed = true;
  }
  if (bool kept = true;
      settings.fixed && checkbox(terms()("With the fixed vertices").c_str(), kept,
                                 "Those that were painted under Paint. Untick it to free them.")) {
    settings.fixed.reset();
    changed = true;
  }
  if (!settings.fixed) return changed;
  if (!settings.partitioner().takes("fixed")) {
    paragraph(fmt::format("{} cannot keep them in place.", settings.partitioner().title), kWarning);
  } else if (partitions.fitted(settings).fixed != settings.fixed) {
    paragraph(terms()("Those of the parts that are gone are free."), kWarning);
  }
  return changed;
}

// Those of `declared` that the method takes, with what it aims at before what chance decides.
bool edit_options(const Partitioner& method, Settings& declared) {
  const Settings last{take(declared, "tries"), take(declared, "seed")};
  bool changed = false;
  bool after_switch = false;
  for (const Setting& setting : declared) {
    if (setting.title == nullptr || !setting.applies) continue;
    // Switches go two to a line.
    const bool is_switch = setting.type == Setting::Type::kSwitch;
    if (is_switch && after_switch) ImGui::SameLine();
    after_switch = is_switch && !after_switch;
    changed |= edit(setting.only(
        [&](const Choice& choice) { return takes_value(method, setting, choice.name); }));
  }
  return edit(last) || changed;
}

void submit(Partitions& partitions, const PartitionSettings& settings, const Placed& layout) {
  const ImGuiIO& io = ImGui::GetIO();
  partitions.make(settings, layout, io.MouseDown[0] ? io.MouseClickedTime[0] : 0);
}

}  // namespace

void ask_for_part_file(Opener& opener, FileDialog& dialog) {
  dialog.open("Open a partition",
              [&opener](const std::string& path) { opener.open_partition(path); });
}

void draw_method_controls(Partitions& partitions, const Graph& graph, const Placed& layout) {
  if (PartitionSettings settings = partitions.settings(); edit_method(partitions, graph, settings))
    submit(partitions, settings, layout);
}

void draw_make_controls(Partitions& partitions, const Graph& graph, const Placed& layout,
                        Opener& opener, Messages& messages, FileDialog& dialog) {
  PartitionSettings settings = partitions.settings();
  bool changed = edit_method(partitions, graph, settings);
  Settings declared = settings_of(settings);
  take(declared, "method");
  Setting nodes = take(declared, "nodes");
  nodes.slider.high = std::min<double>(nodes.slider.high, graph.vertex_count());
  nodes.limits = nodes.slider;
  nodes.applies = !settings.partitioner().can.only_bisect &&
                  (!settings.partitioner().refines() || !settings.start);
  if (edit(nodes)) {
    settings.cores.clear();
    changed = true;
  }
  if (nodes.applies && settings.nodes > 1) changed |= edit_cores(messages, settings);
  changed |= edit_kept(graph, settings);
  if (settings.partitioner().can.balance) changed |= edit_imbalances(settings, graph);
  const Scored partition = partitions.list.scored();
  if (const std::string better = partition ? partition->outcome.better : "";
      !better.empty() && button(("Use " + find_partitioner(better).phrase()).c_str(), -1)) {
    settings.method = better;
    changed = true;
  }
  changed |= edit_options(settings.partitioner(), declared);
  if (settings.partitioner().can.balance || !settings.shares.empty())
    changed |= edit_targets(messages, settings);
  const float half = half_row();
  ImGui::BeginDisabled(partition &&
                       partitions.list.current()->settings == partitions.fitted(settings));
  changed |= button("Partition now", half);
  ImGui::EndDisabled();
  explain("For when these settings are not those of the partition on screen.");
  ImGui::SameLine();
  if (button("Open a part file…", half)) ask_for_part_file(opener, dialog);
  draw_attribute_choice(graph, opener);
  if (changed) submit(partitions, settings, layout);
}

}  // namespace wavecut::ui
