#include "core/graph/summary.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace wavecut {

DegreeSummary summarise_degrees(const Csr& edges) {
  DegreeSummary summary;
  summary.min = kNoVertex;
  for (VertexId v = 0; v < edges.vertex_count(); ++v) {
    const VertexId degree = edges.degree(v);
    summary.min = std::min(summary.min, degree);
    summary.max = std::max(summary.max, degree);
    summary.histogram.resize(summary.max + 1);
    ++summary.histogram[degree];
  }
  summary.mean = static_cast<double>(edges.entry_count()) / edges.vertex_count();
  summary.isolated = summary.histogram.front();
  return summary;
}

std::string describe_weights(const Graph& graph) {
  std::vector<std::string> kinds;
  if (!graph.vertex_weights.empty()) {
    kinds.push_back(graph.constraints > 1 ? fmt::format("vertices ({} each)", graph.constraints)
                                          : "vertices");
  }
  if (!graph.edge_weights.empty()) kinds.emplace_back("edges");
  if (!graph.vertex_sizes.empty()) kinds.emplace_back("sizes");
  return kinds.empty() ? "none" : fmt::format("{}", fmt::join(kinds, ", "));
}

}  // namespace wavecut
