#include "kernels/partition/metrics.hpp"

#include <map>
#include <set>

#include "core/random.hpp"
#include "kernels/bfs/bfs.hpp"
#include "kernels/partition/changes.hpp"
#include "kernels/partition/ghosts.hpp"
#include "kernels/partition/traffic.hpp"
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

Partition random_partition(VertexId n, PartId most_parts, Random& random) {
  Partition partition{1 + random.below(most_parts), {}};
  while (partition.parts.size() < n) {
    partition.parts.insert(partition.parts.end(), 1 + random.below(5),
                           random.below(partition.part_count));
  }
  partition.parts.resize(n);
  return partition;
}

std::vector<Level> distances_from(const Csr& csr, std::vector<VertexId> queue) {
  std::vector<Level> levels(csr.vertex_count(), kUnreached);
  for (const VertexId v : queue) levels[v] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const VertexId v : csr.neighbours(queue[i])) {
      if (levels[v] != kUnreached) continue;
      levels[v] = levels[queue[i]] + 1;
      queue.push_back(v);
    }
  }
  return levels;
}

class Metrics : public OnBackend {
 protected:
  [[nodiscard]] DeviceParts upload(const Partition& partition) const {
    return {{device(), partition.parts}};
  }
};

TEST_P(Metrics, MatchTheSerialReference) {
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 3000, EdgeKind::kUndirected);
    Random random(seed, 1);
    if (seed % 2 == 0) add_weights(graph, random);
    const VertexId n = graph.vertex_count();
    const Partition partition = random_partition(n, seed % 3 == 0 ? n : 9, random);
    DeviceParts parts = upload(partition);
    const PartitionMetrics expected = serial_metrics(graph, partition);
    EXPECT_TRUE(measure_partition({device(), graph}, parts, partition.part_count, {}) == expected);

    std::vector<PartRecord> marked(partition.part_count);
    const std::vector<std::uint8_t> marks = parts.marks.download();
    for (VertexId v = 0; v < n; ++v) {
      marked[partition.parts[v]].boundary += (marks[v] & kOnBoundary) != 0 ? 1 : 0;
      marked[partition.parts[v]].strays += (marks[v] & kStray) != 0 ? 1 : 0;
    }
    for (PartId part = 0; part < partition.part_count; ++part) {
      ASSERT_EQ(marked[part].boundary, expected.parts[part].boundary);
      ASSERT_EQ(marked[part].strays, expected.parts[part].strays);
    }
  });
}

TEST_P(Metrics, MemoryDoesNotGrowWithTheSquareOfK) {
  constexpr PartId kParts = 16384;
  const DeviceGraph graph(device(), path_graph(2 * kParts));
  Partition pairs{kParts, {}};
  for (PartId part = 0; part < kParts; ++part) pairs.parts.insert(pairs.parts.end(), 2, part);
  DeviceParts parts = upload(pairs);
  device().reset_peak();
  EXPECT_EQ(measure_partition(graph, parts, kParts, {}).edge_cut(), kParts - 1);
  EXPECT_LT(device().peak_bytes_held() - device().bytes_held(), 500U * kParts);
}

TEST_P(Metrics, GhostLayersAreDistancesFromThePart) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 800, EdgeKind::kUndirected);
    Random random(seed, 1);
    const Partition partition = random_partition(graph.vertex_count(), 60, random);
    const PartId part = partition.parts.front();
    std::vector<VertexId> own;
    for (VertexId v = 0; v < graph.vertex_count(); ++v) {
      if (partition.parts[v] == part) own.push_back(v);
    }
    const unsigned depth = 1 + random.below(4);
    std::vector<std::uint8_t> layers;
    std::vector<VertexId> sizes(depth);
    for (const Level distance : distances_from(graph.edges, own)) {
      layers.push_back(distance > depth ? kOutside : static_cast<std::uint8_t>(distance));
      if (distance > 0 && distance <= depth) ++sizes[distance - 1];
    }
    const GhostLayers ghosts = find_ghosts({device(), graph.edges}, upload(partition), part, depth);
    EXPECT_EQ(ghosts.layers.download(), layers);
    EXPECT_EQ(ghosts.sizes, sizes);
  });
}

