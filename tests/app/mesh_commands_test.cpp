// From a case to a decomposition, on the command line.
#include <regex>
#include "core/io/text/base64.hpp"
#include "engine/partitioners/partitioner.hpp"
#include "tests/support/command.hpp"
#include "tests/support/meshes.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

class MeshCommands : public CommandTest {
 protected:
  static std::vector<std::string> kinds_of(const nlohmann::json& result) {
    std::vector<std::string> kinds;
    for (const auto& finding : result.at("findings")) kinds.push_back(finding.at("kind"));
    return kinds;
  }

  [[nodiscard]] std::vector<PartId> parts_of(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"-o", scratch.path("p.part")});
    json(arguments);
    std::istringstream text(contents(scratch.path("p.part")));
    return {std::istream_iterator<PartId>(text), {}};
  }

  [[nodiscard]] Image picture(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "render");
    arguments.insert(arguments.end(),
                     {"-o", scratch.path("p.png"), "--size", "300x300", "--no-legend"});
    json(arguments);
    return read_png(scratch.path("p.png"));
  }

  // Of pixels whose strongest channel is clearly this one.
  static std::ptrdiff_t count_hue(const Image& image, std::uint8_t Pixel::* channel) {
    return std::ranges::count_if(image.pixels, [&](Pixel p) {
      return p.*channel > 70 && p.*channel == std::max({p.r, p.g, p.b}) &&
             p.*channel > 25 + std::min({p.r, p.g, p.b});
    });
  }

  std::string ring = unpack_case(scratch, "ring");
  std::string buried = mesh_file("buried.tar.gz");
  std::string buried_parts = mesh_file("buried.part.3");
};

TEST_P(MeshCommands, EachRankIsAsDecomposeParPrintedIt) {
  const auto expected =
      nlohmann::json::parse(R"([[{"part":1,"cut_weight":4},{"part":2,"cut_weight":8}],
      [{"part":0,"cut_weight":4},{"part":2,"cut_weight":8}], [{"part":0,"cut_weight":8},{"part":1,"cut_weight":8}]])");
  for (const auto& result :
       {json({"evaluate", ring}), json({"evaluate", ring, ring + "/0/cellDist"}),
        json({"evaluate", mesh_file("ring-collated.tar.gz")})}) {
    EXPECT_EQ(result.at("edge_cut"), 20);
    for (int rank = 0; rank < 3; ++rank) {
      EXPECT_EQ(result.at("parts")[rank].at("size"), 16);
      EXPECT_EQ(result.at("parts")[rank].at("links"), expected[rank]);
    }
    EXPECT_THAT(kinds_of(result), ElementsAre("split_baffle"));
  }
  EXPECT_EQ(json({"evaluate", unpack_case(scratch, "multiface")}).at("edge_cut"), 36);
  EXPECT_EQ(json({"evaluate", mesh_file("three_parts_41.msh.gz")}).at("edge_cut"), 11);
  EXPECT_THAT(run({"evaluate", buried}).err, HasSubstr("came with no partition"));
}

TEST_P(MeshCommands, ThePublicCasesAgreeWithOpenFoam) {
  NEEDS_PUBLIC_GRAPHS();
  const auto channel = json({"evaluate", public_graph("channel8")});
  EXPECT_EQ(channel.at("edge_cut"), 428);
  EXPECT_EQ(channel.at("split_parts"), 0);
  const std::string log = contents(public_graph("channel8/decomposePar.txt"));
  const std::regex faces("    Number of processor faces = ([0-9]+)");
  std::size_t rank = 0;
  for (std::sregex_iterator at(log.begin(), log.end(), faces), end; at != end; ++at)
    EXPECT_EQ(channel.at("parts").at(rank++).at("cut_weight"), std::stoi((*at)[1]));
  EXPECT_EQ(rank, 8U);
  const auto fan = json({"info", public_graph("TJunctionFan")});
  EXPECT_EQ(fan.at("components"), 1);
  EXPECT_EQ(fan.at("baffles"), 16);
}

