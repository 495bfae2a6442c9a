// What has been measured about a search.
#pragma once

#include "engine/engine.hpp"

namespace wavecut {

// The random sources that tuning and benchmarks take the mean over.
inline constexpr std::size_t kSampledSources = 8;

struct Profile {
  std::shared_ptr<const Search> search;
  std::shared_ptr<const CostSurvey> costs;  // one table; null until measured, as is the next
  std::shared_ptr<const BfsCounters> counters;

  [[nodiscard]] bool complete() const { return costs && counters; }
  [[nodiscard]] const CostTable& table() const { return costs->tables.front(); }
};

}  // namespace wavecut
