#include "app/model/document/partition_list.hpp"

#include <algorithm>

namespace wavecut {

Partition PartitionEntry::partition() const {
  return moved((original ? original : scored)->outcome.partition, strokes.moves());
}

std::vector<PartId> PartitionEntry::with_strokes_fixed(const FixedParts& fixed) const {
  const std::size_t vertices = scored->outcome.partition.parts.size();
  return moved({0, fixed ? *fixed : std::vector(vertices, kNoPart)}, strokes.moves()).parts;
}

std::shared_ptr<const RankRun> PartitionEntry::run_of(Workload workload) const {
  const auto found = std::ranges::find(runs, workload, &RankRun::workload);
  return found == runs.end() ? nullptr : *found;
}

PartitionList::PartitionList(std::vector<PartitionEntry> entries, std::size_t current,
                             std::optional<std::size_t> baseline) {
  for (PartitionEntry& entry : entries)
    entries_.push_back(std::make_shared<PartitionEntry>(std::move(entry)));
  if (entries_.empty()) return;
  current_ = entries_[current];
  if (baseline && baseline != current) baseline_ = entries_[*baseline];
}

void PartitionList::add(PartitionEntry entry) {
  if (current_ && entry.gesture != 0 && entry.gesture == current_->gesture) {
    remove_current();
  }
  if (const Entry known = entry.settings ? find(*entry.settings) : nullptr) {
    show(known);
    return;
  }
  const std::string title = entry.title;
  const auto taken = [&](const Entry& other) { return other->title == entry.title; };
  for (int n = 2; std::ranges::any_of(entries_, taken); ++n)
    entry.title = fmt::format("{} ({})", title, n);
  show(entries_.emplace_back(std::make_shared<PartitionEntry>(std::move(entry))));
}

void PartitionList::show(Entry entry) {
  if (entry != current_) baseline_ = std::exchange(current_, std::move(entry));
}

void PartitionList::set_baseline(Entry entry) {
  if (entry == current_) current_ = baseline_;
  baseline_ = std::move(entry);
}

void PartitionList::remove_current() {
  std::erase(entries_, std::exchange(current_, std::exchange(baseline_, nullptr)));
  for (const Entry& entry : entries_) {
    if (entry != current_) baseline_ = entry;
  }
}

PartitionList::Entry PartitionList::find(const PartitionSettings& settings) const {
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return entry->settings == settings; });
  return found == entries_.end() ? nullptr : *found;
}

std::shared_ptr<const RankRun> PartitionList::run_without_graph(const Graph& graph) const {
  for (const Entry& entry : entries_) {
    for (const auto& run : entry->runs) {
      if (run->vertices != graph.vertex_count()) return run;
    }
  }
  return nullptr;
}

void PartitionList::begin_stroke() { stroke_began_at_ = current_->strokes.revision(); }

void PartitionList::paint(std::vector<VertexId> vertices, PartId to, bool all) {
  // Scores from before an earlier stroke cannot tell which vertices are in the part already.
  if (!all && current_->scored_revision >= stroke_began_at_) {
    const std::vector<PartId>& parts = current_->scored->outcome.partition.parts;
    std::erase_if(vertices, [&](VertexId v) { return parts[v] == to; });
  }
  if (vertices.empty()) return;
  if (!current_->original) {
    add({.title = current_->title + ", painted",
         .scored = current_->scored,
         .original = current_->scored});
  }
  strokes().paint(std::move(vertices), to, current_->strokes.revision() > stroke_began_at_);
}

}  // namespace wavecut