TEST_P(Metrics, OverlapsAndMigrationMatchACount) {
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 800, EdgeKind::kUndirected);
    Random random(seed, 1);
    add_weights(graph, random);
    const Partition before = random_partition(graph.vertex_count(), 12, random);
    const Partition after = random_partition(graph.vertex_count(), 12, random);
    std::map<std::pair<PartId, PartId>, VertexId> shared;
    for (VertexId v = 0; v < graph.vertex_count(); ++v) ++shared[{before.parts[v], after.parts[v]}];
    std::vector<Overlap> overlaps;
    overlaps.reserve(shared.size());
    for (const auto& [parts, count] : shared)
      overlaps.push_back({parts.first, parts.second, count});
    EXPECT_EQ(find_overlaps(upload(before), upload(after)), overlaps);

    const Matching matching = match_parts(overlaps, before.part_count, after.part_count);
    Migration expected;
    std::vector<std::uint8_t> moves(graph.vertex_count(), kOutside);
    for (VertexId v = 0; v < graph.vertex_count(); ++v) {
      if (matching.of_before[before.parts[v]] == after.parts[v]) continue;
      expected = {expected.vertices + 1, expected.cost + graph.vertex_sizes[v]};
      moves[v] = 0;
    }
    Layers movers;
    EXPECT_EQ(find_migration({device(), graph}, upload(before), upload(after), matching, movers),
              expected);
    EXPECT_EQ(movers.download(), moves);
  });
}

Exchange serial_pushes(const Csr& csr, const Partition& partition,
                       const std::vector<Level>& levels) {
  std::map<std::pair<Level, PartId>, EdgeId> work;
  std::map<std::tuple<Level, PartId, PartId>, std::set<VertexId>> sent;
  for (VertexId u = 0; u < csr.vertex_count(); ++u) {
    if (levels[u] == kUnreached) continue;
    for (const VertexId v : csr.neighbours(u)) {
      ++work[{levels[u], partition.parts[u]}];
      if (partition.parts[v] != partition.parts[u])
        sent[{levels[u], partition.parts[u], partition.parts[v]}].insert(u);
    }
  }
  Exchange exchange;
  for (const auto& [key, edges] : work) exchange.work.push_back({key.first, key.second, edges});
  for (const auto& [key, vertices] : sent) {
    const auto [level, from, to] = key;
    exchange.messages.push_back({level, from, to, static_cast<VertexId>(vertices.size())});
  }
  return exchange;
}

TEST_P(Metrics, ASearchsTrafficMatchesTheSerialReference) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 800, seed % 2 == 0 ? EdgeKind::kUndirected : EdgeKind::kDirected);
    Random random(seed, 1);
    const Partition partition = random_partition(graph.vertex_count(), 12, random);
    const DeviceGraph uploaded(device(), graph);
    const std::vector<Level> levels = distances_from(graph.forward(), {0});
    const Exchange expected = serial_pushes(graph.forward(), partition, levels);
    Bfs bfs(uploaded, {});
    Progress progress;
    const auto trace = [&](const BfsRun& run) {
      return trace_exchange(upload(partition), partition.part_count,
                            {graph.directed() ? uploaded.out : uploaded.edges,
                             *bfs.graph(),
                             {device(), levels},
                             run.schedule()},
                            progress);
    };
    const Exchange pushed = trace(bfs.run(Sources{0}, {{.policy = Policy::kPush}}, &progress));
    EXPECT_EQ(pushed.work, expected.work);
    EXPECT_EQ(pushed.messages, expected.messages);

    const BfsRun pulls = bfs.run(Sources{0}, {{.policy = Policy::kPull}}, &progress);
    const Exchange pulled = trace(pulls);
    EXPECT_EQ(pulled.messages, expected.messages);
    const Estimate total = estimate(pulled, {});
    for (std::size_t level = 0; level < pulls.levels.size(); ++level)
      EXPECT_EQ(total.levels[level].of_all.edges, pulls.levels[level].edges_examined);
  });
}

ON_BOTH_BACKENDS(Metrics);

}  // namespace
}  // namespace wavecut::test
