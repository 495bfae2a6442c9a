#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

std::string refusal(const std::string& text, const std::string& name = "e.txt") {
  return error_of([&] { load_text(name, text); });
}

TEST(EdgeList, KeepsSparse64BitIds) {
  const Graph graph = load_text("e.txt", "18446744073709551615 7\n7 9007199254740993\n");
  EXPECT_EQ(graph.ids[1], 9007199254740993U);
  EXPECT_EQ(graph.ids.parse("18446744073709551615"), 2U);
  EXPECT_EQ(graph.out, (Csr{{0, 1, 1, 2}, {1, 0}}));
  EXPECT_THAT(error_of([&] { std::ignore = graph.ids.parse("8"); }), HasSubstr("no vertex '8'"));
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
  EXPECT_THAT(refusal("1 2\n3\n"), HasSubstr("e.txt:2: expected a second vertex id"));
  EXPECT_THAT(refusal("1 2\n-3 4\n"), HasSubstr(":2: expected a vertex id"));
  EXPECT_THAT(refusal("1,000 2,000\n"), HasSubstr(":1:"));
  EXPECT_THAT(refusal("1.000 2.000\n"), HasSubstr(":1:"));
  EXPECT_THAT(refusal("ann bob\nbob cy\n"), HasSubstr("whole numbers"));
  EXPECT_THAT(refusal("5 4\n2 3 4 5\n1\n1\n1\n1\n"), HasSubstr("--format metis"));
  EXPECT_THAT(refusal("1 2 3 4\n2 1\n"), HasSubstr(":2: 2 columns, but the first row has 4"));
  EXPECT_THAT(refusal("0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n"), HasSubstr("adjacency matrix"));
  EXPECT_THAT(refusal("1,2\n#N/A,3\n"), HasSubstr(":2: expected a vertex id"));
  EXPECT_THAT(refusal("Source,Target\nabout 1,2\n3,4\n"), HasSubstr(":2: expected a vertex id"));
  EXPECT_THAT(refusal("# nothing\n"), HasSubstr("no edges"));
  EXPECT_THAT(refusal(std::string("1\0 \0002\0", 6)), HasSubstr("not UTF-8 text"));
  EXPECT_THAT(refusal("3\n1 2 3\n", "m.mesh"), HasSubstr("not .mesh files"));
  EXPECT_THAT(error_of([] { load("/no/such/file"); }), HasSubstr("/no/such/file: cannot be read"));
}

TEST(Readers, DamagedFilesAreReadOrRefusedWithALine) {
  const std::vector<std::pair<std::string, std::string>> samples{
      {"g.graph", "3 2 011 1\n1 2 5\n2 1 5 3 6\n3 2 6\n"},
      {"m.mtx", "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 1\n3 1 2\n"},
      {"e.csv", "Source,Target,Type\n1,2,Directed\n\"2\",3,Undirected\n"}};
  for_random_seeds([&](std::uint64_t seed) {
    Random random(seed);
    for (auto [name, text] : samples) {
      const std::string_view alphabet = "0129 \n\r,\"%-.e";
      for (int i = 0; i < 3; ++i)
        text[random.below(text.size())] = alphabet[random.below(alphabet.size())];
      text.resize(text.size() - random.below(4));
      EXPECT_THAT(refusal(text, name),
                  testing::AnyOf("no error", testing::ContainsRegex(name + ":[1-9]: ")))
          << text;
    }
  });
}

}  // namespace
}  // namespace wavecut::test