TEST_P(MeshCommands, EveryMethodKeepsZonesAndBafflesTogether) {
  for (const Partitioner* method : partitioners()) {
    SCOPED_TRACE(method->name);
    const PartId k = method->can.only_bisect ? 2 : 3;
    std::vector<std::string> command{"partition",       ring,           "-k",
                                     std::to_string(k), "--method",     std::string(method->name),
                                     "--keep",          "rotor,baffles"};
    if (method->refines()) command.insert(command.end(), {"--start", "random"});
    const auto parts = parts_of(command);
    for (const VertexId cell : {10, 15, 16, 33, 34, 39, 40}) EXPECT_EQ(parts.at(cell), parts.at(9));
    for (const VertexId cell : {1, 7, 25, 31}) EXPECT_EQ(parts.at(cell), parts.at(cell + 1));
    EXPECT_EQ(std::ranges::max(parts), k - 1);
  }
  const auto across = parts_of({"partition", ring, "-k", "2", "--keep", "left"});
  for (VertexId row = 0; row < 48; row += 6)
    EXPECT_THAT((std::array{across.at(row), across.at(row + 5)}), testing::Each(across[0]));
  EXPECT_THAT(run({"partition", ring, "-k", "2", "--keep", "stator"}).err,
              AllOf(HasSubstr("\"stator\""), HasSubstr("rotor")));
  EXPECT_THAT(json({"partition", ring, "-k", "8", "--keep", "rotor"}).at("warnings").dump(),
              HasSubstr("puts 8 cells in one rank"));
  // A zone's name is the user's, even where it is one of our words.
  const std::string renamed = scratch.path("renamed");
  std::filesystem::copy(ring, renamed, std::filesystem::copy_options::recursive);
  std::string zones = contents(renamed + "/constant/polyMesh/cellZones");
  for (std::size_t at = 0; (at = zones.find("rotor")) != std::string::npos;)
    zones.replace(at, 5, "edge");
  scratch.write("renamed/constant/polyMesh/cellZones", zones);
  EXPECT_THAT(json({"partition", renamed, "-k", "8", "--keep", "edge"}).at("warnings").dump(),
              HasSubstr("keeping edge together"));
}

TEST_P(MeshCommands, WeightsComeFromFieldsAndTablesAndTheCellsStay) {
  std::string table = "name,cell,particles\n";
  for (int cell = 47; cell >= 0; --cell)
    table += fmt::format("c,{},{}\n", cell, cell % 6 == 0 ? 5 : 0);
  const std::string sources =
      fmt::format("cost,{}:particles,{}/0/cost", scratch.write("w.csv", table), ring);
  EXPECT_EQ(json({"evaluate", ring, "--vertex-weights", sources}).at("parts")[0].at("weights"),
            nlohmann::json({360, 40, 360}));
  EXPECT_EQ(json({"render", ring, "--vertex-weights", sources, "-k", "2", "-o",
                  scratch.path("w.png"), "--size", "64x64"})
                .at("drawing"),
            "cells");
  EXPECT_THAT(run({"info", ring, "--vertex-weights", "speed"}).err,
              HasSubstr("\"speed\" is neither a file nor a field"));
  EXPECT_THAT(run({"info", ring, "--vertex-weights", scratch.write("few.txt", "1\n2\n")}).err,
              HasSubstr("few.txt:2: 2 weights for"));
}

TEST_P(MeshCommands, NodesMayHaveUnequalCores) {
  for (const char* method : {"metis", "multilevel", "rcb"}) {
    const auto result =
        json({"partition", "gen:grid2d:n=3600", "--cores", "1,4,1", "--method", method});
    std::vector<int> nodes;
    for (const auto& part : result.at("parts")) nodes.push_back(part.at("node"));
    EXPECT_THAT(nodes, ElementsAre(0, 1, 1, 1, 1, 2));
    EXPECT_LE(result.at("balance"), 1.035) << method;
    EXPECT_LT(result.at("cut_between_nodes"), 150) << method;
  }
  EXPECT_EQ(run({"partition", ring, "--cores", "1,2", "--nodes", "3"}).status, 2);
}

TEST_P(MeshCommands, MendJoinsPiecesAndRestoresTheBalance) {
  for_random_seeds([&](std::uint64_t seed) {
    const std::string mesh = fmt::format("gen:mesh:n=900,seed={}", seed % 1000);
    const auto before = parts_of({"partition", mesh, "-k", "7", "--method", "morton"});
    const auto mended = json({"partition", mesh, "--method", "mend", "--start-file",
                              scratch.path("p.part"), "-o", scratch.path("m.part")});
    EXPECT_EQ(mended.at("split_parts"), 0);
    EXPECT_LE(mended.at("balance"), 1.031);
    EXPECT_LT(mended.at("moved_vertices"), before.size() / 2);
    EXPECT_EQ(json({"partition", mesh, "--method", "mend", "--start-file", scratch.path("m.part")})
                  .at("moved_vertices"),
              0);
  });
  EXPECT_EQ(json({"partition", ring, "--method", "mend", "-k", "3"}).at("moved_vertices"), 0);
  EXPECT_EQ(run({"partition", buried, "--method", "mend"}).status, 2);
}

