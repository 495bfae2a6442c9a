// What is wrong with a partition, in plain words.
#pragma once

#include <array>
#include <string>

#include "core/partition/scores/metrics.hpp"

namespace wavecut {

enum class Fault : std::uint8_t { kEmpty, kSplit, kOverweight, kCrowded };

constexpr std::string_view name_of(Fault fault) {
  constexpr std::array kNames{"empty", "split", "overweight", "many_neighbors"};
  return kNames[static_cast<std::size_t>(fault)];
}

struct Finding {
  Fault fault;
  PartId part;
  double severity;
  std::string text;
};

// Worst first. `imbalances` are the tolerances, one for each constraint; `components` counts the
// graph's own.
std::vector<Finding> find_faults(const PartitionMetrics& metrics,
                                 const std::vector<double>& imbalances, std::size_t components);

}  // namespace wavecut
