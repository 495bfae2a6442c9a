#include "core/partition/quotas.hpp"
#include "core/random.hpp"
#include "engine/partition/scoring.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

class ProvenCuts : public OnBackend {
 protected:
  // With weights on its edges and, for odd seeds, on its vertices.
  static std::shared_ptr<Graph> small_graph(std::uint64_t seed) {
    Random random(seed);
    const VertexId n = 2 + random.below(11);
    EdgeBatches edges(1);
    EdgeValues values(1);
    for (std::uint32_t i = random.below(4 * n); i > 0; --i) {
      edges[0].push_back({random.below(n), random.below(n)});
      values[0].push_back(random.below(9));
    }
    auto graph = std::make_shared<Graph>(make_graph({1, n}, edges, EdgeKind::kUndirected, values));
    for (VertexId v = 0; v < n && seed % 2 == 1; ++v)
      graph->vertex_weights.push_back(2 + random.below(2));
    return graph;
  }

  // Over all ways to make two parts that `allowed` accepts.
  static std::optional<WeightSum> lowest_cut(
      const Graph& graph,
      const std::function<bool(const Partition&, const PartitionMetrics&)>& allowed) {
    std::optional<WeightSum> lowest;
    Partition partition{2, std::vector<PartId>(graph.vertex_count())};
    for (std::uint32_t bits = 1; bits + 1 < 1U << graph.vertex_count(); ++bits) {
      for (VertexId v = 0; v < graph.vertex_count(); ++v) partition.parts[v] = bits >> v & 1;
      if (const PartitionMetrics metrics = serial_metrics(graph, partition);
          allowed(partition, metrics))
        lowest = std::min(lowest.value_or(UINT64_MAX), metrics.edge_cut());
    }
    return lowest;
  }

  Progress progress;
};

TEST_P(ProvenCuts, TheExactBisectionIsTheBestOfAll) {
  for_random_seeds([&](std::uint64_t seed) {
    const auto graph = small_graph(seed);
    Engine engine(device(), {graph}, progress);
    const PartitionSettings settings{.method = "exact",
                                     .k = 2,
                                     .imbalance = {seed % 3 == 0 ? 0.3 : 0.01},
                                     .shares = {seed % 5 == 0 ? 2.0 : 1.0}};
    const Machine machine = machine_for(settings, *graph);
    const auto lowest = lowest_cut(*graph, [&](const Partition&, const PartitionMetrics& metrics) {
      const Quotas quotas = share_out(metrics.weights(0)[0] + metrics.weights(1)[0], 2, machine,
                                      settings.imbalance[0]);
      return metrics.weights(0)[0] <= quotas.limits[0] && metrics.weights(1)[0] <= quotas.limits[1];
    });
    if (!lowest) {
      EXPECT_THAT(error_of([&] { make_partition(engine, settings, progress); }),
                  HasSubstr("larger imbalance"));
      return;
    }
    const Scored scored = make_partition(engine, settings, progress);
    EXPECT_EQ(scored->metrics.edge_cut(), *lowest);
    EXPECT_EQ(must_have(scored->outcome.proof).lower_bound, *lowest);
  });
}

TEST_P(ProvenCuts, TheMinimumCutIsTheBestOfAllAndEqualsTheFlow) {
  for_random_seeds([&](std::uint64_t seed) {
    const auto graph = small_graph(seed);
    Engine engine(device(), {graph}, progress);
    std::vector<PartId> fixed(graph->vertex_count(), kNoPart);
    if (seed % 3 > 0) fixed.front() = 1;
    if (seed % 3 > 1) fixed.back() = 0;
    const auto holds_fixed = [&](const Partition& partition, const PartitionMetrics&) {
      return std::ranges::equal(fixed, partition.parts, [](PartId wanted, PartId part) {
        return wanted == kNoPart || wanted == part;
      });
    };
    const Scored scored = make_partition(
        engine, {.method = "mincut", .k = 2, .fixed = std::make_shared<std::vector<PartId>>(fixed)},
        progress);
    EXPECT_EQ(scored->metrics.edge_cut(), lowest_cut(*graph, holds_fixed));
    EXPECT_EQ(must_have(scored->outcome.proof).lower_bound, scored->metrics.edge_cut());
    EXPECT_TRUE(holds_fixed(scored->outcome.partition, scored->metrics));
    EXPECT_THAT(scored->outcome.warnings, IsEmpty());
    EXPECT_EQ(std::ranges::count(scored->findings, Fault::kOverweight, &Finding::fault), 0);
  });
}

TEST_P(ProvenCuts, SayThatTheyIgnoreDirection) {
  const Scratch scratch;
  Engine engine(device(), scratch.write("g.gr", "p sp 3 3\na 1 2 5\na 2 3 1\na 3 1 7\n"), {},
                progress);
  EXPECT_THAT(make_partition(engine, {.method = "mincut", .k = 2}, progress)->outcome.warnings,
              testing::Contains(HasSubstr("both ways")));
}

TEST_P(ProvenCuts, WhatIsOutOfReachIsRefusedAtOnce) {
  Engine engine(device(), "gen:grid2d:n=100", {}, progress);
  const auto refusal = [&](const PartitionSettings& settings) {
    return error_of([&] { make_partition(engine, settings, progress); });
  };
  EXPECT_THAT(refusal({.method = "exact", .k = 2}), HasSubstr("at most 64 vertices"));
  EXPECT_THAT(refusal({.method = "mincut", .k = 3}), HasSubstr("makes 2 parts"));
  EXPECT_THAT(refusal({.method = "spectral-clusters", .k = 65}), HasSubstr("at most 64 parts"));
}

ON_BOTH_BACKENDS(ProvenCuts);

}  // namespace
}  // namespace wavecut::test
