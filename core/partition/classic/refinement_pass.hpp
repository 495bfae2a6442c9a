// The idea that Kernighan–Lin and Fiduccia–Mattheyses share: go on through moves that lose, in case
// better ones lie behind them, and then return to the best state on the way.
#pragma once

#include <algorithm>

#include "core/partition/classic/gains.hpp"
#include "core/partition/step_log.hpp"

namespace wavecut {

class RefinementPass {
 public:
  // `vertices` may move in it.
  RefinementPass(Gains& state, Pass pass, std::size_t vertices)
      : state_(state),
        pass_(std::move(pass)),
        patience_(std::max<std::size_t>(200, vertices / 50)),
        least_excess_(state.excess()) {}

  void move(VertexId v, PartId to) {
    pass_.moves.push_back({v, to});
    homes_.push_back(state_.parts()[v]);
    state_.move(v, to);
  }

  // After each move or swap. False when the best state lies too far back to hope for a better.
  bool note(Gain gain) {
    pass_.gains.push_back(pass_.gains.back() + gain);
    const std::size_t made = pass_.gains.size() - 1;
    if (std::pair(state_.excess(), -pass_.gains[made]) <
        std::pair(least_excess_, -pass_.gains[pass_.kept])) {
      least_excess_ = state_.excess();
      pass_.kept = made;
    }
    return made - pass_.kept < patience_;
  }

  // Rolls back. False if nothing was gained.
  bool end(StepRecorder& recorder) {
    for (std::size_t i = pass_.kept * pass_.stride; i < homes_.size(); ++i)
      state_.move(pass_.moves[i].vertex, homes_[i]);
    recorder.record(pass_);
    return pass_.kept > 0;
  }

 private:
  Gains& state_;
  Pass pass_;
  std::vector<PartId> homes_;  // beside the moves
  std::size_t patience_;
  WeightSum least_excess_;
};

inline constexpr unsigned kMostRounds = 40;

}  // namespace wavecut
