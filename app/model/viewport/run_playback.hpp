// Plays a measured run on many ranks, step by step.
#pragma once

#include "app/model/viewport/timeline.hpp"
#include "core/partition/runs/run_model.hpp"
#include "engine/engine.hpp"
#include "render/picture.hpp"

namespace wavecut {

class RunPlayback {
 public:
  // It repeats a search, for its frontiers, and so belongs in a job.
  RunPlayback(std::shared_ptr<const RankRun> run, Engine& engine, Progress& progress);

  [[nodiscard]] const std::shared_ptr<const RankRun>& run() const { return run_; }
  [[nodiscard]] const RunAnalysis& analysis() const { return analysis_; }
  // Of a rank, or of all together, as `step_starts` gives them.
  [[nodiscard]] const std::vector<double>& starts(PartId rank) const { return starts_[rank]; }
  [[nodiscard]] const std::vector<double>& common_starts() const { return common_starts_; }

  // All that follows is of the timeline's step.
  [[nodiscard]] const RankStep& step_of(PartId rank) const {
    return run_->ranks[rank].steps[timeline.step()];
  }
  [[nodiscard]] PartId slowest() const { return analysis_.measured.steps[timeline.step()].slowest; }
  [[nodiscard]] double now_ms() const;
  void add_to(Picture& picture) const;

  Timeline timeline;

 private:
  std::shared_ptr<const RankRun> run_;
  RunAnalysis analysis_;
  std::vector<std::vector<double>> starts_;
  std::vector<double> common_starts_{0};
  std::optional<Search> search_;
};

}  // namespace wavecut
