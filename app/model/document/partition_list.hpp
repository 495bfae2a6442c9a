// Every partition made or loaded, which is on screen, and which it is compared with.
#pragma once

#include "app/model/document/strokes.hpp"
#include "core/partition/runs/rank_run.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut {

struct PartitionEntry {
  std::string title;
  Scored scored{};
  std::optional<PartitionSettings> settings{};  // that give exactly this
  double gesture = 0;                           // of the drag that made it, if one did

  // A painted copy: what the strokes apply to, and how many changes `scored` has caught up with.
  Scored original{};
  Strokes strokes{};
  std::uint64_t scored_revision = 0;
  mutable std::uint64_t saved_revision = 0;  // saving it does not change it

  RankRuns runs{};  // that were measured on it

  [[nodiscard]] bool behind() const { return scored_revision != strokes.revision(); }
  [[nodiscard]] bool unsaved() const {
    return strokes.applied() > 0 && saved_revision != strokes.revision();
  }
  // With every stroke, scored or not.
  [[nodiscard]] Partition partition() const;
  // `fixed`, which may be null, and each painted vertex in its part.
  [[nodiscard]] std::vector<PartId> with_strokes_fixed(const FixedParts& fixed) const;

  // Null if there is none.
  [[nodiscard]] std::shared_ptr<const RankRun> run_of(Workload workload) const;
};

class PartitionList {
 public:
  using Entry = std::shared_ptr<const PartitionEntry>;

  PartitionList() = default;
  // `current` and `baseline` are places among `entries`.
  PartitionList(std::vector<PartitionEntry> entries, std::size_t current,
                std::optional<std::size_t> baseline);

  // Shows it. It replaces one from the same drag, so that a slider leaves one entry behind.
  void add(PartitionEntry entry);
  // What was on screen becomes the baseline.
  void show(Entry entry);
  void set_baseline(Entry entry);
  // The baseline takes its place.
  void remove_current();

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] Entry find(const PartitionSettings& settings) const;
  // One for whose ranks `graph` only stands in, or null.
  [[nodiscard]] std::shared_ptr<const RankRun> run_without_graph(const Graph& graph) const;
  // Null while there is none. The two always differ.
  [[nodiscard]] const Entry& current() const { return current_; }
  [[nodiscard]] const Entry& baseline() const { return baseline_; }

  // Of the current one; null while there is none. The second is the same for all strokes on it.
  [[nodiscard]] Scored scored() const { return current_ ? current_->scored : nullptr; }
  [[nodiscard]] Scored unpainted() const {
    return current_ && current_->original ? current_->original : scored();
  }

  // So that only who may change the list may change its entries.
  PartitionEntry& edit(const Entry& entry) {
    return const_cast<PartitionEntry&>(*entry);
  }  // NOLINT(*-to-static)
  Strokes& strokes() { return edit(current_).strokes; }

  // The first stroke that moves a vertex makes a copy, and leaves the original in the list.
  void begin_stroke();
  // Unless it takes `all`, it leaves out those that are in the part already.
  void paint(std::vector<VertexId> vertices, PartId to, bool all = false);

 private:
  std::vector<Entry> entries_;
  Entry current_;
  Entry baseline_;
  std::uint64_t stroke_began_at_ = 0;  // a revision
};

}  // namespace wavecut