TEST_P(MeshCommands, MendKeepsThePartThatBalancesTwoComponents) {
  std::string edges;
  std::string parts;
  for (int v = 0; v < 90; ++v) {
    if (v != 44 && v != 89) edges += fmt::format("{} {}\n", v, v + 1);
    parts += fmt::format("{}\n", v == 10 ? 2 : v / 30);
  }
  const auto mended = json({"partition", scratch.write("two.edges", edges), "--method", "mend",
                            "--start-file", scratch.write("two.part", parts)});
  EXPECT_EQ(mended.at("balance"), 1);
  EXPECT_EQ(mended.at("moved_vertices"), 1);
}

TEST_P(MeshCommands, ScriptsGetASummaryAStatusAndHalos) {
  const Outcome failed = run({"evaluate", ring, "--summary", "--fail-on", "split,split_baffle",
                              "--halos", scratch.path("h.csv"), "--overlap", "2"});
  EXPECT_EQ(failed.status, 3);
  EXPECT_THAT(failed.err, HasSubstr("4 faces have one side on rank 0 and the other on rank 1"));
  EXPECT_THAT(failed.out,
              AllOf(HasSubstr("Cut faces"), HasSubstr("Ranks"), testing::Not(HasSubstr("Ghosts")),
                    testing::Not(HasSubstr("Vertices"))));
  EXPECT_EQ(run({"evaluate", ring, "--fail-on", "split,empty"}).status, 0);
  EXPECT_EQ(run({"evaluate", ring, "--fail-on", "splat"}).status, 2);
  // Rank 0 has x = 0 and 1. It reaches x = 5 around the ring, and x = 2 only beside the baffle.
  const std::string halos = contents(scratch.path("h.csv"));
  EXPECT_THAT(halos,
              AllOf(testing::StartsWith("part,layer,id,owner\n0,1,5,2\n0,1,11,2\n0,1,14,1\n"),
                    HasSubstr("\n0,2,8,1\n"), testing::Not(HasSubstr("\n0,2,2,"))));
}

TEST_P(MeshCommands, FilesForOpenFoamAndParaViewOpenAgain) {
  const auto made =
      json({"partition", ring, "-k", "4", "-o", ring + "/constant/cellDecomposition", "--vtk",
            scratch.path("r.vtu"), "--vtk-field", "level", "--vtk-field", "cost"});
  EXPECT_EQ(find_attribute(load(scratch.path("r.vtu")).attributes, "cost")->text_at(5), "6");
  EXPECT_THAT(json({"evaluate", ring}).at("warnings").dump(),
              HasSubstr("holds another decomposition"));
  EXPECT_THAT(json({"partition", ring, "-k", "4", "-o", scratch.path("cellDecomposition")})
                  .at("warnings")
                  .dump(),
              HasSubstr("ring/constant/cellDecomposition"));
  json({"evaluate", ring, ring + "/constant/cellDecomposition", "-o", scratch.path("cellDist")});
  EXPECT_THAT(contents(scratch.path("cellDist")), HasSubstr("left\n    {\n        type cyclic;"));
  EXPECT_EQ(json({"evaluate", ring, scratch.path("cellDist")}).at("parts"), made.at("parts"));
  EXPECT_EQ(json({"evaluate", scratch.path("r.vtu"), "attr:part"}).at("parts"), made.at("parts"));
  EXPECT_EQ(find_attribute(load(scratch.path("r.vtu")).attributes, "level")->text_at(5), "1");
}

TEST_P(MeshCommands, NothingOfTheUsersIsOverwrittenOrDropped) {
  EXPECT_THAT(
      run({"partition", ring, "-k", "2", "--csv", ring + "/0/cost", "--vertex-weights", "cost"})
          .err,
      HasSubstr("also being read"));
  EXPECT_THAT(run({"partition", ring, "-k", "2", "--nodal", "-o", ring + "/0/cellDist"}).err,
              HasSubstr("leave out --nodal"));
  EXPECT_THAT(run({"partition", buried, "-k", "2", "--keep", "baffles"}).err,
              HasSubstr("\"baffles\""));
  json({"evaluate", ring, "--vtk", scratch.path("a.vtu")});
  json({"partition", scratch.path("a.vtu"), "-k", "2", "--vtk", scratch.path("b.vtu")});
  EXPECT_EQ(json({"evaluate", scratch.path("b.vtu"), "attr:part_original"}).at("edge_cut"), 20);
}

