// The Scale tool: what the parts would send each other in a search or a solver and how long that
// would take, or how long it took.
#pragma once

#include "app/model/jobs/job_slot.hpp"
#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/run_playback.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut {

class ScaleTool {
 public:
  // Empty if the result is up to date, or there is no search.
  [[nodiscard]] JobSlot::Job next_job(const std::shared_ptr<Engine>& engine, const Scored& scored,
                                      const std::shared_ptr<const Search>& search) {
    if (!search || (trace_ && trace_->scored == scored && trace_->search == search)) return {};
    return [=, this](Progress& progress) {
      auto trace =
          std::make_shared<Trace>(scored, search, exchange_of(*engine, *scored, *search, progress));
      return [=, this] { trace_ = trace; };
    };
  }

  // The same for a measured run, which may be null.
  [[nodiscard]] JobSlot::Job next_job(const std::shared_ptr<Engine>& engine,
                                      const std::shared_ptr<const RankRun>& run) {
    if (!run || playback_of(run) != nullptr) return {};
    return [=, this](Progress& progress) {
      return [this, made = std::make_shared<RunPlayback>(run, *engine, progress)] {
        playback_ = made;
      };
    };
  }
  [[nodiscard]] RunPlayback* playback_of(const std::shared_ptr<const RankRun>& run) const {
    return playback_ && playback_->run() == run ? playback_.get() : nullptr;
  }

  // Null until there is one for this partition and these levels, in whatever directions.
  [[nodiscard]] const Exchange* result_for(const Scored& scored, const Search* search) const {
    const bool fresh = trace_ && search != nullptr && trace_->scored == scored &&
                       trace_->search->tree == search->tree;
    return fresh ? &trace_->exchange : nullptr;
  }
  // Needs a result.
  [[nodiscard]] const Estimate& estimate(const Network& network) const {
    return estimate_.get({trace_, network},
                         [&] { return wavecut::estimate(trace_->exchange, network); });
  }

  [[nodiscard]] const Iteration& iteration(const Scored& scored, const HaloModel& model) const {
    return iteration_.get({scored, model}, [&] { return model_iteration(scored->metrics, model); });
  }

 private:
  struct Trace {
    Scored scored;
    std::shared_ptr<const Search> search;
    Exchange exchange;
  };

  std::shared_ptr<const Trace> trace_;
  std::shared_ptr<RunPlayback> playback_;
  Memo<std::pair<std::shared_ptr<const Trace>, Network>, Estimate> estimate_;
  Memo<std::pair<Scored, HaloModel>, Iteration> iteration_;
};

}  // namespace wavecut
