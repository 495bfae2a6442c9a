// The model of exchange.hpp, fitted to a real run and carried to more ranks. docs/definitions.md
// states its assumptions.
#pragma once

#include "core/partition/runs/run_times.hpp"

namespace wavecut {

// Of one kind of device in one direction. A step without work takes no time.
struct WorkRate {
  std::string device;
  Direction direction;
  double fixed_us;
  double million_edges_per_s;
};

struct ScaledTime {
  PartId ranks;
  double ms;
};

struct RunAnalysis {
  static constexpr PartId kMostRanks = 10'000;

  RunTimes measured;
  Network network;  // fitted; its rate is over all the run's work
  std::vector<WorkRate> rates;
  RunTimes modelled;
  // A rank's halo goes with this power of its vertices.
  double halo_exponent = 1;
  // From the run's own ranks, doubling, to the most. Just the first, for one rank.
  std::vector<ScaledTime> scaling;

  // Before the time first rises clearly. It may fall again with a few vertices a rank, which helps
  // nobody.
  [[nodiscard]] ScaledTime fastest() const;
};

RunAnalysis analyse(const RankRun& run);

}  // namespace wavecut
