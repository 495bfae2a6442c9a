#include <algorithm>
#include <thread>

#include "core/io/partition_file.hpp"
#include "core/partition/colouring.hpp"
#include "core/partition/metis.hpp"
#include "core/partition/metrics.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

PartitionOutcome metis(const Graph& graph, const PartitionSettings& settings) {
  Progress progress;
  return partition_with_metis(graph, settings, progress);
}

TEST(SerialMetrics, MatchACaseWorkedByHand) {
  // A triangle 1 2 3 with a tail 3 4, in parts {1}, {2, 4}, {3} and an empty one.
  const Graph graph =
      load_text("g.graph", "4 4 111\n2 5 2 10 3 20\n1 1 1 10 3 30\n3 1 1 20 2 30 4 40\n1 1 3 40\n");
  const PartitionMetrics metrics = serial_metrics(graph, {4, {0, 1, 2, 1}});
  EXPECT_EQ(metrics.edge_cut(), 100U);
  EXPECT_EQ(metrics.comm_volume(), 2U * 2 + 1 * 2 + 3 * 2 + 1 * 1);
  EXPECT_DOUBLE_EQ(metrics.balance(), 5.0 / 2);
  EXPECT_EQ(metrics.parts[1], (PartRecord{2, 2, 3, 80, 3, 2}));
  EXPECT_EQ(metrics.neighbours().min, 0U);
  EXPECT_DOUBLE_EQ(metrics.neighbours().mean, 1.5);
  EXPECT_EQ(metrics.empty_parts(), 1U);
}

TEST(Metis, BothMethodsCutAGridWellAndFollowTheSeed) {
  const Graph grid = load("gen:grid2d:n=1600");
  for (const Method method : {Method::kMetis, Method::kMetisRecursive}) {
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
  EXPECT_LT(serial_metrics(mesh, metis(mesh, {.k = 16, .imbalance = 0.005}).partition).balance(),
            1.008);
  EXPECT_GT(serial_metrics(mesh, metis(mesh, {.k = 16, .imbalance = 0.3}).partition).balance(),
            1.03);
}

TEST(Metis, NeverSeesWhatWouldCrashIt) {
  const Graph path = path_graph(5);
  EXPECT_THAT(metis(path, {.k = 1}).partition.parts, ElementsAre(0, 0, 0, 0, 0));
  EXPECT_THAT(error_of([&] { metis(path, {.k = 0}); }),
              HasSubstr("from 1 to the graph's 5 vertices"));
  EXPECT_THAT(error_of([&] { metis(path, {.k = 6}); }), HasSubstr("k is 6"));
  EXPECT_THAT(error_of([&] { metis(path, {.k = 2, .imbalance = 0}); }), HasSubstr("imbalance"));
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
  EXPECT_TRUE(tiny.collapsed);
  EXPECT_THAT(tiny.warnings, Contains(HasSubstr("metis-recursive")));
}

TEST(Metis, CanBeCancelled) {
  const Graph graph = load("gen:kron:scale=16");
  Progress progress;
  const std::jthread canceller([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    progress.cancel();
  });
  EXPECT_THROW(partition_with_metis(graph, {.k = 512}, progress), Cancelled);
}

TEST(Colouring, NeighboursDiffer) {
  const Graph mesh = load("gen:mesh");
  const PartitionMetrics metrics = serial_metrics(mesh, metis(mesh, {.k = 100}).partition);
  const auto colours = colour_parts(metrics, std::vector(8, std::vector(8, 0.0F)));
  for (const PartLink link : metrics.links) EXPECT_NE(colours[link.from], colours[link.to]);
}

TEST(PartitionFile, RoundTripsAndRefusesWhatDoesNotFit) {
  const Scratch scratch;
  write_partition(scratch.path("p"), {3, {2, 0, 0}});
  EXPECT_EQ(contents(scratch.path("p")), "2\n0\n0\n");
  EXPECT_EQ(read_partition(scratch.path("p"), 3).part_count, 3U);
  const auto refusal = [&](const std::string& text) {
    return error_of([&] { read_partition(scratch.write("p", text), 3); });
  };
  EXPECT_EQ(refusal("\xEF\xBB\xBF"
                    "1\r\n0\r\n\r\n1"),
            "no error");
  EXPECT_THAT(refusal("0\n1\n"), HasSubstr("parts for 2 vertices, but the graph has 3"));
  EXPECT_THAT(refusal("0\n-1\n0\n"), HasSubstr("p:2: expected a part number"));
  EXPECT_THAT(refusal("0\n4000000000\n0\n"), HasSubstr("p:2: part 4000000000 is too high"));
  EXPECT_THAT(error_of([&] { write_partition(scratch.path("no/p"), {1, {0}}); }),
              HasSubstr("cannot be written"));
}

}  // namespace
}  // namespace wavecut::test
