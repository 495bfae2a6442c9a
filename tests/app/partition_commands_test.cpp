#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

using PartitionCommands = CommandTest;

TEST_P(PartitionCommands, EvaluateConfirmsWhatPartitionWrote) {
  const auto made = json({"partition", "gen:mesh", "-k", "6", "--seed", "3", "--repeat", "2",
                          "--out", scratch.path("p")});
  const auto scored = json({"evaluate", "gen:mesh", scratch.path("p")});
  for (const char* key : {"edge_cut", "comm_volume", "balance", "neighbors", "parts"})
    EXPECT_EQ(made.at(key), scored.at(key));
  EXPECT_EQ(made.at("parts").size(), 6U);
  EXPECT_GT(made.at("ms"), 0);
  EXPECT_LT(json({"partition", "gen:mesh", "-k", "6", "--method", "metis-recursive"}).at("balance"),
            1.003);
}

TEST_P(PartitionCommands, AnEmptyLastPartIsKnownByTheFilesName) {
  const std::string graph = scratch.write("path.txt", "1 2\n2 3\n3 4\n4 5\n5 6\n");
  const char* halves = "0\n0\n0\n1\n1\n1\n";
  const std::string parts = scratch.write("path.part.3", halves);
  const auto report = json({"evaluate", graph, parts});
  EXPECT_EQ(report.at("empty_parts"), 1);
  EXPECT_EQ(report.at("balance"), 1.5);
  EXPECT_EQ(report.at("warnings").size(), 1U);
  EXPECT_EQ(json({"evaluate", graph, parts, "-k", "2"}).at("k"), 2);
  for (const char* name : {"path.part.1", "path.part.2026", "path.3"})
    EXPECT_EQ(json({"evaluate", graph, scratch.write(name, halves)}).at("k"), 2) << name;
}

TEST_P(PartitionCommands, EvaluateListsFindingsAndExports) {
  const std::string graph = scratch.write("path.txt", "1 2\n2 3\n3 4\n");
  const std::string parts = scratch.write("p.csv", "id,label\n1,=a\n2,b\n3,b\n4,=a\n");
  const auto report =
      json({"evaluate", graph, parts, "-k", "3", "--csv", scratch.path("r.csv"), "--vtk",
            scratch.path("g.vtk"), "--out", scratch.path("q"), "--out-format", "scotch"});
  EXPECT_EQ(report.at("findings").at(0).at("kind"), "empty");
  EXPECT_EQ(report.at("findings").at(1).at("kind"), "split");
  EXPECT_EQ(report.at("parts").at(0).at("ghost_vertices"), 2);
  EXPECT_EQ(report.at("parts").at(0).at("label"), "=a");
  EXPECT_THAT(contents(scratch.path("r.csv")), AllOf(testing::StartsWith("part,label,size,"),
                                                     HasSubstr("'=a"), HasSubstr("\nall,")));
  EXPECT_THAT(contents(scratch.path("g.vtk")), HasSubstr("POINTS 4 float"));
  EXPECT_EQ(contents(scratch.path("q")), "4\n1\t0\n2\t1\n3\t1\n4\t0\n");

  EXPECT_THAT(run({"evaluate", graph, parts, "--csv", parts}).err, HasSubstr("also being read"));
  EXPECT_THAT(run({"evaluate", graph, parts, "-k", "1"}).err,
              HasSubstr("has 2 parts, but -k is 1"));
}

TEST_P(PartitionCommands, NodesAndTargetsCarryOverToEvaluate) {
  const std::string parts = scratch.path("p");
  const auto made = json(
      {"partition", "gen:mesh", "--nodes", "2", "--cores", "3", "--targets", "2", "--out", parts});
  const auto scored = json({"evaluate", "gen:mesh", parts, "--nodes", "2", "--targets", "2"});
  EXPECT_LT(scored.at("balance"), 1.035);
  EXPECT_EQ(scored.at("cut_between_nodes"), made.at("cut_between_nodes"));
  EXPECT_EQ(made.at("cut_between_nodes").get<int>() + made.at("cut_within_nodes").get<int>(),
            made.at("edge_cut"));
  EXPECT_GT(json({"evaluate", "gen:mesh", parts}).at("balance"), 1.6);
}

TEST_P(PartitionCommands, CompareSeesThroughRenumbering) {
  const auto report =
      json({"compare", scratch.write("path.txt", "1 2\n2 3\n3 4\n4 5\n"),
            scratch.write("a", "0\n0\n0\n1\n1\n"), scratch.write("b", "1\n1\n0\n0\n0\n")});
  EXPECT_EQ(report.at("matches"), nlohmann::json({1, 0}));
  EXPECT_EQ(report.at("migrating_vertices"), 1);
  EXPECT_EQ(report.at("after").at("edge_cut"), 1);
}

TEST_P(PartitionCommands, ASweepGivesWhatSingleRunsDo) {
  const auto points =
      json({"sweep", "gen:mesh", "-k", "5", "--over", "imbalance", "--values", "1%,0.2"})
          .at("points");
  ASSERT_EQ(points.size(), 2U);
  EXPECT_EQ(points[1].at("imbalance"), 0.2);
  EXPECT_EQ(points[1].at("edge_cut"),
            json({"partition", "gen:mesh", "-k", "5", "--imbalance", "20%"}).at("edge_cut"));
  EXPECT_EQ(json({"sweep", "gen:grid2d:n=9"}).at("points").back().at("k"), 8);
}

TEST_P(PartitionCommands, SimulateSendsTheCommunicationVolume) {
  const auto model = json({"simulate", "gen:mesh", "-k", "6"});
  int updates = 0;
  for (const auto& level : model.at("levels")) updates += level.at("ghost_updates").get<int>();
  EXPECT_EQ(updates, json({"partition", "gen:mesh", "-k", "6"}).at("comm_volume"));
  EXPECT_LT(json({"simulate", "gen:mesh", "-k", "6", "--latency", "50"}).at("model_efficiency"),
            model.at("model_efficiency"));
  EXPECT_NEAR(json({"simulate", "gen:mesh", "-k", "1"}).at("model_efficiency"), 1, 1e-9);
}

TEST_P(PartitionCommands, RenderColoursByANumber) {
  const std::string parts = scratch.write("p", "0\n0\n0\n0\n0\n0\n0\n0\n1\n");
  json({"render", "gen:grid2d:n=9", "--partition", parts, "--color", "size", "--size", "300x300",
        "-o", scratch.path("a.png")});
  const Image image = read_png(scratch.path("a.png"));
  EXPECT_GT(count_near(image, palette::heat(0), 0.03F), 100);
  EXPECT_GT(count_near(image, palette::heat(1), 0.03F),
            6 * count_near(image, palette::heat(0), 0.03F));
}

ON_BOTH_BACKENDS(PartitionCommands);

}  // namespace
}  // namespace wavecut::test
