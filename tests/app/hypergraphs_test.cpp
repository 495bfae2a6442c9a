#include <set>

#include <fmt/ranges.h>

#include "core/random.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

using Hypergraphs = CommandTest;

TEST_P(Hypergraphs, AreScoredByTheirNetsInBothFormats) {
  for_random_seeds([&](std::uint64_t seed) {
    Random random(seed);
    const VertexId n = 3 + random.below(40);
    std::vector<PartId> parts(n);
    for (VertexId v = 0; v < n; ++v) parts[v] = v < 3 ? v : random.below(3);
    const VertexId nets = 1 + random.below(30);
    std::string hmetis = fmt::format("% a comment\n{} {} 11\n", nets, n);
    std::string patoh;
    std::size_t pins = 0;
    std::pair<WeightSum, WeightSum> expected{};
    for (VertexId net = 0; net < nets; ++net) {
      const Weight weight = 1 + random.below(5);
      std::set<PartId> touched;
      hmetis += std::to_string(weight);
      patoh += std::to_string(weight);
      for (std::uint32_t left = 1 + random.below(net % 4 == 0 ? 30 : 4); left > 0; --left, ++pins) {
        const VertexId v = random.below(n);
        touched.insert(parts[v]);
        hmetis += fmt::format(" {}", v + 1);
        patoh += fmt::format(" {}", v);
      }
      hmetis += "\r\n";
      patoh += '\n';
      expected = {expected.first + (touched.size() > 1 ? weight : 0),
                  expected.second + weight * (touched.size() - 1)};
    }
    const std::vector<int> weights(n, 2);
    for (const std::string& file :
         {scratch.write("h.hgr", hmetis + fmt::format("{}\n", fmt::join(weights, "\n"))),
          scratch.write("h.patoh", fmt::format("0 {} {} {} 3\n{}{}\n", n, nets, pins, patoh,
                                               fmt::join(weights, " ")))}) {
      const auto scores =
          json({"evaluate", file, scratch.write("p", fmt::format("{}\n", fmt::join(parts, "\n")))});
      EXPECT_EQ(scores.at("cut_nets"), expected.first);
      EXPECT_EQ(scores.at("connectivity"), expected.second);
      EXPECT_EQ(scores.at("parts")[0].at("weight"), 2 * std::ranges::count(parts, 0));
    }
  });
}

TEST_P(Hypergraphs, ConnectivityIsWhatAProductSends) {
  // Rows 1 to 3 all need x4, which is sent once. Row 4 needs x1.
  const std::string square = scratch.write(
      "a.mtx", "%%MatrixMarket matrix coordinate pattern general\n4 4 4\n1 4\n2 4\n3 4\n4 1\n");
  const auto scores =
      json({"evaluate", square, scratch.write("p", "0\n0\n0\n1\n"), "--column-nets"});
  EXPECT_EQ(scores.at("connectivity"), 2);
  EXPECT_EQ(scores.at("edge_cut"), 3);
  const auto symmetric = json({"partition", "gen:mesh:n=500", "-k", "5", "--row-nets"});
  EXPECT_EQ(symmetric.at("connectivity"), symmetric.at("comm_volume"));
  const std::string wide = scratch.write(
      "w.mtx", "%%MatrixMarket matrix coordinate pattern general\n2 3 4\n1 1\n1 3\n2 2\n2 3\n");
  for (const auto& [flag, vertices] : {std::pair("--column-nets", 2), {"--row-nets", 3}}) {
    const auto info = json({"info", wide, flag});
    EXPECT_EQ(info.at("vertices"), vertices);
    EXPECT_EQ(info.at("nets"), 5 - vertices);
  }
}

TEST_P(Hypergraphs, ZoltanCutsTheNetsThemselves) {
  // By edges, it is cheapest to cut the pairs; by nets, the one large net.
  std::string text = "6 10 1\n4 1 2 3 4 5 6 7 8 9 10\n";
  for (int v = 1; v <= 9; v += 2) text += fmt::format("3 {} {}\n", v, v + 1);
  const std::string file = scratch.write("h.hgr", text);
  EXPECT_EQ(json({"partition", file, "-k", "2", "--method", "zoltan", "--imbalance", "21%"})
                .at("connectivity"),
            4);
  const auto league =
      json({"sweep", file, "-k", "2", "--over", "method", "--values", "zoltan,random"})
          .at("points");
  EXPECT_LE(league.front().at("connectivity"), league.back().at("connectivity"));
  EXPECT_THAT(json({"convert", file, scratch.path("h.graph")}).at("warnings").dump(),
              HasSubstr("no nets"));
}

TEST_P(Hypergraphs, FaultsAreNamedWithTheirLines) {
  for (const auto& [name, text, cause] :
       std::vector<std::array<const char*, 3>>{{"a.hgr", "2 3\n1 2\n2 4\n", "a.hgr:3"},
                                               {"a.hgr", "3 3\n1 2\n2 3\n", "3 nets"},
                                               {"a.hgr", "1 3\n1 2\n2 3\n", "more lines"},
                                               {"a.hgr", "1 2 10\n1 2\n7\n", "vertex weight"},
                                               {"a.hgr", "1 3 2 4\n1 2\n2 3\n", "--format patoh"},
                                               {"a.patoh", "1 3 2 5\n1 2\n2 3\n", "5 pins"},
                                               {"a.hgr", "1 99999999999\n1 2\n", "a.hgr:1"}})
    EXPECT_THAT(run({"info", scratch.write(name, text)}).err, HasSubstr(cause));
}

TEST_P(Hypergraphs, OnlyCutNetsAreWhiteAlsoInAScene) {
  const std::string file = scratch.write("h.hgr", "3 6\n1 2 3\n4 5 6\n3 4\n");
  const auto white = [&](const char* parts) {
    json({"render", file, "--partition", scratch.write("p", parts), "--no-legend", "--label",
          "none", "--size", "400x300", "-o", scratch.path("h.png"), "--save-scene",
          scratch.path("h.json")});
    json({"render", scratch.path("h.json"), "--no-legend", "--size", "400x300", "-o",
          scratch.path("again.png")});
    EXPECT_TRUE(read_png(scratch.path("h.png")).pixels ==
                read_png(scratch.path("again.png")).pixels);
    return count_near(read_png(scratch.path("h.png")), rgb(palette::kCut), 0.3F);
  };
  EXPECT_EQ(white("0\n0\n0\n0\n0\n0\n"), 0);
  const auto one = white("0\n0\n0\n1\n1\n1\n");
  EXPECT_GT(one, 30);
  EXPECT_GT(white("0\n1\n0\n1\n0\n1\n"), 2 * one);
}

ON_BOTH_BACKENDS(Hypergraphs);

}  // namespace
}  // namespace wavecut::test
