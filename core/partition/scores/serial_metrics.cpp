// The scores by their definitions, as a reference that shares nothing with the kernels.
#include <algorithm>
#include <map>
#include <set>

#include "core/partition/scores/metrics.hpp"

namespace wavecut {
namespace {

WeightSum value_at(const std::vector<Weight>& values, std::size_t i) {
  return values.empty() ? 1 : values[i];
}

void count_pieces(const Csr& edges, const std::vector<PartId>& parts,
                  std::vector<PartRecord>& records) {
  std::vector<bool> seen(parts.size());
  std::vector<std::vector<VertexId>> largest(records.size());
  for (VertexId first = 0; first < parts.size(); ++first) {
    if (seen[first]) continue;
    seen[first] = true;
    std::vector piece{first};
    for (std::size_t i = 0; i < piece.size(); ++i) {
      for (const VertexId v : edges.neighbours(piece[i])) {
        if (seen[v] || parts[v] != parts[first]) continue;
        seen[v] = true;
        piece.push_back(v);
      }
    }
    PartRecord& part = records[parts[first]];
    ++part.pieces;
    if (piece.size() > largest[parts[first]].size()) piece.swap(largest[parts[first]]);
    part.strays += static_cast<VertexId>(piece.size());
    for (const VertexId v : piece) part.last_stray = std::max(part.last_stray, v);
  }
}

}  // namespace

PartitionMetrics serial_metrics(const Graph& graph, const Partition& partition) {
  const std::size_t constraints = graph.constraints;
  std::vector<PartRecord> records(partition.part_count);
  std::vector<WeightSum> weights(partition.part_count * constraints);
  std::map<std::pair<PartId, PartId>, PartLink> traffic;
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    const PartId own = partition.parts[u];
    PartRecord& part = records[own];
    ++part.vertices;
    for (std::size_t c = 0; c < constraints; ++c) {
      weights[own * constraints + c] += value_at(graph.vertex_weights, u * constraints + c);
    }
    std::set<PartId> others;
    for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e) {
      const PartId other = partition.parts[graph.edges.targets[e]];
      part.degree += value_at(graph.edge_weights, e);
      if (other == own) continue;
      ++part.cut_edges;
      part.cut_weight += value_at(graph.edge_weights, e);
      traffic[{own, other}].cut_weight += value_at(graph.edge_weights, e);
      others.insert(other);
    }
    part.boundary += others.empty() ? 0 : 1;
    for (const PartId other : others) {
      ++records[other].ghosts;
      part.volume += value_at(graph.vertex_sizes, u);
      traffic[{own, other}].volume += value_at(graph.vertex_sizes, u);
    }
  }
  std::vector<PartLink> links;
  for (const auto& [ends, link] : traffic) {
    links.push_back({ends.first, ends.second, link.cut_weight, link.volume});
    ++records[ends.first].neighbours;
  }
  count_pieces(graph.edges, partition.parts, records);
  return {std::move(records), std::move(weights), std::move(links), partition.machine};
}

}  // namespace wavecut
