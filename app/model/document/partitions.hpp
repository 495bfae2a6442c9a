// The document's partitions: what the user asks for, and the jobs that make, read and score them.
#pragma once

#include "app/model/document/partition_list.hpp"
#include "app/model/jobs/jobs.hpp"

namespace wavecut {

// A `layout` is what a geometric method cuts in a graph without coordinates, and may be null.
class Partitions {
 public:
  Partitions(const std::shared_ptr<Engine>& engine, Jobs& jobs, Messages& messages);

  void replace(PartitionList all);
  void forget_graph();
  // For the graph that is open, unless the user has chosen one.
  void choose_quickest_method();
  void keep_method() { method_chosen_ = true; }
  // What was cut in the layout before can no longer be made again.
  void forget_layout();

  // Each of these starts a job. A failure changes nothing.
  // All calls of one drag pass the same `gesture`; others pass 0.
  void make(const PartitionSettings& settings, const Placed& layout = {}, double gesture = 0);
  // A part file, or the record of a run.
  void load(const std::filesystem::path& path,
            const std::function<void(const PartitionEntry&)>& then = {});
  // Lists what these settings have made before.
  void adopt(const PartitionSettings& settings, std::shared_ptr<const PartitionOutcome> outcome);
  // Partitions again, with the vertices that are painted on the current one fixed as well.
  void make_around_strokes();
  // Of the current one, which becomes the baseline.
  void mend();
  // Does nothing while it is busy or stopped.
  void make_if_missing(const Placed& layout);
  // The controls take its settings, if it has any.
  void show(const PartitionList::Entry& entry);

  // Starts what has been waiting: the next partition of a drag, and the scores of new strokes.
  void update();
  void resume();
  void resume_scoring() { scorer_.resume(); }
  [[nodiscard]] bool busy() const { return maker_.busy(); }
  [[nodiscard]] bool stopped() const { return maker_.stopped(); }
  [[nodiscard]] bool scoring_stopped() const { return scorer_.stopped(); }
  // Empty unless its job is to read one.
  [[nodiscard]] const std::filesystem::path& file_being_read() const { return part_file_; }

  // The newest, which the results may still be catching up with.
  [[nodiscard]] const PartitionSettings& settings() const { return settings_; }
  // With a k that the graph and the nodes allow, and only what the method takes.
  [[nodiscard]] PartitionSettings fitted(PartitionSettings settings) const;

  PartitionList list;

 private:
  // What a job that goes on improving has found, until the window takes it.
  struct BestSoFar {
    std::mutex mutex;
    std::optional<PartitionEntry> entry;
  };

  [[nodiscard]] JobSlot::Job make_job(const Placed& layout, double gesture);
  [[nodiscard]] JobSlot::Job next_score();
  void cancel();

  const std::shared_ptr<Engine>& engine_;
  Messages& messages_;
  PartitionSettings settings_;
  bool method_chosen_ = false;
  double timed_runs_ = 0;  // counts down, so that it is no gesture of the user
  std::shared_ptr<BestSoFar> best_so_far_;
  double gesture_ = 0;  // of the maker's job
  JobSlot::Job next_;   // that waits for it
  std::filesystem::path part_file_;
  JobSlot maker_;
  JobSlot scorer_;
};

}  // namespace wavecut
