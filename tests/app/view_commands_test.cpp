#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"
#include "tests/support/samples.hpp"

namespace wavecut::test {
namespace {

using ViewCommands = CommandTest;

TEST_P(ViewCommands, ASavedLayoutIsFoundBesideItsGraph) {
  json({"convert", "gen:grid3d:n=216", scratch.path("g.graph")});
  const auto made = json({"layout", scratch.path("g.graph"), "--out", scratch.path("g.xyz")});
  EXPECT_EQ(made.at("method"), "stress");
  EXPECT_EQ(made.at("dimensions"), 3);
  EXPECT_EQ(
      json({"layout", scratch.path("g.graph"), "--out", scratch.path("again.xyz")}).at("method"),
      "coordinates");
  EXPECT_EQ(contents(scratch.path("again.xyz")), contents(scratch.path("g.xyz")));
  EXPECT_THAT(
      run({"layout", "gen:kron:scale=4", "--method", "coordinates", "-o", scratch.path("k.xyz")})
          .err,
      HasSubstr("no coordinates"));
}

TEST_P(ViewCommands, OrderMeasuresAndWritesAPermutation) {
  const std::string star = scratch.write("s.edges", "5 6\n5 7\n5 8\n");
  const auto orders = json({"order", star}).at("orders");
  ASSERT_EQ(orders.size(), 6U);
  EXPECT_EQ(orders[0].at("fill"), 3);
  EXPECT_EQ(orders[2].at("fill"), 0);
  json({"order", star, "--by", "bfs", "--source", "7", "--out", scratch.path("o.txt")});
  EXPECT_EQ(contents(scratch.path("o.txt")), "7\n5\n6\n8\n");
  json({"order", star, "--by", "bfs", "--source", "7", "--out", scratch.path("o.iperm")});
  EXPECT_EQ(contents(scratch.path("o.iperm")), "1\n2\n0\n3\n");
}

TEST_P(ViewCommands, EveryViewDrawsEvenTheSmallestGraphs) {
  const std::string png = scratch.path("v.png");
  for (const std::string& graph :
       {std::string("gen:grid2d:n=1"), scratch.write("apart.graph", "3 0\n\n\n\n"),
        scratch.write("g.csv", sample_text("g.csv"))}) {
    for (const char* view : {"layout", "rings", "layers", "parts", "matrix"}) {
      EXPECT_EQ(json({"render", graph, "-k", "1", "--view", view, "--size", "120x90", "-o", png})
                    .at("view"),
                view);
      EXPECT_LT(count_near(read_png(png), rgb(palette::kCanvas), 0.02F), 120 * 90 - 10)
          << graph << view;
    }
  }
  EXPECT_EQ(json({"render", "gen:kron:scale=13", "--size", "64x64", "-o", png}).at("view"),
            "rings");
}

TEST_P(ViewCommands, ExplodingLeavesAMatrixAsItIs) {
  const auto draw = [&](const char* share) {
    json({"render", "gen:grid2d:n=36", "-k", "2", "--view", "matrix", "--explode", share, "--size",
          "200x200", "-o", scratch.path("m.png")});
    return count_near(read_png(scratch.path("m.png")), rgb(palette::kCanvas), 0.02F);
  };
  EXPECT_NEAR(draw("0.3"), draw("0"), 20);
}

TEST_P(ViewCommands, BenchPlaysItsScript) {
  const auto drawing = json({"bench", "gen:grid2d:n=25", "--only", "draw", "--size", "32x32"})
                           .at("graphs")
                           .at(0)
                           .at("drawing");
  EXPECT_EQ(drawing.at("layout"), "coordinates");
  EXPECT_EQ(drawing.at("frames").at("pixel_error"), 0);
}

ON_BOTH_BACKENDS(ViewCommands);

}  // namespace
}  // namespace wavecut::test
