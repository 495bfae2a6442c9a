// Names, labels and attributes on the command line, and `convert`.
#include "tests/support/command.hpp"
#include "tests/support/samples.hpp"

namespace wavecut::test {
namespace {

using ReadingCommands = CommandTest;

TEST_P(ReadingCommands, NamesGoInAndComeOut) {
  const std::string graph = scratch.write("g.csv", sample_text("g.csv"));
  const auto search = json({"bfs", graph, "--source", "b, b", "--out", scratch.path("tree.csv")});
  EXPECT_EQ(search.at("sources"), nlohmann::json::array({"b, b"}));
  EXPECT_THAT(contents(scratch.path("tree.csv")), HasSubstr("\nann,1,\"b, b\"\n"));
  EXPECT_THAT(run({"bfs", graph, "--source", "Ann"}).err, HasSubstr("case counts"));

  for (const char* name : {"p.csv", "p.map", "p.part.2"}) {
    const auto made = json({"partition", graph, "-k", "2", "--out", scratch.path(name)});
    EXPECT_EQ(json({"evaluate", graph, scratch.path(name)}).at("parts"), made.at("parts")) << name;
  }
  const std::string teams = scratch.write("t.csv", "di,x\n\"b, b\",x\nann,y\ncy,y\n");
  EXPECT_EQ(json({"evaluate", graph, teams}).at("edge_cut"), 3);
}

TEST_P(ReadingCommands, AnAttributeIsAPartition) {
  const std::string graph = scratch.write("g.gml", sample_text("g.gml"));
  EXPECT_THAT(run({"info", graph}).out, HasSubstr("attr:team, with 2 parts"));
  EXPECT_EQ(json({"evaluate", graph, "attr:team", "--weights"}).at("edge_cut"), 6);
  EXPECT_THAT(run({"evaluate", graph, "attr:club"}).err, HasSubstr("\"team\""));
}

TEST_P(ReadingCommands, ConvertWritesTheGraphAndSaysWhatItLeavesOut) {
  const std::string graph = scratch.write("g.gexf", sample_text("g.gexf"));
  EXPECT_THAT(run({"convert", graph, scratch.path("g.graph"), "--weights"}).out,
              HasSubstr("--vertices"));
  EXPECT_EQ(contents(scratch.path("g.graph")), "4 3 001\n2 5\n1 5 3 6\n2 6 4 7\n3 7\n");
  EXPECT_THAT(json({"convert", graph, "-o", scratch.path("m"), "--to", "mtx", "--vertices",
                    scratch.path("v.csv")})
                  .at("warnings"),
              ElementsAre(HasSubstr("ignored the edges' values")));
  EXPECT_EQ(contents(scratch.path("m")),
            "%%MatrixMarket matrix coordinate pattern symmetric\n4 4 3\n2 1\n3 2\n4 3\n");
  EXPECT_THAT(contents(scratch.path("v.csv")),
              AllOf(HasSubstr("1,1,\"A & B\",1,2,0,"), HasSubstr("\n4,9,,4,3,0,")));
  EXPECT_EQ(run({"convert", graph, scratch.path("g.png")}).status, 2);
  EXPECT_THAT(run({"convert", graph, graph, "--to", "metis"}).err, HasSubstr("own file"));
}

TEST_P(ReadingCommands, BenchTimesEachFileOfAFolder) {
  for (const char* name : {"g.graph", "g.mtx"}) scratch.write(name, sample_text(name));
  const auto loads =
      json({"bench", scratch.path(""), "--only", "load", "--repeat", "1"}).at("loads");
  ASSERT_EQ(loads.size(), 2U);
  EXPECT_EQ(loads[1].at("file_bytes"), sample_text("g.mtx").size());
  // Five offsets and six entries, and the one offset each of the empty `out` and `in`.
  for (const auto& timed : loads)
    EXPECT_EQ(timed.at("csr_bytes"), 7 * sizeof(EdgeId) + 6 * sizeof(VertexId));
}

ON_BOTH_BACKENDS(ReadingCommands);

}  // namespace
}  // namespace wavecut::test
