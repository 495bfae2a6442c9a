#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

std::string matrix(const std::string& kind, const std::string& rest) {
  return "%%MatrixMarket matrix " + kind + "\n" + rest;
}

std::string matrix_refusal(const std::string& text) { return refusal("m.mtx", text); }

TEST(MatrixMarket, GeneralIsDirectedFromRowToColumn) {
  const Graph graph =
      load_text("m.mtx", matrix("coordinate real general", "3 3 3\n1 2 .5\n3 2 0\n2 2 1\n"));
  ASSERT_TRUE(graph.directed());
  EXPECT_EQ(graph.out, (Csr{{0, 1, 1, 2}, {1, 1}}));
  EXPECT_EQ(graph.in, (Csr{{0, 0, 2, 2}, {0, 2}}));
  EXPECT_EQ(graph.edges, path_graph(3).edges);
  EXPECT_THAT(notes_of(graph), Contains("dropped 1 self loop"));
}

TEST(MatrixMarket, SymmetricIsUndirectedHoweverItIsSpelled) {
  for (const char* banner :
       {"%%MatrixMarket matrix coordinate pattern symmetric",
        "%MatrixMarket matrix coordinate pattern symmetric ",
        "\xEF\xBB\xBF%%MATRIXMARKET MATRIX COORDINATE PATTERN SKEW-SYMMETRIC"}) {
    const Graph graph =
        load_text("m.txt", std::string(banner) + "\r\n%c\r\n\r\n 3 3 2\r\n2\t1\r\n\r\n3 2");
    EXPECT_FALSE(graph.directed());
    EXPECT_EQ(graph.edges, path_graph(3).edges);
  }
}

TEST(MatrixMarket, RectangularIsBipartite) {
  const Graph graph = load_text("m.mtx", matrix("coordinate pattern general", "1 2 2\n1 1\n1 2\n"));
  EXPECT_EQ(graph.edges, star_graph(3).edges);
  EXPECT_THAT(notes_of(graph), Contains(HasSubstr("bipartite")));
}

TEST(MatrixMarket, ZerosAreEdgesOnlyWhereTheyAreStoredAsEntries) {
  const Graph sparse =
      load_text("m.mtx", matrix("coordinate real symmetric", "3 3 2\n2 1 0.0e+00\n3 2 0.01\n"));
  EXPECT_EQ(sparse.edges, path_graph(3).edges);
  EXPECT_THAT(notes_of(sparse), Contains("took 1 explicit zero for edges"));
  for (const auto& [symmetry, values] : {std::pair{"general", "0\n1\n0\n1\n0\n2\n0\n2\n0\n"},
                                         {"symmetric", "0\n1\n0\n0\n2\n0\n"},
                                         {"skew-symmetric", "1\n0\n2\n"}}) {
    EXPECT_EQ(load_text("m.mtx", matrix(fmt::format("array real {}", symmetry),
                                        fmt::format("3 3\n{}", values)))
                  .edges,
              path_graph(3).edges);
  }
}

TEST(MatrixMarket, TakesCoordinatesFromBeside) {
  const Scratch scratch;
  const std::string path =
      scratch.write("m.mtx", matrix("coordinate pattern symmetric", "2 2 1\n2 1\n"));
  scratch.write("m_coord.mtx", matrix("array real general", "2 2\n1\n-.5\n3\n4e1\n"));
  const Graph graph = load(path);
  ASSERT_EQ(graph.coordinates.size(), 2U);
  EXPECT_EQ(graph.coordinates[1].x, -0.5F);
  EXPECT_EQ(graph.coordinates[1].y, 40);

  scratch.write("m_coord.mtx", matrix("array real general", "3 2\n1\n2\n3\n4\n5\n6\n"));
  EXPECT_THAT(error_of([&] { load(path); }), HasSubstr("m_coord.mtx:2: the array is 3 by 2"));
  scratch.write("m_coord.mtx", matrix("array real general", "2 2\n1\nnan\n3\n4\n"));
  EXPECT_THAT(error_of([&] { load(path); }), HasSubstr("m_coord.mtx:4: expected a coordinate"));
}

TEST(MatrixMarket, ZeroBasedNeedsItsOption) {
  const std::string text = matrix("coordinate pattern symmetric", "3 3 2\n2 1\n1 0\n");
  EXPECT_THAT(matrix_refusal(text),
              HasSubstr("m.mtx:4: id 0 is outside 1..3; the file looks zero-based"));
  const Graph graph = load_text("m.mtx", text, {.zero_based = true});
  EXPECT_EQ(graph.edges, path_graph(3).edges);
  EXPECT_EQ(graph.ids[0], "0");
}

TEST(MatrixMarket, NamesLineAndCause) {
  const std::string kind = "coordinate pattern general";
  EXPECT_THAT(matrix_refusal(matrix(kind, "3 3 5\n1 2\n")),
              HasSubstr(":3: 5 entries declared, 1 found"));
  EXPECT_THAT(matrix_refusal(matrix(kind, "3 3 1\n1\n")), HasSubstr(":3: expected a vertex id"));
  EXPECT_THAT(matrix_refusal(matrix(kind, "9999999999 9999999999 1\n1 2\n")),
              HasSubstr("more than the limit"));
  EXPECT_THAT(matrix_refusal(matrix(kind, "3 3 999999999999999\n1 2\n")), HasSubstr("do not fit"));
  EXPECT_THAT(matrix_refusal(matrix("array real general", "1 1\n1\n")), HasSubstr("dense array"));
  EXPECT_THAT(matrix_refusal("3 3 1\n1 2\n"), HasSubstr(":1: expected a %%MatrixMarket banner"));
}

TEST(MatrixMarket, ReportsTheFirstFaultOfAFileReadInPieces) {
  constexpr int kLines = 600000;
  std::string body = fmt::format("9 9 {}\n", kLines);
  for (int i = 0; i < kLines; ++i) body += i == 300000 || i == 590000 ? "1 x\n" : "1 2\n";
  EXPECT_THAT(matrix_refusal(matrix("coordinate pattern general", body)), HasSubstr(":300003:"));
}

}  // namespace
}  // namespace wavecut::test
