// What is asked of a partitioner.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/graph/graph.hpp"
#include "core/partition/hotspot.hpp"
#include "core/partition/methods.hpp"
#include "core/partition/partition.hpp"

namespace wavecut {

enum class Preset : std::uint8_t { kDefault, kQuality };
enum class Objective : std::uint8_t { kCut, kVolume };

// In the order of their enums, as the command line and JSON spell them.
inline constexpr std::array<std::string_view, 2> kPresetNames{"default", "quality"};
inline constexpr std::array<std::string_view, 2> kObjectiveNames{"cut", "volume"};

inline constexpr double kLeastImbalance = 0.001;  // METIS counts in thousandths and refuses 0
inline constexpr double kUsualImbalance = 0.03;
inline constexpr std::int32_t kGpmetisSeed = 4321;
inline constexpr std::int32_t kMostTries = 10'000;

// The defaults are METIS's, so that the result equals gpmetis's.
struct PartitionSettings {
  Method method = Method::kMetis;
  PartId k = 8;
  // One for all constraints, or one for each. 0.03 lets a part weigh 3% more than its target.
  std::vector<double> imbalance{};
  std::int32_t seed = kGpmetisSeed;
  std::int32_t tries = 1;

  // METIS's k-way takes all three, and the multilevel method `contiguous`.
  Objective objective = Objective::kCut;
  bool contiguous = false;
  bool few_neighbours = false;

  PartId nodes = 1;
  std::vector<double> shares{};  // of the first parts; the others have 1
  std::string targets_file{};    // in gpmetis's format, instead

  Preset preset = Preset::kDefault;  // of the multilevel method
  // What a refiner improves, with `k` parts; if that is null, what `start_method` makes.
  std::shared_ptr<const Partition> start{};
  Method start_method = Method::kRandom;
  std::string start_title{};
  std::optional<Hotspot> hotspot{};

  friend bool operator==(const PartitionSettings&, const PartitionSettings&) = default;
};

// Whether the result depends on where the vertices are.
inline bool cuts_positions(const PartitionSettings& settings) {
  return info_of(settings.method).family == Family::kGeometric ||
         info_of(settings.start_method).family == Family::kGeometric;
}

// Without whatever its method does not take, so that equal results have equal settings.
PartitionSettings pruned(PartitionSettings settings);

// These throw if the settings do not fit. The first gives one for each constraint.
std::vector<double> imbalance_goals(const PartitionSettings& settings, const Graph& graph);
Machine machine_for(const PartitionSettings& settings, const Graph& graph);

// "k=64", and whatever else is not the default.
std::string describe(const PartitionSettings& settings);

}  // namespace wavecut
