// The list of partitions, and what it costs to go from one to another.
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"

namespace wavecut::ui {
namespace {

std::string summary_of(const ScoredPartition& scored) {
  const PartitionMetrics& metrics = scored.metrics;
  return fmt::format("{} · cut {} · balance {:.3f}{}", counted(metrics.part_count(), "part"),
                     grouped(metrics.edge_cut()), metrics.balance(),
                     scored.outcome.ms > 0 ? " · made in " + duration_text(scored.outcome.ms) : "");
}

void draw_migration(PartitionTabSettings& settings, const Comparison& comparison) {
  const Migration& migration = comparison.migration;
  heading("From left to right");
  stat("Migrating vertices",
       fmt::format("{} · {:.1f}%", grouped(migration.vertices),
                   100.0 * migration.vertices / static_cast<double>(comparison.movers->size())),
       "Parts are paired by their overlap, largest first, and share a colour. A vertex migrates if "
       "its two parts are not a pair.");
  stat("Cost", grouped(migration.cost),
       "The summed size of the migrating vertices; 1 each unless the file gives sizes.");
  Settings declared = settings_of(settings);
  edit(take(declared, "only_movers"));
}

}  // namespace

void choose_partition(Partitions& partitions, const char* label, Side side, bool comparing) {
  PartitionList& list = partitions.list;
  const auto& entries = list.entries();
  std::vector<DropdownItem> choices;
  choices.reserve(entries.size());
  for (const PartitionList::Entry& entry : entries)
    choices.push_back(
        {entry->title + (entry->unsaved() ? " •" : ""), terms()(summary_of(*entry->scored))});
  int chosen = static_cast<int>(
      std::ranges::find(entries, side == Side::kCurrent ? list.current() : list.baseline()) -
      entries.begin());
  if (!dropdown(label, choices, chosen)) return;
  if (side == Side::kBaseline) return list.set_baseline(entries[chosen]);
  const PartitionList::Entry baseline = list.baseline();
  partitions.show(entries[chosen]);
  if (comparing && baseline != list.current()) list.set_baseline(baseline);
}

void draw_compare_controls(Partitions& partitions, PartitionTools& parts, Opener& opener,
                           UnsavedWork& unsaved, FileDialog& dialog) {
  if (parts.list().baseline()) {
    choose_partition(partitions, "Left", Side::kBaseline, true);
    choose_partition(partitions, "Right", Side::kCurrent, true);
  } else {
    paragraph("There is one partition so far. Make or paint another, or open one from a file.");
  }
  if (const Comparison* comparison = parts.comparison()) {
    draw_migration(parts.settings, *comparison);
  }
  heading("All partitions", counted(parts.list().entries().size(), "partition"));
  if (button("Open a part file…", -1)) ask_for_part_file(opener, dialog);
  if (parts.list().baseline() && button("Remove the right one", -1)) {
    const PartitionList::Entry entry = parts.list().current();
    unsaved.unless_painted(
        [&list = partitions.list, entry] {
          if (list.current() == entry) list.remove_current();
        },
        entry.get());
  }
}

}  // namespace wavecut::ui
