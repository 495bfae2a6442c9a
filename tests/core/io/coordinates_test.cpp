#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

Graph beside(const std::string& name, const std::string& text, bool by_option = false) {
  const Scratch scratch;
  const std::string path = scratch.write(name, text);
  return load(scratch.write("g.graph", "3 2\n2\n1 3\n2\n"), {.coordinates = by_option ? path : ""});
}

TEST(Coordinates, AllDialectsAgree) {
  for (const auto& [name, text] :
       {std::pair{"g.xyz", "1 4\n2 5\n3 6\n"},
        {"g.xyz", "\xEF\xBB\xBFx,y,z\r\n1,4,0\r\n\r\n2.0,5e0,0\r\n3,6,0"},
        {"g.xyz", "ID;x;y\n2;2;5\n1;1;4\n3;3;6\n"},
        {"g.graph.xyz", "2 2 5\n1 1 4\n3 3 6\n"},
        {"g.xyz", "Places, 2024\ny;size;Node;x\n5,0;9;2;2\n4,0;9;1;1\n6,0;7;3;3\n"},
        {"g.xyz", "\"\",\"Knoten\",\"x\",\"y\"\n1,3,3,6\n2,2,2,5\n3,1,1,4\n"},
        {"g.xyz", "# y x\n4 1\n5 2\n6 3\n"},
        {"g.xyz", "id,pop_x,pop_y,x,y,z_score\n1,7,7,1,4,9\n2,7,7,2,5,9\n3,7,7,3,6,9\n"},
        {"g.xyz", ",0,1\n0,1,4\n1,2,5\n2,3,6\n"},
        {"g.xyz", "1,0 4,0\n2,0 5,0\n3,0 6,0\n"},
        {"g.xyz", "key\tname\tpos_x\tpos_y\n3\t\t3\t6\n1\tA b\t1\t4\n2\tc\t2\t5\n"},
        {"g.xyz", "id,x,y\n1,1,4\n9,0,0\n2,2,5\n3,3,6\n"},
        {"g.xyz", "2\n3\n2\t3 6\n0\t1 4\n1\t2 5\n"},
        {"g.xyz", "3\n3\n1 1 4 0\n2 2 5 0\n3 3 6 0\n"},
        {"g.co", "c roads\np aux sp co 3\nv 3 3 6\nv 1 1 4\nv 2 2 5\n"}}) {
    std::vector<float> values;
    for (const Vec3 p : beside(name, text).coordinates)
      values.insert(values.end(), {p.x, p.y, p.z});
    EXPECT_THAT(values, ElementsAre(1, 4, 0, 2, 5, 0, 3, 6, 0)) << text;
  }
}

TEST(Coordinates, AFileThatDoesNotFitIsRefusedOnlyIfItWasAskedFor) {
  for (const auto& [text, cause] :
       {std::pair{"1 4\n2 5\n", ":2: 2 positions for a graph of 3 vertices"},
        {"1 4\n2 x\n3 6\n", ":2: expected a coordinate"},
        {"1 4\n2 5 7\n3 6\n", ":2: this row has 3 columns"},
        {"2\n3\n1 1 4\n1 2 5\n3 3 6\n", ":4: vertex 1 already has a position"},
        {"2\n3\n1 1 4\n9 2 5\n3 3 6\n", ":4: the graph has no vertex 9"},
        {"2\n", "0 positions"}}) {
    EXPECT_THAT(error_of([&] { beside("other.txt", text, true); }), HasSubstr(cause));
    const Graph graph = beside("g.xyz", text);
    EXPECT_THAT(graph.coordinates, IsEmpty());
    EXPECT_THAT(notes_of(graph), Contains(HasSubstr(cause)));
  }
}

TEST(Coordinates, KeepTheirPrecisionFarFromTheOrigin) {
  const Graph graph =
      beside("g.xyz", "500000.01 4785370.01\n500000.02 4785370.02\n500000.04 4785370.01\n");
  EXPECT_NEAR(graph.coordinates[1].y - graph.coordinates[0].y, 0.01, 1e-6);
  EXPECT_NEAR(graph.coordinates[2].x - graph.coordinates[0].x, 0.03, 1e-6);
  EXPECT_EQ(graph.positions[1], (Position{500000.02, 4785370.02, 0}));
}

TEST(Coordinates, DegreesAreDrawnInTrueProportions) {
  for (const auto& [name, text] :
       {std::pair{"g.xyz", "lat,lon\n59.5,10\n59.5,12\n60.5,12\n"},
        {"g.xyz", "Longitude (deg),Latitude (deg)\n179,-60.5\n-179,-60.5\n-179,-59.5\n"},
        {"g.co",
         "p aux sp co 3\nv 1 -74000000 59500000\nv 2 -72000000 59500000\nv 3 -72000000 "
         "60500000\n"}}) {
    const std::vector<Vec3> points = beside(name, text).coordinates;
    EXPECT_NEAR((points.at(1).x - points[0].x) / (points[2].y - points[1].y), 1, 1e-3) << text;
  }
  EXPECT_THAT(warnings_of(beside("g.xyz", "lat,lon\n120,10\n121,10\n121,11\n")),
              Contains(HasSubstr("swapped")));
}

TEST(Coordinates, OtherColumnsBecomeLabelsAndAttributes) {
  const Graph graph =
      beside("g.xyz", "Label,team,Id,x,y\nc,red,3,3,6\n\"a, \nA\",blue,1,1,4\nb,red,2,2,5\n");
  EXPECT_THAT(graph.labels, ElementsAre("a, \nA", "b", "c"));
  ASSERT_EQ(graph.attributes.size(), 1U);
  EXPECT_THAT(graph.attributes[0].of_vertex, ElementsAre(0, 1, 1));
  const Graph plain = beside("g.xyz", "id,age,height\n1,30,170\n2,30,180\n3,41,175\n");
  EXPECT_THAT(warnings_of(plain), Contains(HasSubstr("--columns")));
}

TEST(Coordinates, ColumnsOverruleTheHeader) {
  const Scratch scratch;
  const Graph graph =
      load(scratch.write("g.edges", "1 2\n"),
           {.coordinates = scratch.write("n.csv", "id,other,x,y,e,n\n1,2,0,0,7,8\n2,1,0,0,5,6\n"),
            .columns = Columns::parse("id=other,x=e,y=6")});
  EXPECT_THAT(graph.positions, ElementsAre(Position{5, 6, 0}, Position{7, 8, 0}));
}

}  // namespace
}  // namespace wavecut::test
