// Partitioning with METIS, around the inputs that it crashes on or gets silently wrong.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/graph/graph.hpp"
#include "core/partition/partition.hpp"
#include "core/progress.hpp"

namespace wavecut {

enum class Method : std::uint8_t { kMetis, kMetisRecursive };

// In the order of `Method`, as the command line and JSON spell them.
inline constexpr std::array<std::string_view, 2> kMethodNames{"metis", "metis-recursive"};

constexpr std::string_view name_of(Method method) {
  return kMethodNames[static_cast<std::size_t>(method)];
}

inline constexpr double kLeastImbalance = 0.001;  // METIS counts in thousandths and refuses 0

// What is left unset takes METIS's default, so that the result equals gpmetis's.
struct PartitionSettings {
  Method method = Method::kMetis;
  PartId k = 8;
  std::optional<double> imbalance{};  // 0.03 lets a part weigh 3% more than the mean
  std::optional<std::int32_t> seed{};
};

double imbalance_goal(const PartitionSettings& settings, const Graph& graph);

struct PartitionOutcome {
  Partition partition;
  double ms = 0;  // inside METIS
  std::vector<std::string> warnings;
  bool collapsed = false;  // k-way failed where recursive bisection does well
};

PartitionOutcome partition_with_metis(const Graph& graph, const PartitionSettings& settings,
                                      Progress& progress);

}  // namespace wavecut
