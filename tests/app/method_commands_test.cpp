#include "engine/partitioners/partitioner.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

using MethodCommands = CommandTest;

TEST_P(MethodCommands, EveryMethodIsScoredAsEvaluateScoresIt) {
  const std::string graph = scratch.write("g.txt", "1 2\n2 3\n3 1\n3 4\n4 5\n5 6\n6 4\n");
  for (const Partitioner* entry : partitioners()) {
    const std::string name(entry->name);
    std::vector<std::string> command{"partition", graph,      "-k", "2",  "--method",
                                     name,        "--repeat", "1",  "-o", scratch.path("p")};
    if (entry->refines()) command.insert(command.end(), {"--start", "random"});
    const auto made = json(command);
    EXPECT_EQ(made.at("method"), name);
    EXPECT_EQ(made.at("parts"), json({"evaluate", graph, scratch.path("p")}).at("parts"));
    EXPECT_EQ(made.contains("spectrum"), name == "spectral" || name == "spectral-sweep");
    // These ignore the edges, or are not made for six vertices.
    if (name == "blocks" || name == "random" || name == "diffusion" || !entry->can.show_steps)
      continue;
    EXPECT_EQ(made.at("edge_cut"), 1) << name;
  }
}

TEST_P(MethodCommands, RefinersStartFromAMethodOrAFile) {
  const std::string file = scratch.path("p");
  const auto start = json({"partition", "gen:mesh", "-k", "4", "--method", "hilbert", "-o", file});
  const auto refined = json({"partition", "gen:mesh", "--method", "fm", "--start-file", file});
  EXPECT_LT(refined.at("edge_cut"), start.at("edge_cut"));
  EXPECT_EQ(json({"partition", "gen:mesh", "-k", "4", "--method", "fm", "--start", "hilbert"})
                .at("parts"),
            refined.at("parts"));
  EXPECT_THAT(run({"partition", "gen:mesh", "-k", "3", "--method", "kl", "--start-file", file}).err,
              HasSubstr("4 parts"));
}

TEST_P(MethodCommands, OptionsOfOtherMethodsAreRefused) {
  for (const auto& words : {std::vector<std::string>{"--preset", "quality"},
                            {"--method", "rcb", "--contiguous"},
                            {"--objective", "max-volume"},
                            {"--method", "scotch", "--least", "0.9"},
                            {"--method", "greedy", "--start", "rcb"},
                            {"--method", "fm", "--start", "kl"}}) {
    std::vector<std::string> command{"partition", "gen:mesh", "-k", "2"};
    command.insert(command.end(), words.begin(), words.end());
    EXPECT_EQ(run(command).status, 2) << words.back();
  }
}

TEST_P(MethodCommands, MultilevelSaysWhenWeightsCannotBeBalanced) {
  const auto warnings = [&](const std::string& text) {
    return json({"partition", scratch.write("g.graph", text), "-k", "2", "--method", "multilevel"})
        .at("warnings")
        .dump();
  };
  EXPECT_THAT(warnings("3 2 10\n5 2\n5 1 3\n5 2\n"), HasSubstr("missed the balance goal"));
  EXPECT_EQ(warnings("3 2 10\n5 2\n2 1 3\n3 2\n"), "[]");
  EXPECT_THAT(warnings("2 1 10 2\n1 9 2\n1 1 1\n"), HasSubstr("for weight 1 and reached 1.800"));
}

TEST_P(MethodCommands, DiffusionMigratesLessThanAFreshPartition) {
  const std::string file = scratch.path("p");
  const auto old = json({"partition", "gen:mesh", "-k", "12", "-o", file});
  const auto report = json({"repartition", "gen:mesh", file, "--at", "3000", "--region", "5%",
                            "--load", "2", "--method", "multilevel"});
  EXPECT_EQ(report["old"]["edge_cut"], old["edge_cut"]);
  EXPECT_GT(report["old"]["balance"], 1.2);
  for (const char* answer : {"diffused", "fresh"}) {
    EXPECT_LE(report.at(answer).at("balance").get<double>(), 1.03);
    EXPECT_LT(report.at(answer).at("edge_cut").get<double>(), 1.3 * old["edge_cut"].get<double>());
  }
  EXPECT_LT(report["diffused"]["migration"]["cost"], report["fresh"]["migration"]["cost"]);
  EXPECT_EQ(report["rounds"].front()["migration_cost"], 0);
  EXPECT_EQ(report["rounds"].back()["migration_cost"], report["diffused"]["migration"]["cost"]);
  EXPECT_THAT(run({"repartition", "gen:mesh", file, "--at", "999999"}).err, HasSubstr("999999"));
}

TEST_P(MethodCommands, RenderShowsStepsAndEndsAtTheResult) {
  const std::string path = scratch.path("a.png");
  const auto render = [&](std::vector<std::string> words) {
    words.insert(words.begin(),
                 {"render", "gen:mesh:n=900", "-k", "2", "--size", "300x200", "-o", path});
    return json(words);
  };
  const auto pixels = [&](Colour colour) { return count_near(read_png(path), colour, 0.1F); };
  const int steps = render({"--method", "multilevel", "--step", "1"}).at("steps");
  EXPECT_GT(pixels(rgb(palette::kPlain)), 100);
  EXPECT_EQ(pixels(rgb(palette::kCut)), 0);
  render({"--method", "multilevel", "--step", std::to_string(steps - 1)});
  const std::string last = contents(path);
  render({"--method", "multilevel"});
  EXPECT_EQ(contents(path), last);
  EXPECT_EQ(
      run({"render", "gen:mesh", "-o", path, "--method", "rcb", "--step", "1", "--explode", "0.3"})
          .status,
      2);
  render({"--method", "spectral", "--step", "60"});
  EXPECT_GT(pixels(palette::signed_value(0.1F)), 10);
  EXPECT_GT(pixels(palette::signed_value(0.9F)), 10);
  EXPECT_GT(json({"render", "gen:grid2d:n=16", "-k", "2", "--method", "rcb", "--animate", "--size",
                  "64x48", "-o", scratch.path("a.gif")})
                .at("frames"),
            25);
}

TEST_P(MethodCommands, BenchTimesMultilevelBesideMetis) {
  const auto row =
      json({"bench", "gen:mesh", "--only", "partition", "-k", "5", "--repeat", "1"})["graphs"].at(
          0);
  EXPECT_FALSE(row.contains("bfs"));
  for (const char* method : {"metis", "multilevel"}) {
    EXPECT_EQ(
        row["partition"][method]["edge_cut"],
        json({"partition", "gen:mesh", "-k", "5", "--seed", "1", "--method", method})["edge_cut"]);
  }
  EXPECT_GT(row["partition"]["multilevel"]["new_k_ms"], 0);
}

ON_BOTH_BACKENDS(MethodCommands);

}  // namespace
}  // namespace wavecut::test
