#include "core/partition/outcome.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"

namespace wavecut {

double Spectrum::cheeger_high() const { return std::sqrt(2 * normalised_lambda2); }

std::size_t widest_gap(std::span<const double> values) {
  std::size_t widest = std::min<std::size_t>(values.size(), 2);
  for (std::size_t i = 3; i < values.size(); ++i)
    if (values[widest] == 0 || values[i] * values[widest - 1] > values[widest] * values[i - 1])
      widest = i;
  return widest;
}

void warn_of_heavy_vertex(const Graph& graph, PartId k, Terms terms,
                          std::vector<std::string>& warnings) {
  const std::vector<Weight>& weights = graph.vertex_weights;
  for (std::size_t c = 0; c < graph.constraints && !weights.empty(); ++c) {
    WeightSum sum = 0;
    std::size_t heaviest = c;
    for (std::size_t i = c; i < weights.size(); i += graph.constraints) {
      sum += weights[i];
      if (weights[i] > weights[heaviest]) heaviest = i;
    }
    if (weights[heaviest] <= ceil_div<WeightSum>(sum, k)) continue;
    warnings.push_back(terms.format(
        "vertex {} weighs {}, more than a whole part's share of {}, so no partition is balanced",
        graph.ids[static_cast<VertexId>(heaviest / graph.constraints)], grouped(weights[heaviest]),
        grouped(sum / k)));
  }
}

}  // namespace wavecut
