#include "engine/partition/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace wavecut {
namespace {

std::vector<double> usual_values(const PartitionSettings& settings, Swept over,
                                 const Graph& graph) {
  if (over == Swept::kImbalance) return {0.001, 0.005, 0.01, 0.03, 0.05, 0.1, 0.2};
  if (over == Swept::kSeed) return {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  std::vector<double> counts;
  for (std::uint64_t k = std::max(settings.nodes, 2U); counts.size() < 8; k *= 2) {
    if (k >= settings.shares.size()) counts.push_back(static_cast<double>(k));
  }
  std::erase_if(counts, [&](double k) { return k > graph.vertex_count(); });
  return counts.empty() ? std::vector<double>{1} : counts;
}

}  // namespace

Sweep plan_sweep(const PartitionSettings& settings, Swept over, std::vector<double> values,
                 const Graph& graph) {
  if (values.empty()) values = usual_values(settings, over, graph);
  Sweep sweep{over, {}};
  for (const double value : values) {
    PartitionSettings tried = settings;
    if (over == Swept::kImbalance) {
      tried.imbalance = {value};
    } else if (value != std::floor(value) || value < 0 || value > INT32_MAX) {
      throw Error("{} must be a whole number, and {} is not",
                  kSweptNames[static_cast<std::size_t>(over)], value);
    } else if (over == Swept::kParts) {
      tried.k = static_cast<PartId>(value);
    } else {
      tried.seed = static_cast<std::int32_t>(value);
    }
    // A bad value is refused before any run is wasted.
    imbalance_goals(tried, graph);
    machine_for(tried, graph);
    sweep.points.push_back({value, std::move(tried)});
  }
  return sweep;
}

std::string swept_text(Swept over, double value) {
  return over == Swept::kImbalance ? fmt::format("{:g}%", 100 * value)
                                   : fmt::format("{:.0f}", value);
}

}  // namespace wavecut
