// Graphs that trouble partitioners, and what every partition must satisfy.
#pragma once

#include <algorithm>

#include "core/graph/components.hpp"
#include "core/graph/subgraph.hpp"
#include "core/partition/scores/metrics.hpp"
#include "core/random.hpp"
#include "engine/partition/partitioning.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {

// Paths, stars, tiny graphs and graphs in pieces.
inline std::vector<Graph> awkward_graphs() {
  std::vector<Graph> graphs;
  for (const VertexId n : {1, 2, 3, 7, 400}) graphs.push_back(path_graph(n));
  for (const VertexId n : {5, 700}) graphs.push_back(star_graph(n));
  graphs.push_back(graph_of(9, {}));
  graphs.push_back(graph_of(500, {{0, 1}, {1, 2}, {2, 0}, {7, 8}, {300, 499}}));
  return graphs;
}

// From 1 to the number of vertices.
inline std::vector<PartId> awkward_counts(const Graph& graph) {
  const VertexId n = graph.vertex_count();
  std::vector<PartId> counts{1, 2, 3, 7, n / 2, n - 1, n};
  std::erase_if(counts, [&](PartId k) { return k == 0 || k > n; });
  return counts;
}

// Alike at both ends of an edge.
inline void weigh_edges(Graph& graph, Weight most) {
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    for (const VertexId u : graph.edges.neighbours(v))
      graph.edge_weights.push_back(1 + Random(std::min(u, v), std::max(u, v)).below(most));
  }
}

inline Graph connected_graph(std::uint64_t seed, VertexId most_vertices) {
  const Graph graph = random_graph(seed, most_vertices, EdgeKind::kUndirected);
  const Components components = find_components(graph.edges);
  std::vector<VertexId> largest;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    if (components.of_vertex[v] == 0) largest.push_back(v);
  }
  Graph connected = largest.size() < 2 ? path_graph(2) : induced_subgraph(graph, largest);
  weigh_edges(connected, seed % 2 == 0 ? 1 : 30);
  return connected;
}

// On the CPU. `log` gets the steps.
inline PartitionOutcome partition_on_cpu(const Graph& graph, const PartitionSettings& settings,
                                         StepLog* log = nullptr) {
  const std::unique_ptr<Device> cpu = open_device({Backend::kCpu});
  Progress progress;
  Engine engine(*cpu, {std::make_shared<Graph>(graph)}, progress);
  PartitionRecord record;
  PartitionOutcome outcome =
      run_partitioner(engine, settings, progress, nullptr, log != nullptr ? &record : nullptr)
          .outcome;
  if (log != nullptr) *log = std::move(record.log);
  return outcome;
}

// For unit weights and 3%.
inline void expect_balanced(const Graph& graph, const Partition& partition) {
  const PartId k = partition.part_count;
  SCOPED_TRACE(testing::Message() << graph.vertex_count() << " vertices, k=" << k);
  ASSERT_EQ(partition.parts.size(), graph.vertex_count());
  std::vector<VertexId> sizes(k);
  for (const PartId part : partition.parts) ++sizes.at(part);
  EXPECT_GT(std::ranges::min(sizes), 0U);
  EXPECT_LE(std::ranges::max(sizes),
            std::max(ceil_div(graph.vertex_count(), k), 103 * graph.vertex_count() / (100 * k)));
}

inline WeightSum serial_cut(const Graph& graph, const Partition& partition) {
  return serial_metrics(graph, partition).edge_cut();
}

}  // namespace wavecut::test
