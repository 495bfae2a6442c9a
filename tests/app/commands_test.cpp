#include <gif_lib.h>
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

using Commands = CommandTest;

TEST_P(Commands, InfoDescribesTheGraphAndTheBuild) {
  const auto info = json({"info", scratch.write("a \"b\".txt", "10 20\n20 20\n30 40\n")});
  EXPECT_EQ(info.at("vertices"), 4);
  EXPECT_EQ(info.at("edges"), 2);
  EXPECT_EQ(info.at("directed"), true);
  EXPECT_EQ(info.at("components"), 2);
  EXPECT_EQ(info.at("notes"), nlohmann::json::array({"dropped 1 self loop"}));
  EXPECT_EQ(info.at("graph"), "a \"b\".txt");
  EXPECT_EQ(info.at("format_version"), 1);
  EXPECT_THAT(info.at("commit").get<std::string>(), testing::MatchesRegex("[0-9a-f]{12,}|unknown"));
  EXPECT_EQ(info.at("device"), device().name());
  EXPECT_THAT(run({"info", "gen:grid2d:n=10000"}).out, HasSubstr("19,800"));
}

TEST_P(Commands, BfsSpeaksInTheFilesIds) {
  const std::string path = scratch.write("e.txt", "10 20\n20 30\n40 30\n");
  const auto search = json({"bfs", path, "--source", "20", "--validate", "--repeat", "3", "--out",
                            scratch.path("t.csv")});
  EXPECT_EQ(search.at("backend"), name_of(GetParam()));
  EXPECT_EQ(search.at("reached"), 2);
  EXPECT_GT(search.at("ms"), 0);
  for (const char* key : {"frontier", "direction", "edges_examined", "ms"})
    EXPECT_TRUE(search.at("levels")[0].contains(key));
  EXPECT_EQ(contents(scratch.path("t.csv")), "vertex,level,parent\n10,,\n20,0,20\n30,1,20\n40,,\n");
  EXPECT_THAT(frontiers(json({"bfs", "--source", "20", path, "--undirected", "--stepwise"})),
              ElementsAre(1, 2, 1));
  EXPECT_THAT(frontiers(json({"bfs", path, "--source", "10", "--source", "40"})),
              ElementsAre(2, 2));
}

TEST_P(Commands, BfsFollowsTheRuleGiven) {
  const auto directions = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"bfs", "gen:urand:scale=12,degree=8"});
    const auto search = json(flags);
    std::string letters;
    for (const auto& level : search.at("levels"))
      letters += level.at("direction") == "push" ? 's' : 'l';
    return letters;
  };
  EXPECT_THAT(directions({}), testing::MatchesRegex("s+l+s+"));
  EXPECT_THAT(directions({"--alpha", "1e6", "--beta", "1e6"}), testing::MatchesRegex("l+"));
  EXPECT_THAT(directions({"--policy", "density", "--density", "99%"}), testing::MatchesRegex("s+"));
}

TEST_P(Commands, RenderWritesThePictureAskedFor) {
  const std::string path = scratch.path("a.png");
  json({"render", "gen:mesh:n=800", "-o", path, "--size", "320x200", "--level", "5", "--policy",
        "pull", "--no-legend"});
  const Image levels = read_png(path);
  EXPECT_EQ(std::pair(levels.width, levels.height), std::pair(320, 200));
  EXPECT_GT(count_near(levels, palette::of(Direction::kPull)), 100);
  EXPECT_EQ(count_near(levels, palette::of(Direction::kPush)), 0);

  json(
      {"render", "gen:grid2d:n=64", "-o", path, "--size", "320x200", "--color", "part", "-k", "2"});
  EXPECT_GT(count_near(read_png(path), palette::part(0)), 500);
  EXPECT_GT(count_near(read_png(path), palette::part(1)), 500);
}

TEST_P(Commands, RenderAnimatesASearch) {
  const std::string path = scratch.path("a.gif");
  const auto report =
      json({"render", "gen:grid2d:n=4", "-o", path, "--size", "64x48", "--animate"});
  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  ASSERT_EQ(DGifSlurp(gif), GIF_OK);
  EXPECT_EQ(gif->ImageCount, report.at("frames"));
  const auto frame = [&](int i) {
    return std::vector(gif->SavedImages[i].RasterBits, gif->SavedImages[i].RasterBits + 64L * 48);
  };
  EXPECT_NE(frame(0), frame(gif->ImageCount - 1));
  DGifCloseFile(gif, nullptr);
}

TEST_P(Commands, RenderHandsEveryFrameOfAVideoToFfmpeg) {
  // A stand-in that keeps its input in the file named last.
  std::filesystem::permissions(
      scratch.write(
          "ffmpeg",
          "#!/bin/sh\nfor last; do :; done\necho \"$@\" >\"$0.arguments\"\ncat >\"${last#file:}\""),
      std::filesystem::perms::owner_all);
  const std::string original = std::getenv("PATH");
  setenv("PATH", (scratch.path("") + ":" + original).c_str(), 1);
  const auto report = json(
      {"render", "gen:grid2d:n=4", "-o", scratch.path("a.mp4"), "--size", "64x48", "--animate"});
  setenv("PATH", original.c_str(), 1);
  EXPECT_EQ(contents(scratch.path("a.mp4")).size(),
            report.at("frames").get<std::size_t>() * 64 * 48 * 3);
  EXPECT_THAT(contents(scratch.path("ffmpeg.arguments")),
              AllOf(HasSubstr("out_color_matrix=bt709"), HasSubstr("colorspace=bt709")));
}

TEST_P(Commands, BadInputIsStatusOneWithOnlyAMessage) {
  const std::string bad = scratch.write("bad.graph", "2 1\n2\nx\n");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"info", bad, "--json"}, "bad.graph:3: expected a vertex id"},
      {{"bfs", "gen:grid2d:n=9", "--source", "0"}, "its ids run from 1 to 9"},
      {{"partition", "gen:grid2d:n=9", "-k", "10"}, "k is 10"},
      {{"render", "gen:grid2d:n=9", "-o", scratch.path("a.png"), "--level", "5"}, "levels 0 to 4"}};
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_P(Commands, WrongUsageIsStatusTwo) {
  const std::vector<std::vector<std::string>> cases{
      {"bfs"},
      {"bsf", "gen:mesh"},
      {"bfs", "gen:mesh", "--policy", "best"},
      {"bfs", "gen:mesh", "--alpha", "0"},
      {"partition", "gen:mesh"},
      {"partition", "gen:mesh", "-k", "0"},
      {"partition", "gen:mesh", "-k", "2", "--imbalance", "3"},
      {"partition", "gen:mesh", "--cores", "2"},
      {"sweep", "gen:mesh", "--over", "seed"},
      {"simulate", "gen:mesh"},
      {"render", "gen:mesh", "-o", "a.jpg"},
      {"render", "gen:mesh", "-o", "a.png", "--size", "5"}};
  for (const auto& arguments : cases) EXPECT_EQ(run(arguments).status, 2) << arguments.back();
}

ON_BOTH_BACKENDS(Commands);

}  // namespace
}  // namespace wavecut::test
