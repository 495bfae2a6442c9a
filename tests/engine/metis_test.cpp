#include <algorithm>
#include <thread>

#include "core/partition/scores/colouring.hpp"
#include "core/partition/scores/metrics.hpp"
#include "tests/support/partitions.hpp"

namespace wavecut::test {
namespace {

PartitionOutcome metis(const Graph& graph, const PartitionSettings& settings) {
  return partition_on_cpu(graph, settings);
}

TEST(Metis, BothMethodsCutAGridWellAndFollowTheSeed) {
  const Graph grid = load("gen:grid2d:n=1600");
  for (const std::string method : {methods::kMetis, "metis-recursive"}) {
    const Partition partition = metis(grid, {method, 4, {}, 1}).partition;
    const PartitionMetrics metrics = serial_metrics(grid, partition);
    EXPECT_LT(metrics.edge_cut(), 120U);  // the best is 80
    EXPECT_LT(metrics.balance(), 1.031);
    EXPECT_EQ(partition.parts, metis(grid, {method, 4, {}, 1}).partition.parts);
    EXPECT_NE(partition.parts, metis(grid, {method, 4, {}, 2}).partition.parts);
  }
}

TEST(Metis, KeepsToTheImbalance) {
  const Graph mesh = load("gen:mesh");
  EXPECT_LT(serial_metrics(mesh, metis(mesh, {.k = 16, .imbalance = {0.005}}).partition).balance(),
            1.008);
  EXPECT_GT(serial_metrics(mesh, metis(mesh, {.k = 16, .imbalance = {0.3}}).partition).balance(),
            1.03);
}

TEST(Metis, NeverSeesWhatWouldCrashIt) {
  const Graph path = path_graph(5);
  EXPECT_THAT(metis(path, {.k = 1}).partition.parts, ElementsAre(0, 0, 0, 0, 0));
  EXPECT_THAT(error_of([&] { metis(path, {.k = 0}); }),
              HasSubstr("from 1 to the graph's 5 vertices"));
  EXPECT_THAT(error_of([&] { metis(path, {.k = 6}); }), HasSubstr("k is 6"));
  EXPECT_THAT(error_of([&] { metis(path, {.k = 2, .imbalance = {0}}); }), HasSubstr("imbalance"));
  const Graph no_edges = graph_of(200, {});
  EXPECT_LT(serial_metrics(no_edges, metis(no_edges, {.k = 2}).partition).balance(), 1.04);
}

TEST(Metis, SurvivesWeightsThatAreAllZeroOrHuge) {
  Graph grid = load("gen:grid2d:n=900");
  for (const Weight weight : {0U, 2000000000U}) {
    grid.vertex_weights.assign(900, weight);
    grid.edge_weights.assign(grid.edges.entry_count(), std::max(weight, 1U));
    const PartitionOutcome outcome = metis(grid, {.k = 3});
    EXPECT_THAT(outcome.warnings, Contains(HasSubstr("vertex weights")));
    EXPECT_NEAR(std::ranges::count(outcome.partition.parts, 0), 300, 20);
    EXPECT_LT(serial_metrics(grid, outcome.partition).parts[0].cut_edges, 90U);
  }
}

TEST(Metis, WarnsOfAHeavyVertexAndOfCollapse) {
  Graph grid = load("gen:grid2d:n=900");
  grid.vertex_weights.assign(900, 1);
  grid.vertex_weights[6] = 5000;
  EXPECT_THAT(metis(grid, {.k = 4}).warnings, Contains(HasSubstr("vertex 7 weighs 5,000")));
  const PartitionOutcome tiny = metis(path_graph(3), {.k = 2});
  EXPECT_EQ(tiny.better, "metis-recursive");
  EXPECT_THAT(tiny.warnings, Contains(HasSubstr("metis-recursive")));
}

TEST(Metis, CanBeCancelled) {
  const std::unique_ptr<Device> cpu = open_device({Backend::kCpu});
  Progress progress;
  Engine engine(*cpu, "gen:kron:scale=16", {}, progress);
  const std::jthread canceller([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    progress.cancel();
  });
  EXPECT_THROW(run_partitioner(engine, {.k = 512}, progress), Cancelled);
}

TEST(Colouring, NeighboursDiffer) {
  const Graph mesh = load("gen:mesh");
  const PartitionMetrics metrics = serial_metrics(mesh, metis(mesh, {.k = 100}).partition);
  ASSERT_GE(metrics.links.size(), 99U) << "the mesh is connected";
  const auto colours = colour_parts(metrics, std::vector(8, std::vector(8, 0.0F)));
  for (const PartLink link : metrics.links) EXPECT_NE(colours[link.from], colours[link.to]);

  std::vector<std::uint32_t> given(100, 8);
  given[0] = (colours[0] + 1) % 8;
  const auto around = colour_parts(metrics, std::vector(8, std::vector(8, 0.0F)), given);
  EXPECT_EQ(around[0], given[0]);
  for (const PartLink link : metrics.links) EXPECT_NE(around[link.from], around[link.to]);
}

PartitionMetrics scored(const Graph& graph, const PartitionSettings& settings) {
  return serial_metrics(graph, metis(graph, settings).partition);
}

TEST(Metis, EachGoalImprovesItsOwnNumber) {
  NEEDS_PUBLIC_GRAPHS();
  const Graph mesh = load(public_graph("4elt.graph"));
  const PartitionMetrics plain = scored(mesh, {.k = 64});
  EXPECT_EQ(plain.split_parts(), 1U);
  EXPECT_EQ(scored(mesh, {.k = 64, .contiguous = true}).split_parts(), 0U);
  EXPECT_LT(scored(mesh, {.k = 64, .few_neighbours = true}).neighbours().max,
            plain.neighbours().max);
  EXPECT_LT(scored(mesh, {.k = 64, .tries = 8}).edge_cut(), plain.edge_cut());
  const Graph solid = load(public_graph("copter2.graph"));
  EXPECT_LT(scored(solid, {.k = 16, .objective = Objective::kVolume}).comm_volume(),
            scored(solid, {.k = 16}).comm_volume());
}

TEST(Metis, MeetsTargetsAndEveryConstraint) {
  Graph grid = load("gen:grid2d:n=3600");
  const PartitionMetrics unequal = scored(grid, {.k = 4, .shares = {3, 1}});
  EXPECT_NEAR(unequal.parts[0].vertices, 1800, 60);
  EXPECT_LT(unequal.balance(), 1.035);

  // All of the second weight lies in one corner.
  grid.constraints = 2;
  for (VertexId v = 0; v < 3600; ++v)
    grid.vertex_weights.insert(grid.vertex_weights.end(), {1, v < 900 ? 1U : 0U});
  const PartitionMetrics both = scored(grid, {.k = 4, .imbalance = {0.05, 0.02}});
  EXPECT_LT(both.balance(0), 1.055);
  EXPECT_LT(both.balance(1), 1.025);
  EXPECT_THAT(error_of([&] { metis(grid, {.imbalance = {0.1, 0.1, 0.1}}); }),
              HasSubstr("3 imbalances"));
}

TEST(Metis, TwoLevelsKeepMostOfTheCutWithinNodes) {
  const Graph mesh = load("gen:mesh");
  const PartitionMetrics two = scored(mesh, {.k = 32, .nodes = 4});
  EXPECT_EQ(two.empty_parts(), 0U);
  EXPECT_LT(two.balance(), 1.035);
  EXPECT_LT(two.cut_between_nodes(), 1.3 * static_cast<double>(scored(mesh, {.k = 4}).edge_cut()));
  EXPECT_THAT(error_of([&] { metis(mesh, {.k = 6, .nodes = 4}); }), HasSubstr("among 4 nodes"));
}

TEST(Metis, CannotKeepPartsOfADisconnectedGraphConnected) {
  const Graph apart = graph_of(200, {{0, 1}});
  EXPECT_THAT(metis(apart, {.k = 2, .contiguous = true}).warnings,
              Contains(HasSubstr("connected")));
}

}  // namespace
}  // namespace wavecut::test
