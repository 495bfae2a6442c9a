#include <algorithm>

#include "core/bfs/run.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

using ProfileCommands = CommandTest;

TEST_P(ProfileCommands, VariantsFindTheSameLevels) {
  const auto tuned = json({"bfs", "gen:kron:scale=10"});
  const auto classic = json({"bfs", "gen:kron:scale=10", "--kernel", "warp", "--visited", "bloom",
                             "--order", "rcm", "--validate", "--repeat", "2"});
  EXPECT_EQ(frontiers(classic), frontiers(tuned));
  EXPECT_EQ(classic["kernel"], "warp");
  EXPECT_EQ(classic["order"], "rcm");
  const Outcome refused = run({"bfs", "gen:kron:scale=10", "--visited", "bloom"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("choose another with --kernel"));
}

TEST_P(ProfileCommands, AProfileIsTheSameAsJsonCsvAndTrace) {
  const auto profile = json({"profile", "gen:grid2d:n=9", "--source", "1", "--policy", "push",
                             "--csv", scratch.path("p.csv"), "--trace", scratch.path("t.json")});
  EXPECT_EQ(frontiers(profile), nlohmann::json({1, 2, 3, 2, 1}));
  EXPECT_EQ(profile["levels"][1]["atomics_won"], 3);
  EXPECT_EQ(profile["counters"], GetParam() == Backend::kCpu ? "simulated" : "measured");

  const std::string csv = contents(scratch.path("p.csv"));
  EXPECT_THAT(csv, testing::StartsWith("level,frontier,direction,frontier_edges,edges_examined,"));
  EXPECT_THAT(csv, HasSubstr("\n2,3,push,8,8,"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 6);

  const auto trace = nlohmann::json::parse(contents(scratch.path("t.json")));
  int depth = 0;
  std::vector<int> levels;
  double now = 0;
  for (const auto& event : trace.at("traceEvents")) {
    EXPECT_GE(event["ts"], now);
    now = event["ts"];
    if (event["ph"] == "B" && depth++ == 0) levels.push_back(event["args"]["level"]);
    if (event["ph"] == "E") --depth;
  }
  EXPECT_EQ(depth, 0);
  EXPECT_THAT(levels, ElementsAre(0, 1, 2, 3, 4));
}

TEST_P(ProfileCommands, TuningLiesBetweenTheOracleAndTheDefault) {
  const auto tuned = json({"tune", "gen:urand:scale=11", "--source", "5", "--sample", "2"});
  EXPECT_EQ(tuned["sources"].size(), 3U);
  EXPECT_LE(tuned["oracle_ms"], tuned["tuned_ms"].get<double>() * (1 + 1e-9));
  EXPECT_EQ(tuned.at("sources").back(), 5);
  // Whatever the times were, other thresholds come with a gain, and the default ones with none.
  const bool changed = Rule{.alpha = tuned.at("alpha").get<double>(),
                            .beta = tuned.at("beta").get<double>()} != Rule{};
  const double gain = tuned.at("default_ms").get<double>() - tuned.at("tuned_ms").get<double>();
  EXPECT_TRUE(changed ? gain > 0 : gain == 0) << tuned;
  EXPECT_EQ(changed, tuned.at("verdict") == "gain") << tuned;
  EXPECT_TRUE(!changed || tuned.at("tried").at("ratio") < 1) << tuned;
  EXPECT_LE(tuned.at("alpha_range").at(0), tuned.at("alpha_range").at(1));
  for (const char* key : {"alpha", "beta", "oracle_ms", "confirmed_ms"}) EXPECT_GT(tuned[key], 0);
}

TEST_P(ProfileCommands, KernelsAreComparedWithTheirCounters) {
  const auto profile = json({"profile", "gen:grid2d:n=100", "--source", "1", "--policy", "push",
                             "--compare", "warp,tuned,thread"});
  const auto& compared = profile.at("compared");
  ASSERT_EQ(compared.size(), 3U);
  EXPECT_EQ(compared[1].at("kernel"), "warp");
  for (const auto& run : compared) EXPECT_EQ(run.at("atomics_won"), 99);
  EXPECT_DOUBLE_EQ(compared[1].at("lanes_busy").get<double>(), 360.0 / 100 / 32);
  EXPECT_EQ(run({"profile", "gen:grid2d:n=100", "--compare", "wrap"}).status, 2);
}

TEST_P(ProfileCommands, TheCompleteSearchHasAnyParentsInTheFilesNumbering) {
  const std::string star = scratch.write("star.txt", "10 40\n20 40\n30 40\n50 60\n");
  const auto found =
      json({"bfs", star, "--undirected", "--source", "20", "--order", "degree", "--parents", "any",
            "--repeat", "3", "--validate", "--out", scratch.path("t.csv")});
  EXPECT_EQ(contents(scratch.path("t.csv")),
            "vertex,level,parent\n10,2,40\n20,0,20\n30,2,40\n40,1,20\n50,,\n60,,\n");
  const double complete_ms = found.at("complete_ms");
  EXPECT_DOUBLE_EQ(complete_ms, found.at("reset_ms").get<double>() + found.at("ms").get<double>() +
                                    found.at("parents_ms").get<double>());
  EXPECT_DOUBLE_EQ(found.at("complete_teps").get<double>(), 3 / (complete_ms / 1e3));
}

TEST_P(ProfileCommands, WarnOfAThresholdOrASourceThatDoesNothing) {
  const std::string arcs = scratch.write("arcs.txt", "1 2\n2 3\n");
  EXPECT_THAT(json({"bfs", arcs, "--alpha", "3"}).at("warnings"), IsEmpty());
  EXPECT_THAT(run({"bfs", arcs, "--density", "5%"}).out, HasSubstr("only with --policy density"));
  EXPECT_THAT(run({"profile", arcs, "--policy", "push", "--beta", "2"}).out,
              HasSubstr("only with --policy beamer"));
  EXPECT_THAT(run({"tune", arcs}).out, Not(HasSubstr("or give --undirected")));
  EXPECT_THAT(run({"tune", arcs, "--source", "3"}).out, HasSubstr("or give --undirected"));
}

TEST_P(ProfileCommands, BenchTakesAFoldersGraphsAndSources) {
  scratch.write("path.mtx",
                "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n");
  scratch.write("path.sources", "0\n1\n");
  const auto search = json({"bench", scratch.path("")})["graphs"].at(0)["bfs"];
  EXPECT_EQ(search["sources"], 2);
  EXPECT_EQ(search["levels"], 2.5);
  scratch.write("path.sources", "0\n3\n");
  EXPECT_THAT(run({"bench", scratch.path("")}).err, HasSubstr("path.sources:2:"));
  EXPECT_EQ(json({"bench", "--scale", "8", "--repeat", "1"})["graphs"].size(), 5U);
}

TEST_P(ProfileCommands, OutputNeverReplacesTheGraph) {
  const std::string path = scratch.write("g.csv", "1,2\n");
  EXPECT_THAT(run({"profile", path, "--csv", path}).err, HasSubstr("the graph's own file"));
  EXPECT_EQ(contents(path), "1,2\n");
}

ON_BOTH_BACKENDS(ProfileCommands);

}  // namespace
}  // namespace wavecut::test
