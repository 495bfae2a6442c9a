// Real files, against answers from SciPy, NetworkX and gpmetis.
#include "core/text.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

class PublicGraphs : public CommandTest {
 protected:
  // `graph` is a path and options.
  static void check(const std::vector<std::string>& graph, const nlohmann::json& expected) {
    const auto ask = [&](std::vector<std::string> command) {
      command.insert(command.end(), graph.begin(), graph.end());
      return json(command);
    };
    const auto info = ask({"info"});
    EXPECT_EQ(info.at("edges"), expected.at("undirected_simple_edges"));
    for (const char* key :
         {"vertices", "directed", "components", "largest_component", "isolated_vertices"}) {
      EXPECT_EQ(info.at(key), expected.at(key)) << key;
    }
    for (const auto& [key, thing] :
         {std::pair{"self_loops", "self loop"}, {"duplicates", "duplicate edge"}}) {
      const std::string notes = info.at("notes").dump();
      if (expected.at(key) == 0) {
        EXPECT_THAT(notes, testing::Not(HasSubstr(thing)));
      } else {
        EXPECT_THAT(notes, HasSubstr(" " + counted(expected.at(key), thing)));
      }
    }
    const auto& id = expected.at("bfs_source");
    const std::string source = id.is_string() ? id.get<std::string>() : id.dump();
    EXPECT_EQ(
        frontiers(ask({"bfs", "--source", source, "--validate"})),
        expected.at(expected.at("directed") ? "bfs_levels_directed" : "bfs_levels_undirected"));
    EXPECT_EQ(frontiers(ask({"bfs", "--source", source, "--undirected"})),
              expected.at("bfs_levels_undirected"));
  }
};

TEST_P(PublicGraphs, GiveTheExpectedCountsAndLevels) {
  NEEDS_PUBLIC_GRAPHS();
  const auto answers = nlohmann::json::parse(contents(public_graph("expected.json")));
  int checked = 0;
  for (const auto& [name, expected] : answers.items()) {
    SCOPED_TRACE(name);
    checked +=
        expected.contains("bfs_levels_undirected") || expected.contains("dual_graph") ? 1 : 0;
    if (expected.contains("bfs_levels_undirected")) check({public_graph(name)}, expected);
    if (expected.contains("dual_graph")) check({public_graph(name)}, expected.at("dual_graph"));
    if (expected.contains("nodal_graph"))
      check({public_graph(name), "--nodal"}, expected.at("nodal_graph"));
  }
  EXPECT_GE(checked, 35);
  EXPECT_EQ(json({"evaluate", public_graph("metis.mesh"), public_graph("metis.mesh.epart.10")})
                .at("edge_cut"),
            171);
  EXPECT_EQ(json({"evaluate", public_graph("email-Eu-core.txt"),
                  public_graph("email-Eu-core-department-labels.txt")})
                .at("edge_cut"),
            10671);
}

TEST_P(PublicGraphs, FaultyCasesAreReadOrRefusedAsExpected) {
  const auto answers = nlohmann::json::parse(contents(data_file("faults/expected.json")));
  ASSERT_GE(answers.size(), 12U);
  for (const auto& [name, expected] : answers.items()) {
    SCOPED_TRACE(name);
    const std::string path = data_file("faults/" + name);
    if (expected.at("outcome") == "accept") {
      check({path}, expected);
      continue;
    }
    EXPECT_THAT(run({"info", path}).err,
                HasSubstr(fmt::format("{}:{}: {}", name, expected.at("line").dump(),
                                      expected.at("message_should_say").get<std::string>())));
    if (expected.contains("if_symmetrized"))
      check({path, "--symmetrize"}, expected.at("if_symmetrized"));
    if (expected.contains("with_zero_based_option"))
      check({path, "--zero-based"}, expected.at("with_zero_based_option"));
  }
}

TEST_P(PublicGraphs, ScotchsCoordinatesFitBothCopiesOf4elt) {
  NEEDS_PUBLIC_GRAPHS();
  for (const Graph& graph :
       {load(public_graph("scotch/4elt.grf.gz")),
        load(public_graph("4elt.graph"), {.coordinates = public_graph("scotch/4elt.xyz.gz")})}) {
    ASSERT_EQ(graph.coordinates.size(), 15606U);
    EXPECT_FLOAT_EQ(graph.coordinates[0].x, -18.057800293F);
    EXPECT_FLOAT_EQ(graph.coordinates[0].y, -2.1985900402F);
  }
}

TEST_P(PublicGraphs, PartitionsEqualGpmetiss) {
  NEEDS_PUBLIC_GRAPHS();
  const auto summary = [](const char* k) {
    const auto result = json({"partition", public_graph("4elt.graph"), "-k", k});
    const auto& neighbours = result.at("neighbors");
    return fmt::format("{} {} {:.3f} {} {} {:.2f}", result.at("edge_cut").dump(),
                       result.at("comm_volume").dump(), result.at("balance").get<double>(),
                       neighbours.at("max").dump(), neighbours.at("min").dump(),
                       neighbours.at("mean").get<double>());
  };
  EXPECT_EQ(summary("8"), "624 642 1.006 5 3 4.00");
  EXPECT_EQ(summary("64"), "2816 2958 1.029 10 2 4.41");
  EXPECT_EQ(json({"evaluate", public_graph("test.mgraph"), public_graph("test.mgraph.part.5")})
                .at("edge_cut"),
            95);
  EXPECT_THAT(run({"partition", public_graph("4elt.graph"), "-k", "700"}).out,
              AllOf(HasSubstr("28,203"), HasSubstr("11,925")));
}

ON_BOTH_BACKENDS(PublicGraphs);

}  // namespace
}  // namespace wavecut::test
