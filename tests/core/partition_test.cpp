#include "core/partition/repair.hpp"
#include "core/partition/scores/exchange.hpp"
#include "core/partition/scores/findings.hpp"
#include "core/partition/scores/matching.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

TEST(SerialMetrics, MatchACaseWorkedByHand) {
  // A triangle 1 2 3 with a tail 3 4, in parts {1}, {2, 4}, {3} and an empty one.
  const Graph graph =
      load_text("g.graph", "4 4 111\n2 5 2 10 3 20\n1 1 1 10 3 30\n3 1 1 20 2 30 4 40\n1 1 3 40\n");
  const PartitionMetrics metrics = serial_metrics(graph, {4, {0, 1, 2, 1}, {.nodes = 2}});
  EXPECT_EQ(metrics.edge_cut(), 100U);
  EXPECT_EQ(metrics.cut_between_nodes(), 90U);
  EXPECT_EQ(metrics.comm_volume(), 2U * 2 + 1 * 2 + 3 * 2 + 1 * 1);
  EXPECT_EQ(metrics.max_comm_volume(), 6U);
  EXPECT_DOUBLE_EQ(metrics.balance(), 5.0 / 2);
  EXPECT_DOUBLE_EQ(metrics.ratio_cut(), 30.0 / 5 + 80.0 / 2 + 90.0 / 1);
  EXPECT_EQ(metrics.parts[1], (PartRecord{.vertices = 2,
                                          .boundary = 2,
                                          .ghosts = 2,
                                          .neighbours = 2,
                                          .cut_edges = 3,
                                          .cut_weight = 80,
                                          .volume = 3,
                                          .degree = 80,
                                          .pieces = 2,
                                          .strays = 1,
                                          .last_stray = 3}));
  EXPECT_EQ(metrics.link(2, 1), (PartLink{2, 1, 70, 3}));
  EXPECT_EQ(metrics.neighbours().min, 0U);
  EXPECT_DOUBLE_EQ(metrics.neighbours().mean, 1.5);
  EXPECT_EQ(metrics.empty_parts(), 1U);
  EXPECT_EQ(metrics.split_parts(), 1U);
}

TEST(SerialMetrics, NormaliseByDegree) {
  // Summed degrees are 3 and 7, and one edge is cut.
  const PartitionMetrics metrics = serial_metrics(path_graph(6), {2, {0, 0, 1, 1, 1, 1}});
  EXPECT_DOUBLE_EQ(metrics.normalised_cut(), 1.0 / 3 + 1.0 / 7);
  EXPECT_DOUBLE_EQ(metrics.conductance(1), 1.0 / 3);
  EXPECT_DOUBLE_EQ(metrics.conductance(), 1.0 / 3);
}

std::vector<std::string> findings_of(const Graph& graph, const Partition& partition) {
  std::vector<std::string> texts;
  for (const Finding& finding : find_faults(serial_metrics(graph, partition), {0.03}, 1))
    texts.push_back(finding.text);
  return texts;
}

TEST(Findings, ComeWorstFirst) {
  EXPECT_THAT(findings_of(path_graph(12), {4, {0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 0}}),
              ElementsAre(HasSubstr("Part 0 is 100.0% overweight: 6 against"), "Part 3 is empty.",
                          "Part 0 is split into 2 pieces: 1 vertex lies apart from the rest."));
  EXPECT_THAT(findings_of(star_graph(7), {7, {0, 1, 2, 3, 4, 5, 6}}),
              ElementsAre("Part 0 has 6 neighbours, where the median is 1."));
  EXPECT_THAT(findings_of(path_graph(5), {2, {0, 0, 0, 1, 1}}), IsEmpty())
      << "3 of 5 cannot be bettered";
}

TEST(Repair, GivesAPieceToThePartThatItBordersMost) {
  const Graph graph = graph_of(9, {{0, 1}, {0, 2}, {1, 3}, {1, 4}, {5, 6}, {6, 7}});
  EXPECT_THAT(homes_of_strays(graph.edges, {3, {0, 0, 1, 2, 2, 0, 0, 0, 0}}, 0),
              ElementsAre(Move{0, 2}, Move{1, 2}));
}

TEST(Matching, TakesTheLargestOverlapsAndPairsTheRest) {
  const Matching matching = match_parts({{0, 0, 3}, {0, 1, 9}, {1, 1, 8}, {2, 1, 1}}, 3, 2);
  EXPECT_THAT(matching.of_before, ElementsAre(1, 0, kNoPart));
  EXPECT_THAT(matching.of_after, ElementsAre(1, 0));
}

TEST(Estimate, MatchesACaseWorkedByHand) {
  // An edge and an update take 1 µs each, and a message or a round of the barrier 10.
  const Network network{.latency_us = 10, .gigabytes_per_s = 0.008, .million_edges_per_s = 1};
  const Exchange exchange{
      4, 2, {{0, 0, 100}, {0, 2, 90}, {1, 3, 50}}, {{0, 2, 0, 5}, {0, 2, 3, 5}}};
  const Estimate total = estimate(exchange, network);
  EXPECT_EQ(total.levels[0].slowest, 2U);
  EXPECT_EQ(total.levels[1].slowest, 3U);
  EXPECT_DOUBLE_EQ(time_parts(exchange, 0, network)[2].busy_ms(), 0.120);
  EXPECT_DOUBLE_EQ(total.ms, (120 + 20 + 50 + 20) / 1e3);
  EXPECT_DOUBLE_EQ(total.shares.working, 240.0 / (4 * 210));
  EXPECT_DOUBLE_EQ(total.shares.sending, 30.0 / (4 * 210));
}

}  // namespace
}  // namespace wavecut::test
