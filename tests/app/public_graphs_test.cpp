// Real files, against answers from SciPy, NetworkX and gpmetis.
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

using PublicGraphs = CommandTest;

TEST_P(PublicGraphs, GiveTheExpectedCountsAndLevels) {
  NEEDS_PUBLIC_GRAPHS();
  const auto answers = nlohmann::json::parse(contents(public_graph("expected.json")));
  for (const char* name : {"4elt.graph",        "CA-GrQc.txt",
                           "GD98_a.mtx",        "PGPgiantcompo.graph",
                           "airfoil1.graph",    "bcspwr10.mtx",
                           "chesapeake.mtx",    "cholmod_c.mtx",
                           "copter2.graph",     "delaunay_n15.graph",
                           "email-Eu-core.txt", "fb-pages-food.edges",
                           "karate.graph",      "lesmis.graph",
                           "lp_e226.mtx",       "out.subelj_euroroad_euroroad",
                           "power.graph",       "soc-wiki-Vote.mtx",
                           "test.mgraph",       "west0479.mtx",
                           "whitaker3.mtx",     "zenios.mtx",
                           "rome99.gr",         "scotch/4elt.grf.gz",
                           "wiki-Vote.txt.gz"}) {
    SCOPED_TRACE(name);
    const auto& expected = answers.at(name);
    const auto info = json({"info", public_graph(name)});
    EXPECT_EQ(info.at("edges"), expected.at("undirected_simple_edges"));
    for (const char* key :
         {"vertices", "directed", "components", "largest_component", "isolated_vertices"}) {
      EXPECT_EQ(info.at(key), expected.at(key)) << key;
    }
    std::vector<std::string> search{"bfs", public_graph(name), "--source",
                                    expected.at("bfs_source").dump(), "--validate"};
    EXPECT_EQ(
        frontiers(json(search)),
        expected.at(expected.at("directed") ? "bfs_levels_directed" : "bfs_levels_undirected"));
    search.emplace_back("--undirected");
    EXPECT_EQ(frontiers(json(search)), expected.at("bfs_levels_undirected"));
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
