#include "kernels/multilevel/multilevel.hpp"

#include <map>

#include "tests/support/partitions.hpp"
#include "tests/support/short_launches.hpp"

namespace wavecut::test {
namespace {

class Multilevel : public OnBackend {
 protected:
  static Partition run(Hierarchy& hierarchy, PartId k, const MultilevelPlan& plan = {},
                       const Machine& machine = {}, const Observer& observer = {}) {
    const Quotas quotas = share_out(hierarchy[0].total_weight, k, machine, 0.03);
    Progress progress;
    return {k, partition_multilevel(hierarchy, quotas, plan, progress, observer).download(),
            machine};
  }

  [[nodiscard]] Partition run(const Graph& graph, PartId k, const MultilevelPlan& plan = {},
                              const Machine& machine = {}) const {
    const DeviceGraph on_device(device(), graph);
    Hierarchy hierarchy(on_device, plan.seed);
    return run(hierarchy, k, plan, machine);
  }
};

TEST_P(Multilevel, BalancesAwkwardGraphs) {
  for (const Graph& graph : awkward_graphs()) {
    for (const PartId k : awkward_counts(graph))
      expect_balanced(graph, run(graph, k, {.skewed = true}));
  }
}

TEST_P(Multilevel, BalancesRandomGraphsTheSameWayEveryTime) {
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 2500, EdgeKind::kUndirected);
    if (seed % 3 == 0) weigh_edges(graph, seed % 2 == 0 ? 9 : UINT32_MAX);
    const PartId k =
        1 + Random(seed).below(std::min(graph.vertex_count(), seed % 4 == 0 ? 999U : 9U));
    const MultilevelPlan plan{.seed = static_cast<std::uint32_t>(seed), .skewed = seed % 2 == 0};
    const Partition partition = run(graph, k, plan);
    expect_balanced(graph, partition);
    const ShortLaunches launches(seed % 2 == 0 ? 0.001 : 0.1);
    EXPECT_EQ(run(graph, k, plan).parts, partition.parts);
  });
}

TEST_P(Multilevel, ContractionSumsWeightsAsAPlainMapDoes) {
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 600, EdgeKind::kUndirected);
    weigh_edges(graph, 5);
    const DeviceGraph on_device(device(), graph);
    const LevelGraph fine = finest_level(on_device);
    const DeviceArray<VertexId> matching = match_vertices(fine, 1);
    const LevelGraph level = contract(fine, matching);
    const std::vector<VertexId> mates = matching.download();
    const std::vector<VertexId> coarse_of = level.of_finer.download();

    std::map<std::pair<VertexId, VertexId>, Weight> expected;
    std::vector<Weight> weights(level.vertex_count());
    for (VertexId v = 0; v < mates.size(); ++v) {
      ASSERT_EQ(mates[mates[v]], v);
      EXPECT_EQ(coarse_of[mates[v]], coarse_of[v]);
      ++weights[coarse_of[v]];
      for (EdgeId e = graph.edges.offsets[v]; e < graph.edges.offsets[v + 1]; ++e) {
        const VertexId to = coarse_of[graph.edges.targets[e]];
        if (to != coarse_of[v]) expected[{coarse_of[v], to}] += graph.edge_weights[e];
      }
    }
    const WeightedGraph coarse = download(level);
    decltype(expected) found;
    for (VertexId v = 0; v < coarse.vertex_count(); ++v) {
      for (const auto [to, weight] : coarse.neighbours(v)) found[{v, to}] = weight;
    }
    EXPECT_EQ(found, expected);
    EXPECT_EQ(coarse.links.size(), expected.size());
    EXPECT_EQ(coarse.weights, weights);
  });
}

TEST_P(Multilevel, CutsLessThanMetis) {
  for (const char* source : {"gen:mesh:n=20000", "gen:road:n=20000", "gen:kron:scale=12"}) {
    const Graph graph = load(source);
    Progress progress;
    EXPECT_LT(serial_cut(graph, run(graph, 16, {.skewed = true})),
              serial_cut(graph, partition_on_cpu(graph, {.k = 16}).partition))
        << source;
  }
}

TEST_P(Multilevel, SplitsIntoVeryManyPartsInStages) {
  const Graph mesh = load("gen:mesh:n=30000");
  const Partition partition = run(mesh, 1500);
  expect_balanced(mesh, partition);
  EXPECT_LT(serial_cut(mesh, partition),
            serial_cut(mesh, partition_on_cpu(mesh, {.k = 1500}).partition));
  for (const Graph& graph : {star_graph(1400), path_graph(1400), graph_of(1400, {})})
    expect_balanced(graph, run(graph, 650));
}

TEST_P(Multilevel, StagesKeepTargetsAndNodes) {
  constexpr PartId kParts = 602;
  const Graph grid = load("gen:grid2d:n=40000");
  Machine machine{.nodes = 7};
  for (PartId part = 0; part < kParts; ++part)
    machine.targets.push_back((part % 2 == 0 ? 0.5 : 1.5) / kParts);
  Partition partition = run(grid, kParts, {}, machine);
  EXPECT_LE(serial_metrics(grid, partition).balance(), 1.0301);
  for (PartId& part : partition.parts) part /= kParts / 7;
  // Seven strips would cut 1,200 edges along straight borders.
  EXPECT_LT(serial_cut(grid, partition), 1300U);
  machine.nodes = kParts;
  EXPECT_LE(serial_metrics(grid, run(grid, kParts, {}, machine)).balance(), 1.0301);
}

