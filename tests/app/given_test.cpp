// A user's own result and times.
#include "engine/search/given.hpp"
#include "core/bfs/check.hpp"
#include "core/io/costs_file.hpp"
#include "core/random.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

class Given : public CommandTest {
 protected:
  // A square 1 2 4 3 with a tail 5, and a lone edge.
  [[nodiscard]] std::string square() const {
    return scratch.write("g.graph", "7 6\n2 3\n1 4\n1 4\n2 3 5\n4\n7\n6\n");
  }

  Outcome check(const std::string& text) {
    return run({"check", square(), scratch.write("r.csv", text)});
  }

  std::string refusal_of_costs(const std::string& text) {
    const Outcome outcome = run({"tune", square(), "--costs", scratch.write("c.csv", text)});
    EXPECT_EQ(outcome.status, 1);
    return outcome.err;
  }
};

TEST_P(Given, ResultsPassAsProgramsWriteThem) {
  for (const char* text :
       {"vertex,level,parent\n1,0,1\n2,1,1\n3,1,1\n4,2,3\n5,3,4\n6,,\n7,,\n",
        "\xEF\xBB\xBFParent;Node;Depth\r\n4;5;3\r\n-1;1;0\r\n1;2;1\r\n1;3;1\r\n2;4;2\r\n",
        "0 0 0\n1 1 0\n2 1 0\n3 2 2\n4 3 3\n5 -1 -1\n6 -1 -1\n",
        ",dist,pred\n0,0.0,-9999\n1,1.0,0\n2,1.0,0\n3,2.0,1\n4,3.0,3\n5,inf,-9999\n6,inf,-9999\n",
        "level,parent\n0,0\n1,0\n1,0\n2,1\n3,3\n-1,-1\n-1,-1\n",
        "dist,pred\n3,1\n2,3\n2,3\n1,4\n0,-9999\ninf,-9999\ninf,-9999\n",
        "-1\n0\n1\n1\n2\n3\n-1\n-1\n", ",0\n0,0\n1,1\n2,1\n3,2\n4,3\n5,-1\n6,-1\n",
        "0\n1\n1\n2\n3\n2147483647\n4294967295\n", "1,0\n2,1\n3,1\n4,2\n5,3\n6,\n7,\n"}) {
    const Outcome outcome = check(text);
    EXPECT_EQ(outcome.status, 0) << text << outcome.err;
  }
  json({"bfs", "gen:kron:scale=10", "--parents", "any", "--out", scratch.path("any.csv")});
  EXPECT_EQ(json({"check", "gen:kron:scale=10", scratch.path("any.csv")}).at("valid"), true);
}

TEST_P(Given, TheFirstWrongVertexIsNamedWithItsCause) {
  for (const auto& [text, why] : std::vector<std::pair<std::string, std::string>>{
           {"0\n1\n1\n3\n4\n-1\n-1\n",
            "vertex 4 is at level 3, but an edge leads to it from 2 at level 1, so it belongs at "
            "level 2"},
           {"0\n1\n1\n2\n1\n-1\n-1\n",
            "vertex 5 is at level 1, but the shortest path to it has 3 edges"},
           {"0\n1\n1\n2\n-1\n-1\n-1\n", "vertex 5 is unreached, but an edge"},
           {"0\n1\n1\n2\n3\n4\n-1\n", "vertex 6 is at level 4, but no path"},
           {"1,0,1\n2,1,1\n3,1,2\n4,2,2\n5,3,4\n",
            "vertex 3 is at level 1 and has the parent 2, which is at level 1 and not at level 0"},
           {"1,0,1\n2,1,1\n3,1,1\n4,2,\n5,3,4\n", "vertex 4 is at level 2, but has no parent"},
           {"node_id,hops,parent_id\n1,0,1\n2,1,9\n", "vertex 2 is at level 1, but has no parent"},
           {"0\n0\n0\n0\n0\n0\n0\n", "never set"},
           {"1,0\n2,1\n2,1\n", "r.csv:3: vertex 2 already has a level"},
           {"0\n1\n1.5\n2\n3\n-1\n-1\n", "r.csv:3: "},
           {"0\n1\n", "2 levels, but the graph has 7"},
           {"1\n2\n2\n3\n4\n-1\n-1\n", "subtract 1"}}) {
    const Outcome outcome = check(text);
    EXPECT_EQ(outcome.status, 1) << text;
    EXPECT_THAT(outcome.err, HasSubstr(why));
  }
  EXPECT_THAT(check("0\n1\n1\n2\n3\n0\n1\n").out, HasSubstr("took all 2 vertices at level 0"));
  EXPECT_THAT(
      run({"check", scratch.write("d.txt", "1 2\n3 2\n"), scratch.write("r", "0\n1\n2\n")}).out,
      HasSubstr("--undirected"));
}

TEST(ResultCheck, AgreesWithGraph500sRulesOnDamagedTrees) {
  const Graph graph = load("gen:road:n=300");
  Random random(::testing::UnitTest::GetInstance()->random_seed());
  for (int trial = 0; trial < 300; ++trial) {
    const Sources sources{random.below(graph.vertex_count())};
    BfsTree tree = serial_bfs(graph.edges, sources);
    const VertexId v = random.below(graph.vertex_count());
    const auto row = graph.edges.neighbours(v);
    if (row.empty()) continue;
    if (trial % 3 == 0) tree.levels[v] = random.below(20);
    tree.parents[v] =
        trial % 5 == 0 ? random.below(graph.vertex_count()) : row[random.below(row.size())];
    const ResultCheck check = check_result(graph, false, tree, sources);
    EXPECT_EQ(check.valid(), !find_bfs_fault(graph.edges, graph.ids, sources, tree));
    EXPECT_TRUE(check.valid() || check.first == v);
  }
}

