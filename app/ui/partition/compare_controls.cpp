// The list of partitions, and what it costs to go from one to another.
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

std::string summary_of(const ScoredPartition& scored) {
  const PartitionMetrics& metrics = scored.metrics;
  return fmt::format("{} · cut {} · balance {:.3f}{}", counted(metrics.part_count(), "part"),
                     grouped(metrics.edge_cut()), metrics.balance(),
                     scored.outcome.ms > 0 ? " · made in " + duration_text(scored.outcome.ms) : "");
}

void draw_migration(Inspector& inspector, const Comparison& comparison, const Graph& graph) {
  const Migration& migration = comparison.migration;
  heading("From left to right");
  stat("Migrating vertices",
       fmt::format("{} · {:.1f}%", grouped(migration.vertices),
                   100.0 * migration.vertices / graph.vertex_count()),
       "Parts are paired by their overlap, largest first, and share a colour. A vertex migrates if "
       "its two parts are not a pair.");
  stat("Cost", grouped(migration.cost),
       "The summed size of the migrating vertices; 1 each unless the file gives sizes.");
  checkbox("Light only what migrates", inspector.only_movers, {});
}

}  // namespace

void choose_partition(Model& model, const char* label, Side side) {
  PartitionList& list = model.inspector().list;
  const auto& entries = list.entries();
  std::vector<Choice> choices;
  choices.reserve(entries.size());
  for (const PartitionList::Entry& entry : entries)
    choices.push_back({entry->title + (entry->unsaved() ? " •" : ""), summary_of(*entry->scored)});
  int chosen = static_cast<int>(
      std::ranges::find(entries, side == Side::kCurrent ? list.current() : list.baseline()) -
      entries.begin());
  if (!dropdown(label, choices, chosen)) return;
  if (side == Side::kBaseline) return list.set_baseline(entries[chosen]);
  const PartitionList::Entry baseline = list.baseline();
  model.show_partition(entries[chosen]);
  if (model.uses(Tool::kCompare) && baseline != list.current()) list.set_baseline(baseline);
}

void draw_compare_controls(Model& model, FileDialog& dialog) {
  Inspector& inspector = model.inspector();
  if (inspector.list.baseline()) {
    choose_partition(model, "Left", Side::kBaseline);
    choose_partition(model, "Right", Side::kCurrent);
  } else {
    paragraph("There is one partition so far. Make or paint another, or open one from a file.");
  }
  if (const Comparison* comparison = inspector.comparison()) {
    draw_migration(inspector, *comparison, model.document()->graph());
  }
  heading("The list", counted(inspector.list.entries().size(), "partition"));
  if (button("Open a part file…", -1)) ask_for_part_file(model, dialog);
  if (inspector.list.baseline() && button("Forget the right one", -1)) {
    const PartitionList::Entry entry = inspector.list.current();
    model.unless_painted(
        [&model, entry] {
          PartitionList& list = model.inspector().list;
          if (list.current() == entry) list.remove_current();
        },
        entry.get());
  }
}

}  // namespace wavecut::ui
