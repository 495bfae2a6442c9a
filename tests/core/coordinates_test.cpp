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
        {"1 4\n2 5 7\n3 6\n", ":2: this row has more than 2"},
        {"2\n3\n1 1 4\n1 2 5\n3 3 6\n", ":4: vertex 1 already has a position"},
        {"2\n3\n1 1 4\n9 2 5\n3 3 6\n", ":4: the graph has no vertex 9"},
        {"2\n", "0 positions"}}) {
    EXPECT_THAT(error_of([&] { beside("other.txt", text, true); }), HasSubstr(cause));
    const Graph graph = beside("g.xyz", text);
    EXPECT_THAT(graph.coordinates, IsEmpty());
    EXPECT_THAT(graph.notes, Contains(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace wavecut::test
