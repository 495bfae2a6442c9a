#include "tests/support/samples.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

template <class T>
std::string bytes(std::initializer_list<T> values) {
  return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

TEST(Mesh, GivesCellsAtTheirCentresOrNodesAtTheirPoints) {
  for (const std::string name : {"old.msh", "new.msh", "g.su2", "g.off", "g.obj"}) {
    SCOPED_TRACE(name);
    const Graph dual = load_text(name, sample_text(name));
    EXPECT_EQ(dual.ids[0], "1");
    EXPECT_EQ(dual.coordinates.at(3).x, 5);
    EXPECT_EQ(dual.coordinates.at(3).y, 2);
    const Graph nodal = load_text(name, sample_text(name), {.nodal = true});
    EXPECT_EQ(nodal.edges,
              graph_of(6, {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 4}, {3, 5}, {4, 5}})
                  .edges);
    EXPECT_EQ(nodal.coordinates.at(5).x, 6);
  }
  for (const char* name : {"old.msh", "g.obj"})
    EXPECT_EQ(load_text(name, sample_text(name)).attributes.at(0).values.size(), 2U);
}

TEST(Mesh, JoinsMixedVolumesByTheirFacesOnly) {
  // A hexahedron, a pyramid on top, a prism at its side, and a tetrahedron on the pyramid.
  std::string text =
      "NDIME=3\nNELEM=4\n12 0 1 2 3 4 5 6 7\n14 4 5 6 7 8\n13 1 5 9 2 6 10\n10 5 6 8 "
      "11\nNPOIN=12\n";
  for (int i = 0; i < 12; ++i) text += fmt::format("{} 0 0\n", i);
  EXPECT_EQ(load_text("m.su2", text).edges, graph_of(4, {{0, 1}, {0, 2}, {1, 3}}).edges);
  EXPECT_EQ(load_text("m.su2", text, {.nodal = true}).edge_count(), 12U + 4 + 5 + 3);
}

TEST(Mesh, PolygonsThatShareOnlyCornersAreApart) {
  std::string points;
  for (int i = 0; i < 6; ++i) points += "v 0 0 0\n";
  EXPECT_EQ(load_text("m.obj", points + "f 1 2 3 4\nf 1 5 3 6\n").edge_count(), 0U);
}

TEST(Mesh, AFanIsReadAndABookIsRefused) {
  constexpr int kPages = 3000;
  std::string fan = fmt::format("{}\n", kPages);
  std::string book = fan;
  for (int i = 0; i < kPages; ++i) {
    fan += fmt::format("1 {} {}\n", i + 2, i + 3);
    book += fmt::format("1 2 {}\n", i + 3);
  }
  EXPECT_EQ(load_text("m.mesh", fan).edges, path_graph(kPages).edges);
  EXPECT_THAT(refusal("m.mesh", book), HasSubstr("--nodal"));
}

TEST(Mesh, TellsMetissTetrahedraFromItsQuadrangles) {
  EXPECT_EQ(load_text("m.mesh", "3\n1 2 3 4\n2 3 4 5\n4 5 6 7\n").edges,
            graph_of(3, {{0, 1}}).edges);
  EXPECT_EQ(load_text("m.mesh", "2\n1 2 3 4\n3 4 5 6\n").edge_count(), 1U);
  EXPECT_EQ(load_text("m.mesh", "2 2\n1 2 3 4\n3 4 5 6\n").edge_count(), 0U);
  EXPECT_THAT(load_text("m.mesh", "2 1\n7 1 2 3\n9 2 3 4\n").vertex_weights, ElementsAre(7, 9));
}

TEST(Mesh, ReadsGmshsBinaryFiles) {
  const auto file = [](const char* version, const std::string& nodes, const std::string& elements) {
    return fmt::format(
        "$MeshFormat\n{} 1 "
        "8\n{}\n$EndMeshFormat\n$Nodes\n{}\n$EndNodes\n$Elements\n{}\n$EndElements\n",
        version, bytes({1}), nodes, elements);
  };
  std::string old_nodes = "4\n";
  std::string points;
  for (int i = 1; i <= 4; ++i) {
    old_nodes += bytes({i}) + bytes<double>({1.0 * i, 0, 0});
    points += bytes<double>({1.0 * i, 0, 0});
  }
  using Wide = std::uint64_t;
  for (const std::string& text :
       {file("2.2", old_nodes, "2\n" + bytes({2, 2, 1, 1, 9, 1, 2, 3, 2, 9, 2, 3, 4})),
        file("4.1",
             bytes<Wide>({1, 4, 1, 4}) + bytes({2, 1, 0}) + bytes<Wide>({4, 1, 2, 3, 4}) + points,
             bytes<Wide>({1, 2, 1, 2}) + bytes({2, 1, 2}) +
                 bytes<Wide>({2, 1, 1, 2, 3, 2, 2, 3, 4}))}) {
    const Graph graph = load_text("m.msh", text);
    EXPECT_EQ(graph.edges, path_graph(2).edges);
    EXPECT_EQ(graph.coordinates.at(1).x, 3);
    EXPECT_THAT(refusal("m.msh", text.substr(0, text.size() - 20)), HasSubstr("the file ends"));
  }
}

