// GraphML, GEXF, GML and Pajek.
#include "tests/support/samples.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

std::string graphml(const std::string& body) {
  return "<graphml><graph edgedefault='directed'>\n" + body + "</graph></graphml>";
}

TEST(NodeLinks, KeepLabelsPositionsAndAttributes) {
  for (const std::string name : {"g.graphml", "g.gexf", "g.gml", "g.net"}) {
    SCOPED_TRACE(name);
    const Graph graph = load_text(name, sample_text(name));
    const Attribute& team = graph.attributes.back();
    EXPECT_EQ(team.name, "team");
    EXPECT_THAT(team.values, ElementsAre("blue", "red"));
    EXPECT_THAT(team.of_vertex, ElementsAre(1, 1, 0, 0));
    if (name == "g.graphml") continue;
    EXPECT_EQ(find_vertex(graph, "A & B"), 0U);
    EXPECT_EQ(graph.coordinates.at(3).x, 4);
    EXPECT_EQ(graph.coordinates.at(3).y, 3);
  }
}

TEST(NodeLinks, MixedArcsAndEdgesMakeADirectedGraph) {
  const Csr expected = graph_of(3, {{0, 1}, {1, 2}, {2, 1}}, EdgeKind::kDirected).out;
  for (const auto& [name, text] : std::vector<Sample>{
           {"g.net", "*Vertices 3\n*Arcs\n1 2\n*Edges\n3 2\n"},
           {"g.net", "*vertices 3\n*arcslist\n2 3\n1 2\n3 2\n"},
           {"g.net", "*Vertices 3\n*Matrix\n0 1 0\n0 0 1\n0 1 0\n"},
           {"g.graphml",
            graphml("<node id='a'/><node id='b'/><node id='c'/><edge source='a' target='b'/>"
                    "<edge source='b' target='c' directed='false'/>")},
           {"g.gml",
            "graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] edge [ source 1 target 2 ] "
            "edge [ source 2 target 3 ] edge [ source 3 target 2 ] directed 1 ]"}}) {
    EXPECT_EQ(load_text(name, text).out, expected) << text;
  }
}

TEST(NodeLinks, NoteWhatTheyRepairOrLeaveOut) {
  const Graph graph =
      load_text("g.gml",
                "graph [ node [ id 1 label \"Zo\xEB\" size 0.5 x 1 y 1 ] node [ id 2 label "
                "\"&#233;\" ] edge [ source 1 target 1 ]\n"
                "edge [ source 1 target 2 since 1999 ] edge [ source 2 target 1 ] ]");
  EXPECT_THAT(graph.labels, ElementsAre("Zo�", "é"));
  EXPECT_THAT(graph.attributes.at(0).values, ElementsAre("0.5", "none"));
  for (const char* note :
       {"1 self loop", "1 duplicate edge", "not UTF-8", "since", "node 2 has none"})
    EXPECT_THAT(notes_of(graph), Contains(HasSubstr(note)));
  EXPECT_THAT(notes_of(load_text("g.graphml",
                                 graphml("<node id='a'><graph><node id='b'/></graph></node>"))),
              Contains(HasSubstr("nested")));
}

TEST(NodeLinks, NameLineAndCause) {
  EXPECT_THAT(refusal("g.graphml", graphml("<node id='a'/>\n<edge source='a' target='b'/>")),
              HasSubstr(":3: an edge ends at \"b\""));
  EXPECT_THAT(refusal("g.graphml", graphml("<node id='a'/>\n<node id='a'/>")),
              HasSubstr(":3: node \"a\" is declared twice, first on line 2"));
  EXPECT_THAT(refusal("g.graphml", graphml("<node/>")), HasSubstr(":2: expected a node's id"));
  EXPECT_THAT(refusal("g.graphml", graphml("<hyperedge/>")), HasSubstr(":2: a hyperedge"));
  EXPECT_THAT(refusal("g.graphml", graphml("\n<node id='a'>")),
              HasSubstr(":3: the XML is damaged"));
  EXPECT_THAT(refusal("g.gexf", "<gexf>\n<graph><nodes>"),
              HasSubstr(":2: the file ends inside <nodes>"));
  EXPECT_THAT(refusal("g.gexf", "<!DOCTYPE g [<!ENTITY a 'b'>]><gexf/>"),
              HasSubstr("entity declarations"));
  EXPECT_THAT(refusal("g.gml", "graph [\nnode [ id 1 ]\n"),
              HasSubstr(":2: the file ends where a closing bracket"));
  EXPECT_THAT(refusal("g.gml", "graph [\nedge [ source 1 ] ]"),
              HasSubstr(":2: this edge has no target"));
  EXPECT_THAT(refusal("g.net", "*Vertices 2\n*Edges\n0 1\n"),
              AllOf(HasSubstr(":3:"), HasSubstr("--zero-based")));
  EXPECT_THAT(refusal("g.net", "*Vertices 2\n*Matrix\n0 1\n"), HasSubstr("needs 4 values"));
}

TEST(NodeLinks, RefuseNestingPastTheLimit) {
  std::string lists = "graph [ ";
  std::string elements = "<graphml>";
  for (int depth = 0; depth < 100000; ++depth) {
    lists += "a [ ";
    elements += "<a>";
  }
  EXPECT_THAT(refusal("g.gml", lists), HasSubstr("limit of 200"));
  EXPECT_THAT(refusal("g.graphml", elements), HasSubstr("limit of 200"));
}

}  // namespace
}  // namespace wavecut::test