TEST_P(MeshCommands, AGraphsVtuOpensAsThatGraph) {
  const auto made =
      json({"partition", "gen:grid2d:n=100", "-k", "3", "--vtk", scratch.path("g.vtu")});
  EXPECT_EQ(json({"evaluate", scratch.path("g.vtu")}).at("parts"), made.at("parts"));
}

TEST_P(MeshCommands, TheSolversModelFollowsItsFormula) {
  const auto result = json({"simulate", ring, "--solver", "--cell-time", "1000", "--face-bytes",
                            "1000", "--reductions", "2", "--ranks-per-node", "2", "--node-latency",
                            "1", "--node-bandwidth", "2", "--latency", "10", "--bandwidth", "0.5"});
  // Rank 2 is alone on its node: 16 µs of work, two messages, and 16 faces. Each sum takes 1 + 10
  // µs.
  EXPECT_NEAR(result.at("model_ms"), (16 + 2 * 10 + 16 * 2 + 2 * 11) / 1000.0, 1e-9);
  const auto points = json({"sweep", buried, "--values", "1,27"}).at("points");
  EXPECT_EQ(points[0].at("model_efficiency"), 1);
  EXPECT_LT(points[1].at("model_efficiency"), 0.5);
  EXPECT_EQ(points[1].at("mean_size"), 27);
  EXPECT_GT(points[1].at("halo_ratio"), 1);
}

TEST_P(MeshCommands, TheReportIsOnePageInWhichNamesStayText) {
  const std::string name = scratch.write("<script>alert('x').part", contents(buried_parts));
  const auto result = json({"report", buried, name, "-k", "3", "-o", scratch.path("r.html")});
  EXPECT_EQ(result.at("partitions").size(), 2U);
  const std::string page = contents(scratch.path("r.html"));
  EXPECT_THAT(page, AllOf(HasSubstr("&#60;script&#62;alert"),
                          HasSubstr("Rank 2 is split into 2 pieces"), HasSubstr("is a model"),
                          testing::Not(HasSubstr("<script")), testing::Not(HasSubstr("http:"))));
  int pictures = 0;
  for (std::size_t at = 0; (at = page.find("base64,", at)) != std::string::npos; ++pictures) {
    at += 7;
    EXPECT_GT(
        count_hue(decode_png(must_have(from_base64(page.substr(at, page.find('"', at) - at)))),
                  &Pixel::b),
        1000);
  }
  EXPECT_EQ(pictures, 5);
}

// Of `buried`, rank 0 is blue, rank 1 orange, and rank 2 green and wholly inside.
TEST_P(MeshCommands, WhatIsInsideCanBeSeen) {
  const auto seen = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {buried, "--partition", buried_parts});
    const Image image = picture(options);
    return std::array{count_hue(image, &Pixel::b) > 200, count_hue(image, &Pixel::r) > 200,
                      count_hue(image, &Pixel::g) > 50};
  };
  EXPECT_THAT(seen({}), ElementsAre(true, true, false));
  EXPECT_TRUE(seen({"--part", "2", "--uncover", "pieces"})[2]);
  EXPECT_THAT(seen({"--part", "2", "--isolate", "part"}), ElementsAre(false, false, true));
  EXPECT_THAT(seen({"--part", "2", "--isolate", "faces"}), ElementsAre(true, true, false));
  EXPECT_THAT(seen({"--part", "1", "--isolate", "neighbors"}), ElementsAre(true, true, false));
  EXPECT_GT(count_near(picture({buried, "--partition", buried_parts, "--part", "2", "--isolate",
                                "ghosts", "--depth", "1"}),
                       palette::ghost(0), 0.3F),
            500);
  const Image whole = picture({buried, "--partition", buried_parts});
  const Image apart = picture({buried, "--partition", buried_parts, "--explode", "50%"});
  EXPECT_NEAR(static_cast<double>(count_hue(apart, &Pixel::b)) /
                  static_cast<double>(count_hue(whole, &Pixel::b)),
              0.25, 0.04);
}

TEST_P(MeshCommands, PeriodicLinksAreNotDrawnAcrossThePicture) {
  const std::string joined = mesh_file("periodic_41.msh.gz");
  json({"convert", joined, scratch.path("g.graph"), "--vertices", scratch.path("g.csv")});
  const auto ink = [&](std::vector<std::string> graph) {
    graph.insert(graph.end(), {"--color", "degree", "--no-fill"});
    return 300 * 300 - count_near(picture(graph), rgb(palette::kCanvas), 0.03F);
  };
  EXPECT_LT(ink({joined}) + 500, ink({scratch.path("g.graph"), "--coords", scratch.path("g.csv")}));
}

ON_BOTH_BACKENDS(MeshCommands);

}  // namespace

}  // namespace wavecut::test