// Two tetrahedra on one triangle.
TEST(Mesh, ReadsAnOpenFoamCaseInAsciiAndBinary) {
  const Scratch scratch;
  std::filesystem::create_directories(scratch.path("constant/polyMesh"));
  const auto write = [&](const std::string& name, const char* format, const char* kind,
                         const std::string& body) {
    scratch.write("constant/polyMesh/" + name,
                  fmt::format("/* a case */\nFoamFile {{ format {}; class {}; }}\n// list\n{}\n",
                              format, kind, body));
  };
  const auto check = [&] {
    scratch.write("case.foam", "");
    for (const char* place : {"", "constant/polyMesh", "constant/polyMesh/owner", "case.foam"}) {
      const Graph graph = load(scratch.path(place));
      EXPECT_EQ(graph.edges, path_graph(2).edges) << place;
      EXPECT_EQ(graph.ids[0], "0");
      EXPECT_EQ(graph.coordinates.at(1).z, -2);
    }
    EXPECT_EQ(load(scratch.path(""), {.nodal = true}).edge_count(), 9U);
  };
  write("points", "ascii", "vectorField", "5((0 0 0) (1 0 0) (0 1 0) (0 0 4) (0 0 -8))");
  write("faces", "ascii", "faceList",
        "7(3(0 1 2) 3(0 1 3) 3(1 2 3) 3(2 0 3) 3(0 1 4) 3(1 2 4) 3(2 0 4))");
  write("owner", "ascii", "labelList", "7(0 0 0 0 1 1 1)");
  write("neighbour", "ascii", "labelList", "7(1 -1 -1 -1 -1 -1 -1)");
  check();
  write("points", "binary", "vectorField",
        "5\n(" + bytes<double>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 4, 0, 0, -8}) + ")");
  write("faces", "binary", "faceCompactList",
        "8\n(" + bytes({0, 3, 6, 9, 12, 15, 18, 21}) + ")\n21\n(" +
            bytes({0, 1, 2, 0, 1, 3, 1, 2, 3, 2, 0, 3, 0, 1, 4, 1, 2, 4, 2, 0, 4}) + ")");
  write("owner", "binary; arch \"LSB;label=64\"", "labelList",
        "7\n(" + bytes<std::int64_t>({0, 0, 0, 0, 1, 1, 1}) + ")");
  write("neighbour", "binary", "labelList", "1\n(" + bytes({1}) + ")");
  check();

  const auto problem = [&] { return error_of([&] { load(scratch.path("")); }); };
  write("owner", "ascii", "labelList", "7(0 0 0)");
  EXPECT_THAT(problem(), HasSubstr("owner:4: 7 labels declared, 3 found"));
  write("owner", "ascii", "labelList", "99999999999{0}");
  EXPECT_THAT(problem(), HasSubstr("too many"));
  std::filesystem::remove(scratch.path("constant/polyMesh/points"));
  EXPECT_THAT(problem(), HasSubstr("lacks its file 'points'"));
}

TEST(Mesh, NamesLineAndCause) {
  EXPECT_THAT(refusal("m.mesh", "2\n1 2 3\n"), HasSubstr(":2: 2 elements declared, 1 found"));
  EXPECT_THAT(refusal("m.mesh", "1\n0 1 2\n"), HasSubstr("--zero-based"));
  EXPECT_THAT(refusal("m.mesh", "MeshVersionFormatted 2\n"), HasSubstr("Medit"));
  EXPECT_THAT(refusal("m.msh", "$MeshFormat\n4 0 8\n"), HasSubstr(":2: this is version 4"));
  EXPECT_THAT(refusal("m.off", "OFF\n3 1 0\n0 0 0\n0 1 0\n1 0 0\n3 1 2 3\n"),
              HasSubstr(":6: id 3 is outside 0..2"));
  EXPECT_THAT(refusal("m.off", "OFF\n3 1 0\n0 0 0\n0 nan 0\n"),
              HasSubstr(":4: expected a coordinate"));
  EXPECT_THAT(refusal("m.obj", "v 0 0 0\nf 1 1 -2\n"), HasSubstr(":2: id -2 counts back"));
  EXPECT_THAT(refusal("m.obj", "v 0 0 0\n"), HasSubstr("no cells"));
}

}  // namespace
}  // namespace wavecut::test
