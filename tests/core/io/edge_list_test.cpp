#include <set>

#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

std::string list_refusal(const std::string& text, const std::string& name = "e.txt") {
  return refusal(name, text);
}

TEST(EdgeList, KeepsSparse64BitIds) {
  const Graph graph = load_text("e.txt", "18446744073709551615 7\n7 9007199254740993\n");
  EXPECT_EQ(graph.ids[1], "9007199254740993");
  EXPECT_EQ(find_vertex(graph, "18446744073709551615"), 2U);
  EXPECT_EQ(graph.out, (Csr{{0, 1, 1, 2}, {1, 0}}));
  EXPECT_THAT(error_of([&] { find_vertex(graph, "8"); }), HasSubstr("no vertex '8'"));
}

TEST(EdgeList, GivesOneResultHoweverItWasSaved) {
  const Csr clean = load_text("e.txt", "1 2\n3 2\n").out;
  for (const char* text :
       {"1,2\n3,2", "1;2\r\n;\r\n3;2\r\n", "\xEF\xBB\xBFSource,Target\n1,2\n3,2\n",
        "# c\n\n 1\t2 # why\n3\t2\n", "\"1\",\"2\"\n\"3\",\"2\"\n",
        "My graph\n\nfrom to\n1 2\n3 2\n", "1 2 0,5\n3 2 1,5\n", "1.0 2.0\n3e0 2\n",
        "Target,Weight,Source\n2,9,1\n2,9,3\n", ",a,b\n0,1,2\n1,3,2\n", "1, 2\r3, 2\r"}) {
    EXPECT_EQ(load_text("e.txt", text).out, clean) << text;
  }
}

TEST(EdgeList, TellsEmptyCellsFromTabsThatAlign) {
  const Graph clean = load_text("e.txt", "5 7\n9 7\n");
  for (const char* text :
       {"\tsource\ttarget\n0\t5\t7\n1\t9\t7\n",  // pandas
        "\t0\t1\r\n0\t5\t7\r\n1\t9\t7\r\n", "Title\nLabel\tSource\tTarget\n\t5\t7\nx\t9\t7\n",
        "Id\tLabel\tSource\tTarget\tNote\n1\t\t5\t7\t\n2\t\t9\t7\tx\n",
        "\tsource\ttarget\n\t5\t7\n\t9\t7\n", "5\t\t7\n9\t\t7\n",
        "source\ttarget\n5\t\t7\n\t9\t7\t\n"}) {
    const Graph graph = load_text("e.tsv", text);
    EXPECT_EQ(graph.out, clean.out) << text;
    EXPECT_EQ(graph.ids[2], "9") << text;
    EXPECT_FALSE(graph.ids.named()) << text;
  }
  const char* gephi = "Source\tTarget\tLabel\tWeight\n1\t2\t\t4\n2\t3\tx\t6\n";
  EXPECT_THAT(load_text("e.tsv", gephi, {.weights = true}).edge_weights, ElementsAre(4, 4, 6, 6));
  EXPECT_THAT(list_refusal("Source\tTarget\tWeight\n1\t2\t3\n\t2\t3\n"),
              HasSubstr(":3: expected a vertex id"));
}

TEST(EdgeList, IsDirectedUnlessSomethingSaysOtherwise) {
  EXPECT_TRUE(load_text("e.txt", "1 2\n").directed());
  EXPECT_FALSE(load_text("e.txt", "1 2\n2 1\n").directed());
  EXPECT_FALSE(load_text("e.edges", "1 2\n").directed());
  EXPECT_FALSE(load_text("out.e", "% sym unweighted\n1 2\n").directed());
  EXPECT_FALSE(load_text("e.txt", "# Undirected graph: e\n1 2\n").directed());
  EXPECT_FALSE(load_text("e.csv", "Source,Target,Type\n1,2,Undirected\n").directed());
  EXPECT_EQ(
      load_text("e.csv", "Source,Target,Type\n1,2,Undirected\n2,3,Directed\n").out.entry_count(),
      3U);
}

TEST(EdgeList, SkipsALineOfCountsOnlyIfBothFit) {
  std::string edges;
  for (int v = 100; v < 120; ++v) edges += fmt::format("{} {}\n", v, v + 1);
  EXPECT_EQ(load_text("e.txt", "21 20\n" + edges).vertex_count(), 21U);
  EXPECT_EQ(load_text("e.txt", "22 20\n" + edges).vertex_count(), 23U);
}

