#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

std::string metis_refusal(const std::string& text) { return refusal("g.graph", text); }

TEST(MetisGraph, KeepsNeighboursInFileOrder) {
  const Graph graph = load_text("g.graph", "3 3\n3 2\n1 3\n2 1\n");
  EXPECT_THAT(graph.edges.targets, ElementsAre(2, 1, 0, 2, 1, 0));
  EXPECT_FALSE(graph.directed());
  EXPECT_THAT(notes_of(graph), IsEmpty());
}

TEST(MetisGraph, ReadsEveryFormat) {
  for (int format = 0; format < 8; ++format) {
    const bool sizes = (format & 4) != 0;
    const bool weights = (format & 2) != 0;
    const bool edges = (format & 1) != 0;
    const Graph graph =
        load_text("g.graph",
                  fmt::format("2 1 {:03b} {}\n{} {} 2 {}\n{} {} 1 {}\n", format, weights ? "2" : "",
                              sizes ? "5" : "", weights ? "1 2" : "", edges ? "9" : "",
                              sizes ? "6" : "", weights ? "3 0" : "", edges ? "9" : ""));
    using Weights = std::vector<Weight>;
    EXPECT_EQ(graph.vertex_sizes, (sizes ? Weights{5, 6} : Weights{}));
    EXPECT_EQ(graph.vertex_weights, (weights ? Weights{1, 2, 3, 0} : Weights{}));
    EXPECT_EQ(graph.edge_weights, (edges ? Weights{9, 9} : Weights{}));
    EXPECT_EQ(graph.constraints, weights ? 2U : 1U);
    EXPECT_THAT(graph.edges.targets, ElementsAre(1, 0));
  }
}

TEST(MetisGraph, BlankLineIsAVertexAndACommentIsNot) {
  for (const char* ending : {"\n\n", "\n", "\n\n\n"}) {
    const Graph graph = load_text("g.graph", std::string("4 1\n3\n\n% remark\n1") + ending);
    EXPECT_THAT(graph.edges.offsets, ElementsAre(0, 1, 1, 2, 2));
  }
}

TEST(MetisGraph, IgnoresHowTheFileWasSaved) {
  const Csr clean = load_text("g.graph", "3 2\n2\n1 3\n2\n").edges;
  for (const char* text : {"\xEF\xBB\xBF"
                           "3 2\r\n2\r\n1 3\r\n2",
                           "3 2\r2\r1 3\r2\r", "\n %a\n 3\t2 \n 2\n\t1\t3 \n2\n"}) {
    EXPECT_EQ(load_text("G.GRAPH", text).edges, clean) << text;
  }
}

TEST(MetisGraph, RepairsLoopsAndRepeatsWithNotesAndKeepsZeroWeights) {
  const Graph graph = load_text("g.graph", "3 2 1\n1 7 2 1 2 4\n1 1 1 4 3 0\n2 0\n");
  EXPECT_THAT(graph.edges.targets, ElementsAre(1, 0, 2, 1));
  EXPECT_THAT(graph.edge_weights, ElementsAre(5, 5, 0, 0));
  EXPECT_THAT(notes_of(graph), ElementsAre("dropped 1 self loop", "merged 1 duplicate edge"));
}

TEST(MetisGraph, OneWayEdgesAreRefusedOrCompleted) {
  const std::string text = "3 2 1\n2 4 3 1\n1 2\n\n";
  EXPECT_THAT(metis_refusal(text), AllOf(HasSubstr("g.graph:2: 1 gives its edge to 2 weight 4"),
                                         HasSubstr("--symmetrize")));
  EXPECT_THAT(metis_refusal("3 1\n\n3\n\n"), HasSubstr(":3: 2 lists 3 but 3 does not list 2"));
  const Graph graph = load_text("g.graph", text, {.symmetrize = true});
  EXPECT_THAT(graph.edges.targets, ElementsAre(1, 2, 0, 0));
  EXPECT_THAT(graph.edge_weights, ElementsAre(4, 1, 4, 1));
}

TEST(MetisGraph, IsKnownByItsContent) {
  EXPECT_EQ(load_text("g.txt", "4 3\n2\n1 3\n2 4\n3\n").edges, path_graph(4).edges);
  EXPECT_EQ(load_text("g.txt", "4 5\n2 3 4\n1 3\n1 2 4\n1 3\n").edge_count(), 5U);
  EXPECT_FALSE(load_text("g.txt", "3 3\n2 3\n1 3\n1 2\n").directed());
  EXPECT_TRUE(load_text("g.txt", "3 3\n2 3\n1 3\n2 1\n3 1\n").directed());
}

TEST(Chaco, ReadsNumberedAndContinuedLinesAndFractions) {
  const Graph numbered = load_text("g.graph", "3 2 110\n1 5 2\n2 6 1\n2 3\n3 7 2\n");
  EXPECT_EQ(numbered.edges, path_graph(3).edges);
  EXPECT_THAT(numbered.vertex_weights, ElementsAre(5, 6, 7));
  EXPECT_THAT(numbered.vertex_sizes, IsEmpty());
  EXPECT_THAT(load_text("g.graph", "3 2 1\n2 0.5\n1 0.5 3 2\n2 2\n").edge_weights,
              ElementsAre(250, 250, 1000, 1000));
  EXPECT_THAT(error_of([] { load_text("g.chaco", "3 1 100\n1 2\n3\n"); }),
              HasSubstr(":3: expected vertex 2, found 3"));
  EXPECT_THAT(error_of([] { load_text("g.chaco", "2 1\n\n1\n"); }), HasSubstr(":3: 2 lists 1 but"));
}

TEST(MetisGraph, NamesLineAndCause) {
  EXPECT_THAT(metis_refusal("2 1\n2\n1 x\n"), HasSubstr(":3: expected a vertex id"));
  EXPECT_THAT(metis_refusal("2 1\n3\n1\n"), HasSubstr(":2: id 3 is outside 1..2"));
  EXPECT_THAT(metis_refusal("2 1\n1\n0\n"), HasSubstr("--zero-based"));
  EXPECT_THAT(metis_refusal("2 2\n2\n1\n"), HasSubstr(":1: 2 edges declared, 1 found"));
  EXPECT_THAT(metis_refusal("4 2\n2\n1\n"), HasSubstr(":3: 4 vertices declared, 2 found"));
  EXPECT_THAT(metis_refusal("2 1\n2\n1\n1\n"), HasSubstr(":4: more lines than the 2 vertices"));
  EXPECT_THAT(metis_refusal("2 1 1\n2\n1 1\n"), HasSubstr(":2: expected an edge weight"));
  EXPECT_THAT(metis_refusal("2 1 2\n2\n1\n"), HasSubstr(":1: fmt is 2"));
  EXPECT_THAT(metis_refusal("2 1 1 2\n2 1\n1 1\n"), HasSubstr(":1: ncon is 2"));
  EXPECT_THAT(metis_refusal("1000000 1\n2\n1\n"), HasSubstr(":1: the header declares more than"));
  EXPECT_THAT(metis_refusal("0 0\n"), HasSubstr("no vertices"));
  EXPECT_THAT(metis_refusal(""), HasSubstr(":1: the file is empty"));
}

}  // namespace
}  // namespace wavecut::test