TEST_P(Multilevel, QualityAndMoreTriesLowerTheCut) {
  const Graph mesh = load("gen:mesh:n=3000");
  const WeightSum usual = serial_cut(mesh, run(mesh, 24));
  EXPECT_LT(serial_cut(mesh, run(mesh, 24, {.preset = Preset::kQuality})), usual);
  // For any one seed, the first try may be the best of all.
  WeightSum of_one = 0;
  WeightSum of_eight = 0;
  for (const std::uint32_t seed : {0U, 1U, 2U, 3U}) {
    const WeightSum one = serial_cut(mesh, run(mesh, 24, {.seed = seed}));
    const WeightSum eight = serial_cut(mesh, run(mesh, 24, {.seed = seed, .tries = 8}));
    EXPECT_LE(eight, one) << seed;
    of_one += one;
    of_eight += eight;
  }
  EXPECT_LT(of_eight, of_one);
}

TEST_P(Multilevel, NeitherAKeptHierarchyNorAWatcherChangesTheResult) {
  const Graph mesh = load("gen:mesh");
  const DeviceGraph on_device(device(), mesh);
  Hierarchy hierarchy(on_device, 0);
  for (const PartId k : {40, 3, 11}) EXPECT_EQ(run(hierarchy, k).parts, run(mesh, k).parts);
  std::vector<PartId> last;
  const Partition watched =
      run(hierarchy, 11, {}, {},
          [&](Change, std::size_t, const Parts& parts) { last = parts.download(); });
  EXPECT_EQ(watched.parts, run(mesh, 11).parts);
  EXPECT_EQ(last, watched.parts);
  EXPECT_NE(run(mesh, 11, {.seed = 1}).parts, watched.parts);
}

TEST_P(Multilevel, FollowsWeightsAndTargets) {
  Graph grid = load("gen:grid2d:n=3600");
  for (VertexId v = 0; v < grid.vertex_count(); ++v)
    grid.vertex_weights.push_back(v < 900 ? 4'000'000'000 : (v % 5 == 0 ? 0 : 500'000'000));
  EXPECT_LE(serial_metrics(grid, run(grid, 3, {}, {{0.5, 0.3, 0.2}})).balance(), 1.0301);

  // Cheap edges run down the middle of the long side.
  std::vector<Edge> edges;
  for (VertexId v = 0; v < 1600; ++v) {
    if (v % 20 != 19) edges.push_back({v, v + 1});
    if (v < 1580) edges.push_back({v, v + 20});
  }
  Graph strip = graph_of(1600, edges);
  for (VertexId v = 0; v < 1600; ++v) {
    for (const VertexId u : strip.edges.neighbours(v))
      strip.edge_weights.push_back(u % 20 + v % 20 == 19 ? 1 : 100);
  }
  EXPECT_EQ(serial_cut(strip, run(strip, 2)), 80U);
}

TEST_P(Multilevel, KeepsPartsConnectedOnRequest) {
  for (const char* source : {"gen:mesh", "gen:grid3d:n=4096"}) {
    const Graph graph = load(source);
    const Partition partition = run(graph, 50, {.connected = true});
    EXPECT_EQ(serial_metrics(graph, partition).split_parts(), 0U) << source;
    expect_balanced(graph, partition);
  }
  // No part has room to spare.
  for (const Graph& graph : {path_graph(2000), load("gen:grid2d:n=1600")}) {
    const Partition partition = run(graph, 200, {.connected = true});
    EXPECT_EQ(serial_metrics(graph, partition).split_parts(), 0U);
    expect_balanced(graph, partition);
  }
  const Graph star = star_graph(50);
  const PartitionMetrics metrics = serial_metrics(star, run(star, 4, {.connected = true}));
  EXPECT_EQ(metrics.pieces(), 4U);
  EXPECT_EQ(metrics.empty_parts(), 0U);
}

TEST_P(Multilevel, ConnectedPartsOfRandomGraphsAreInOnePiece) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph = connected_graph(seed, 300);
    const PartId k = 1 + Random(seed).below(std::min(graph.vertex_count(), 30U));
    const PartitionMetrics metrics = serial_metrics(graph, run(graph, k, {.connected = true}));
    EXPECT_EQ(metrics.pieces(), k);
    EXPECT_EQ(metrics.empty_parts(), 0U);
  });
}

TEST_P(Multilevel, StaysOnTheDeviceAndWithinItsMemory) {
  for (const char* source : {"gen:grid3d:scale=15", "gen:urand:scale=14", "gen:kron:scale=14"}) {
    const Graph graph = load(source);
    const std::uint64_t held = device().bytes_held();
    const std::uint64_t downloaded = device().bytes_downloaded();
    device().reset_peak();
    expect_balanced(graph, run(graph, 4));
    EXPECT_LE(device().peak_bytes_held() - held,
              48 * graph.edges.entry_count() + 160 * graph.vertex_count());
    // The result, and a coarsest graph of at most 600 vertices.
    const std::uint64_t degree = graph.coordinates.empty() ? 600 : 20;
    EXPECT_LT(device().bytes_downloaded() - downloaded,
              4 * graph.vertex_count() + 600 * degree * 8);
  }
}

ON_BOTH_BACKENDS(Multilevel);

}  // namespace
}  // namespace wavecut::test