TEST(EdgeList, FindsItsColumnsByTheirFirstWord) {
  const Graph graph = load_text("e.csv", "id,source_id,target_id\n70,1,2\n71,2,3\n");
  EXPECT_EQ(graph.vertex_count(), 3U);
  EXPECT_THAT(graph.out.neighbours(1), ElementsAre(2));
}

TEST(EdgeList, NamesLineAndCause) {
  EXPECT_THAT(list_refusal("1 2\n3\n"), HasSubstr("e.txt:2: expected a second vertex id"));
  EXPECT_THAT(list_refusal("1 2\n-3 4\n"), HasSubstr(":2: expected a vertex id"));
  EXPECT_THAT(list_refusal("1,000 2,000\n"), HasSubstr(":1:"));
  EXPECT_THAT(list_refusal("1.000 2.000\n"), HasSubstr(":1:"));
  EXPECT_THAT(list_refusal("1 2\nann bob\n"), AllOf(HasSubstr(":2:"), HasSubstr("--names")));
  EXPECT_THAT(list_refusal("5 9\n2 3 4 5\n1\n1\n1\n1\n"), HasSubstr("--format metis"));
  EXPECT_THAT(list_refusal("1 2 3 4\n1 3\n"), HasSubstr(":2: 2 columns, but the first row has 4"));
  EXPECT_THAT(list_refusal("1,2\n#N/A,3\n"), HasSubstr(":2: expected a vertex id"));
  EXPECT_THAT(list_refusal("Source,Target\nabout 1,2\n3,4\n"),
              HasSubstr(":2: expected a vertex id"));
  EXPECT_THAT(list_refusal("# nothing\n"), HasSubstr("no edges"));
  EXPECT_THAT(list_refusal(std::string("1\0 \0002\0", 6)), HasSubstr("not UTF-8 text"));
  EXPECT_THAT(list_refusal("a,b\n", "m.xlsx"), HasSubstr("save the sheet as CSV"));
  EXPECT_THAT(error_of([] { load("/no/such/file"); }), HasSubstr("/no/such/file: cannot be read"));
}

TEST(EdgeList, ReadsNamesHoweverTheyWereSaved) {
  for (const char* text :
       {"Ann Lee,李\nann,李\n", "Source;Target\r\nAnn Lee;李\r\n;\r\nann;李",
        "Ann Lee\t李\nann\t李\n", "Friends,,\nwho,whom,times\nAnn Lee,李,1\nann,李,2\n",
        "Node 1,Node 2\nAnn Lee, 李\nann, 李\n", "\"Ann Lee\" 李 {}\nann 李 {'a': 1}\n",
        ",x,y\n0,Ann Lee,李\n1,ann,李\n",
        "Our friends\n\nto,note,from\n李,\"one, \"\"two\"\"\n\n#three\",Ann Lee\n李,,ann\n"}) {
    SCOPED_TRACE(text);
    const Graph graph = load_text("e.csv", text);
    EXPECT_EQ(graph.out, (Csr{{0, 1, 1, 2}, {1, 1}}));
    EXPECT_THAT(ids_of(graph), ElementsAre("Ann Lee", "李", "ann"));
  }
}

TEST(EdgeList, SaysWhatItGuessedAboutNames) {
  const std::string unsure = "who,whom\nann,bob\n";
  EXPECT_THAT(notes_of(load_text("e.csv", unsure)), Contains(HasSubstr("--header skips it")));
  EXPECT_EQ(load_text("e.csv", unsure, {.header = true}).vertex_count(), 2U);
  EXPECT_EQ(load_text("e.csv", "from,to\nto,be\n", {.no_header = true}).vertex_count(), 3U);
  EXPECT_EQ(load_text("e.csv", "n1,n2\nn3,n4\n").vertex_count(), 4U);
  EXPECT_THAT(ids_of(load_text("e.csv", "007,7\n7,-1\n", {.names = true})),
              ElementsAre("007", "7", "-1"));
  EXPECT_THAT(notes_of(load_text("e.csv", "a,b\n#tag,b\n")),
              Contains(HasSubstr("1 row as comments")));
  EXPECT_THAT(list_refusal("a,b\nLee, Ann,b\na,c\n"), HasSubstr(":2: 3 columns"));
  EXPECT_THAT(list_refusal("a,b\nb,\nb,c\n"), HasSubstr(":2: expected a second vertex id"));
  EXPECT_THAT(list_refusal("a,b\nb,c\n\"b,c\nd,e\n"), HasSubstr(":3: this quote is never closed"));
  EXPECT_THAT(list_refusal("a,b\nZo\xEB,c\n"), AllOf(HasSubstr(":2:"), HasSubstr("not UTF-8")));
  EXPECT_THAT(list_refusal("digraph G {\na -> b\n}\n"), HasSubstr("DOT"));
}

