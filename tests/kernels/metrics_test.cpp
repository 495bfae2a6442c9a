#include "kernels/partition/metrics.hpp"

#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

void add_weights(Graph& graph, Random& random) {
  graph.constraints = 1 + random.below(3);
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    graph.vertex_sizes.push_back(random.below(9));
    for (std::uint32_t c = 0; c < graph.constraints; ++c)
      graph.vertex_weights.push_back(random.below(1 << 30));
    for (const VertexId v : graph.edges.neighbours(u))
      graph.edge_weights.push_back(1 + (u ^ v) * 500000);
  }
}

using Metrics = OnBackend;

TEST_P(Metrics, MatchTheSerialReference) {
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 3000, EdgeKind::kUndirected);
    Random random(seed, 1);
    if (seed % 2 == 0) add_weights(graph, random);
    Partition partition{1 + random.below(seed % 3 == 0 ? graph.vertex_count() : 9), {}};
    while (partition.parts.size() < graph.vertex_count()) {
      partition.parts.insert(partition.parts.end(), 1 + random.below(5),
                             random.below(partition.part_count));
    }
    partition.parts.resize(graph.vertex_count());
    EXPECT_TRUE(measure_partition({device(), graph}, {device(), partition.parts},
                                  partition.part_count) == serial_metrics(graph, partition));
  });
}

ON_BOTH_BACKENDS(Metrics);

}  // namespace
}  // namespace wavecut::test
