#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

TEST(Dimacs, ReadsArcsAndEdgesWhateverTheName) {
  const Graph arcs = load_text(
      "g.txt", "c streets\r\n\r\nP SP 4 4\r\na 1 2 70\r\nc more\r\n A 2 3 1\r\na 2 3 5\r\na 4 3 9");
  EXPECT_EQ(arcs.out, graph_of(4, {{0, 1}, {1, 2}, {3, 2}}, EdgeKind::kDirected).out);
  EXPECT_THAT(notes_of(arcs),
              AllOf(Contains(HasSubstr("lengths")), Contains("merged 1 duplicate edge")));
  const Graph edges = load_text("g.col", "p edge 3 2\ne 1 2\ne 3 2\n");
  EXPECT_EQ(edges.edges, path_graph(3).edges);
  EXPECT_FALSE(edges.directed());
  EXPECT_EQ(load_text("g.gr", "p sp 2 1\na 0 1 5\n", {.zero_based = true}).ids[0], "0");
}

TEST(Dimacs, RefusesWithLineAndCause) {
  EXPECT_THAT(refusal("g.gr", "a 1 2 3\n"), HasSubstr(":1: expected the line 'p sp"));
  EXPECT_THAT(refusal("g.gr", "p sp 2 2\na 1 2 3\n"), HasSubstr(":2: 2 arcs declared, 1 found"));
  EXPECT_THAT(refusal("g.gr", "p sp 2 1\na 0 1 3\n"),
              AllOf(HasSubstr(":2:"), HasSubstr("--zero-based")));
  EXPECT_THAT(refusal("g.gr", "p sp 2 1\nv 1 2 3\n"), HasSubstr(":2: expected an arc"));
  EXPECT_THAT(refusal("g.gr", "p sp 9 99999999999999\n"), HasSubstr("do not fit"));
}

TEST(Scotch, ReadsEveryFlagAndAnyLineBreaks) {
  for (const char* text : {"0\n3 4\n0 000\n1 1\n2 0 2\n1 1\n", "0 3 4 1 000 1 2 2\n1 3 1 2",
                           "0\n3\t4\n1\t011\n7 1 5 2\n7 2 5 1 6 3\n7 1 6 2\n",
                           "0\n3 4\n0 100\n90 1 20\n10 1 20\n20 2 90 10\n"}) {
    const Graph graph = load_text("g.grf", text);
    EXPECT_EQ(graph.edges, path_graph(3).edges) << text;
    EXPECT_FALSE(graph.directed());
  }
  EXPECT_EQ(load_text("g.grf", "0\n2 2\n0 100\n90 1 20\n20 1 90\n").ids[1], "90");
}

TEST(Scotch, RefusesWithLineAndCause) {
  constexpr const char* kOneWay = "0\n3 3\n0 000\n1 1\n2 0 2\n0\n";
  EXPECT_THAT(refusal("g.grf", kOneWay),
              HasSubstr(":5: 1 lists 2 but 2 does not list 1; --symmetrize"));
  const Graph completed = load_text("g.grf", kOneWay, {.symmetrize = true});
  EXPECT_FALSE(completed.directed());
  EXPECT_THAT(notes_of(completed), Contains("completed 1 one-way edge"));
  EXPECT_THAT(refusal("g.grf", "0\n2 2\n0 000\n1 1\n1 5\n"), HasSubstr(":5: there is no vertex 5"));
  EXPECT_THAT(refusal("g.grf", "0\n2 2\n0 000\n1 1\n1\n"), HasSubstr("ends where a neighbour"));
  EXPECT_THAT(refusal("g.grf", "0\n2 2\n0 000\n1 1\n1 0\n0\n"), HasSubstr(":6: more follows"));
  EXPECT_THAT(refusal("g.grf", "0\n2 0\n0 100\n4 0\n4 0\n"),
              HasSubstr(":5: label 4 is given twice"));
  EXPECT_THAT(refusal("g.grf", "0\n9000000 0\n0 000\n"), HasSubstr("too short"));
}

}  // namespace
}  // namespace wavecut::test