TEST(EdgeList, WarnsOfNamesThatLookAlike) {
  for (const char* twin : {"zoë", "Zoë.", "Ｚoë", "Zoe\u0308", "Zoë\u00A0"})
    EXPECT_THAT(warnings_of(load_text("e.csv", fmt::format("Zoë,b\nb,{}\n", twin))),
                ElementsAre(HasSubstr("look alike")))
        << twin;
}

TEST(EdgeList, PassesOverAColumnOfRowNumbers) {
  for (const char* text : {"\"from\" \"to\"\n\"1\" 10 20\n\"2\" 20 30\n",
                           ",0,1\n0,10,20\n1,20,30\n", "edge_id,u,v\n1,10,20\n2,20,30\n"})
    EXPECT_THAT(ids_of(load_text("e.txt", text)), ElementsAre("10", "20", "30")) << text;
  for (const char* text :
       {"a,b,NA\nb,c,2\nc,d,3\n", "a,b,\nb,c,2\nc,d,3\n", "4 3\n1 2 7\n2 3 7\n3 4 7\n"})
    EXPECT_EQ(load_text("e.txt", text).edges, path_graph(4).edges) << text;
  for (const char* text : {"Ann Lee E1 {}\nBo Li E1 {}\n", "(0, 0) (1, 0) {}\n(0, 0) (0, 1) {}\n",
                           "Id,Label,class\n1,a,0\n"})
    EXPECT_THAT(list_refusal(text), testing::ContainsRegex("e.txt:[12]: ")) << text;
}

TEST(EdgeList, NotesAFileThatIsCutShort) {
  for (const char* text : {"# Nodes: 5 Edges: 6\n0 1\n1 2\n", "% sym\n% 6 5 5\n1 2\n2 3\n"})
    EXPECT_THAT(notes_of(load_text("e.txt", text)), Contains(HasSubstr("cut short")));
  EXPECT_THAT(notes_of(load_text("e.txt", "50 200\n1 2\n2 3\n")), Contains(HasSubstr("--header")));
}

TEST(EdgeList, SeparatesTheSidesOfKonectsBipartiteGraphs) {
  const Graph graph = load_text("out.b", "% bip unweighted\n1 1\n2 1\n");
  EXPECT_EQ(graph.edges, graph_of(3, {{0, 2}, {1, 2}}).edges);
  EXPECT_FALSE(graph.directed());
}

TEST(EdgeList, NumbersIdsOfAnySpreadAcrossPieces) {
  for (const int bits : {12, 31, 64}) {
    Random random(bits);
    std::vector<std::uint64_t> pool(3000);
    for (std::uint64_t& id : pool) id = random.next() >> (64 - bits);
    std::string text;
    std::set<std::pair<std::uint64_t, std::uint64_t>> arcs;
    while (text.size() < 1100000) {
      const std::pair arc(pool[random.below(3000)], pool[random.below(3000)]);
      text += fmt::format("{:20} {:20}\n", arc.first, arc.second);
      if (arc.first != arc.second) arcs.insert(arc);
    }
    const Graph graph = load_text("e.txt", text);
    std::vector<std::pair<std::uint64_t, std::uint64_t>> read;
    for (VertexId u = 0; u < graph.vertex_count(); ++u) {
      for (const VertexId v : graph.out.neighbours(u))
        read.emplace_back(graph.ids.number(u), graph.ids.number(v));
    }
    EXPECT_TRUE(std::ranges::equal(read, arcs)) << bits;
  }
}

}  // namespace
}  // namespace wavecut::test