TEST_P(Given, WhatWasAssumedOfAResultOutlastsAChangeOfDirection) {
  Progress progress;
  Engine engine(device(), scratch.write("g.txt", "# Directed graph\n1 2\n3 2\n3 4\n5 4\n"), {},
                progress);
  const auto check = std::make_shared<ResultCheck>(
      check_result_file(engine.graph(), scratch.write("r.txt", "0\n1\n2\n1\n0\n"), false, {}));
  EXPECT_THAT(check->warnings(), ElementsAre(HasSubstr("at level 0"), HasSubstr("both ways")));
  const Search both_ways =
      search_beside(engine, check, {check->sources, {.ignore_direction = true}}, progress);
  EXPECT_TRUE(both_ways.checked->valid());
  EXPECT_THAT(both_ways.checked->warnings(), ElementsAre(HasSubstr("at level 0")));
}

TEST_P(Given, OurOwnProfileTunesWithOrWithoutItsGraph) {
  const std::string csv = scratch.path("profile.csv");
  const auto profile = json({"profile", "gen:kron:scale=11", "--source", "5", "--csv", csv});
  const auto with = json({"tune", "gen:kron:scale=11", "--costs", csv});
  const auto alone = json({"tune", "--costs", csv});
  for (const char* key : {"alpha", "beta", "default_ms", "oracle_ms"})
    EXPECT_EQ(with.at(key), alone.at(key)) << key;
  EXPECT_NEAR(with.at("default_ms").get<double>() - with.at("oracle_ms").get<double>(),
              profile.at("predicted_ms").get<double>() - profile.at("oracle_ms").get<double>(),
              1e-9);
  EXPECT_EQ(with.at("sources"), nlohmann::json({5}));
  EXPECT_EQ(run({"tune", "gen:kron:scale=11", "--costs", csv, "--source", "6"}).status, 2);
  EXPECT_THAT(run({"info", csv}).err, HasSubstr("times of a search, not a graph"));
  EXPECT_THAT(run({"tune", "gen:kron:scale=12", "--costs", csv}).err,
              HasSubstr("of another search"));
}

TEST_P(Given, TimesComeFromTwoRunsInAnyUnit) {
  const auto tuned = json(
      {"tune", square(), "--costs",
       scratch.write("push.csv",
                     "Level;Push (µs);Push us\n0;;1000\n1;;2000\n2;;2000\n3;;1000\n4;;5\n"),
       "--costs", scratch.write("pull.csv", "level,pull_s\n0,1\n1,1\n2,1\n3,1\n3,9\n3,1\n4,1\n")});
  EXPECT_EQ(tuned.at("oracle_ms"), 6);
  EXPECT_EQ(tuned.at("verdict"), "gain");
  EXPECT_EQ(tuned.at("never_pull"), true);
  EXPECT_EQ(tuned.at("confirmed_ms"), nullptr);
  EXPECT_THAT(refusal_of_costs("level,push_ms\n0,1\n"), HasSubstr("level 0 has no time for pull"));
  EXPECT_THAT(refusal_of_costs("level,push_ms,pull_ms\n1,1,1\n"), HasSubstr("levels count from 0"));
  EXPECT_THAT(refusal_of_costs("level,push_ms,pull_ms\n0,1,1\n1,fast,1\n"), HasSubstr("c.csv:3: "));
  EXPECT_THAT(refusal_of_costs("level,push_ms,pull_ms\n0,1,1\n"),
              HasSubstr("has 4 levels, and the file has 1"));
  EXPECT_THAT(refusal_of_costs("1,2,3\n"), HasSubstr("c.csv:1: expected a header"));
}

// The directions are those that GAP logged for its own search of this grid.
TEST_P(Given, AGainWithinTheNoiseOfItsRunsIsNotAdvised) {
  const auto verdict_of = [&](double least, double most) {
    std::string text = "level,push_ms,pull_ms\n";
    for (int level = 0; level < 4; ++level) {
      for (const double pull : {least, 11.0, most}) text += fmt::format("{},10,{}\n", level, pull);
    }
    return json({"tune", square(), "--costs", scratch.write("c.csv", text)}).at("verdict");
  };
  EXPECT_EQ(verdict_of(10.9, 11.1), "gain");
  EXPECT_EQ(verdict_of(9, 13), "no_gain");
}

TEST_P(Given, GapsLogsAreTunedByGapsRule) {
  const std::vector<std::string> logs{data_file("gap/push.log"), data_file("gap/pull.log")};
  const auto tuned = json({"tune", "gen:grid2d:n=144", "--costs", logs[0], "--costs", logs[1]});
  EXPECT_EQ(tuned.at("rule"), "gap");
  EXPECT_EQ(tuned.at("sources"), nlohmann::json({31}));

  CostTable table = read_costs(logs).at(0).table;
  const auto search = json({"bfs", "gen:grid2d:n=144", "--source", "31"});
  table.shape.graph_vertices = 144;
  table.shape.graph_entries = 2 * search.at("edges").get<EdgeId>();
  for (std::size_t i = 0; i < table.levels.size(); ++i)
    table.shape.levels[i].frontier_edges = search["levels"][i].at("frontier_edges");
  std::istringstream lines(contents(data_file("gap/directions.txt")));
  int count = 0;
  for (Rule rule; lines >> rule.alpha >> rule.beta; ++count) {
    std::string logged;
    std::string predicted;
    lines >> logged;
    for (const Direction direction : table.schedule({rule}))
      predicted += direction == Direction::kPush ? 't' : 'b';
    EXPECT_EQ(predicted, logged) << rule.alpha << ' ' << rule.beta;
  }
  EXPECT_GT(count, 10);
}

ON_BOTH_BACKENDS(Given);

}  // namespace
}  // namespace wavecut::test
