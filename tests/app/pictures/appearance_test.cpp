#include <regex>

#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

constexpr const char* kTeams = R"(<gexf xmlns:viz="v"><graph>
<attributes class="node"><attribute id="0" title="team"/><attribute id="1" title="score"/></attributes><nodes>
<node id="a" label="Ada &lt;1&gt;"><attvalues><attvalue for="0" value="Red, Inc"/><attvalue for="1" value="0.5"/></attvalues>
  <viz:color r="255" g="0" b="0"/><viz:size value="30"/><viz:position x="0" y="0"/></node>
<node id="b" label="Bo"><attvalues><attvalue for="0" value="Blue"/><attvalue for="1" value="2.5"/></attvalues>
  <viz:color hex="#00FF00"/><viz:size value="10"/><viz:position x="9" y="1"/></node>
<node id="c" label="Cy"><attvalues><attvalue for="0" value="Blue"/></attvalues>
  <viz:color r="0" g="255" b="0"/><viz:size value="10"/><viz:position x="4" y="6"/></node>
</nodes><edges><edge source="a" target="b"/><edge source="b" target="c"/></edges></graph></gexf>)";

class Appearances : public CommandTest {
 protected:
  std::string draw(std::vector<std::string> arguments, const char* name) {
    arguments.insert(arguments.begin(), "render");
    arguments.insert(arguments.end(), {"--size", "800x500", "-o", scratch.path(name)});
    json(arguments);
    return scratch.path(name);
  }
  Image picture(const std::vector<std::string>& arguments) {
    return read_png(draw(arguments, "a.png"));
  }

  // All the words in the picture.
  std::vector<std::string> words(const std::vector<std::string>& arguments) {
    const std::string svg = contents(draw(arguments, "a.svg"));
    const std::regex text(">([^<\n]+)</text>");
    return {std::sregex_token_iterator(svg.begin(), svg.end(), text, 1), {}};
  }

  std::string teams() { return scratch.write("teams.gexf", kTeams); }
};

TEST_P(Appearances, AGexfFileKeepsItsOwnColoursAndSizes) {
  const auto inks = [&](const char* size) {
    const Image image = picture({teams(), "--color", "auto", "--label", "none", "--size-by", size});
    return std::pair(count_near(image, rgb(0xFF0000)), count_near(image, rgb(0x00FF00)));
  };
  const auto [large, two_small] = inks("");
  EXPECT_GT(two_small, 50);
  EXPECT_GT(large, 2 * two_small);
  const auto [one, two] = inks("none");
  EXPECT_NEAR(2 * one, two, 0.1 * static_cast<double>(two));
}

TEST_P(Appearances, LegendsNameCategoriesAndTheEndsOfAScale) {
  EXPECT_THAT(words({teams(), "--color", "attr:team"}),
              testing::IsSupersetOf({"team:", "Blue", "Red, Inc", "Ada &#60;1&#62;"}));
  EXPECT_THAT(words({teams(), "--color", "attr:score"}),
              testing::IsSupersetOf({"score: 0.500", "2.500", "no value"}));
  EXPECT_THAT(
      words({teams(), "--color", "degree", "--color-scale", "categories", "--label", "attr:team"}),
      AllOf(Contains("Degree:"), Contains("Blue").Times(2)));
  EXPECT_THAT(words({"gen:kron:scale=9", "--color", "degree"}), Contains(HasSubstr("log scale")));
}

TEST_P(Appearances, FiltersKeepWhatTheySay) {
  for (const auto& [filter, expected] :
       std::map<std::string, std::string>{{"degree>=2", "B"},
                                          {"degree < 2", "AC"},
                                          {"attr:team=Red, Inc", "A"},
                                          {"attr:team!=blue", "A"},
                                          {"attr:score=0..1,2.5", "AB"},
                                          {"attr:score=none", "C"},
                                          {"attr:score>2.5", ""},
                                          {"level=1..2", "BC"}}) {
    for (const char* view : {"layout", "matrix"}) {
      std::string kept;
      for (const std::string& name :
           words({teams(), "--filter", filter, "--source", "a", "--view", view, "--no-legend"}))
        kept += name[0];
      std::ranges::sort(kept);
      EXPECT_EQ(kept, expected) << filter << " in the " << view;
    }
  }
}

TEST_P(Appearances, AFilterAlsoHoldsWherePartsAreExplodedOrIsolated) {
  EXPECT_THAT(
      words({teams(), "-k", "2", "--explode", "0.3", "--filter", "degree=2", "--no-legend"}),
      ElementsAre("Bo"));
  const auto ink = [&](const char* filter) {
    const Image image = picture({"gen:mesh:n=300", "-k", "2", "--part", "0", "--isolate",
                                 "neighbors", "--filter", filter, "--no-legend"});
    return std::ssize(image.pixels) - count_near(image, rgb(palette::kCanvas), 0.1F);
  };
  EXPECT_LT(ink("part=0"), ink("part>=0") * 4 / 5);
  EXPECT_THAT(run({"render", teams(), "--filter", "degree>9", "-o", scratch.path("x.png")}).out,
              HasSubstr("keeps no vertex"));
  EXPECT_THAT(run({"evaluate", teams(), "attr:score"}).err, HasSubstr("that is a partition"));
}

TEST_P(Appearances, WhatCannotBeDrawnIsRefusedWithItsCause) {
  for (const auto& [flag, value, cause] :
       std::vector<std::array<const char*, 3>>{{"--filter", "degree", "has no condition"},
                                               {"--filter", "degree>many", "needs a number"},
                                               {"--filter", "degree=5..2", "ends below its start"},
                                               {"--filter", "attr:team>1", "values are names"},
                                               {"--filter", "attr:team=Green", "has no value"},
                                               {"--size-by", "attr:team", "sizes need numbers"},
                                               {"--label", "age", "choose from degree"}}) {
    EXPECT_THAT(run({"render", teams(), flag, value, "-o", scratch.path("x.png")}).err,
                HasSubstr(cause));
  }
}

TEST_P(Appearances, AreKeptByAScene) {
  const std::string scene = scratch.path("s.json");
  const auto drawn = words({teams(), "--color", "attr:team", "--size-by", "degree", "--label",
                            "attr:score", "--filter", "attr:score>0", "--save-scene", scene});
  EXPECT_EQ(words({scene}), drawn);
  EXPECT_EQ(words({data_file("version-6.scene.json"), "--no-legend"}).size(), 2U);
  EXPECT_THAT(words({scene, "--label", "name"}), Contains("Bo"));
}

TEST_P(Appearances, HubsAreNamedWithoutBeingAsked) {
  std::string star;
  for (int leaf = 0; leaf < 900; ++leaf)
    star += fmt::format("hub{} leaf{}\nhub{} hub0\n", leaf % 3, leaf, leaf % 3);
  const auto names = words({scratch.write("s.edges", star), "--undirected", "--no-legend"});
  EXPECT_THAT(names, testing::IsSupersetOf({"hub0", "hub1", "hub2"}));
  EXPECT_LT(names.size(), 20U);
}

TEST_P(Appearances, PushAndPullShowTheEdgesThatTheyWaste) {
  const std::vector<std::string> both{"gen:grid2d:n=100", "--source", "1",
                                      "--level",          "1",        "--both-directions"};
  EXPECT_THAT(words(both), testing::IsSupersetOf({"Push examines 6 edges: 3 useful, 3 wasted"}));
  const Image image = picture(both);
  EXPECT_GT(count_near(image, palette::wasted(Direction::kPull)),
            10 * count_near(image, palette::wasted(Direction::kPush), 0.05F));
}

TEST_P(Appearances, AVideoHasItsLengthItsStepsAndItsOrbit) {
  const auto film = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"render", "--animate", "--size", "160x120", "-o", scratch.path("f.png")});
    return run(arguments);
  };
  const auto still = [&](const char* level) {
    json({"render", "gen:grid2d:n=36", "--level", level, "--size", "160x120", "-o",
          scratch.path("s.png")});
    return read_png(scratch.path("s.png")).pixels;
  };
  ASSERT_EQ(film({"gen:grid2d:n=36", "--seconds", "0.4", "--from", "2", "--to", "3"}).err, "");
  EXPECT_TRUE(read_png(scratch.path("f-0010.png")).pixels == still("3"));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("f-0011.png")));
  ASSERT_EQ(film({"gen:grid3d:n=27", "--color", "degree", "--seconds", "0.2", "--turn", "100"}).err,
            "");
  EXPECT_FALSE(read_png(scratch.path("f-0001.png")).pixels ==
               read_png(scratch.path("f-0005.png")).pixels);
  EXPECT_THAT(film({"gen:grid2d:n=36", "--turn", "90"}).err, HasSubstr("this picture is flat"));
  EXPECT_THAT(film({"gen:grid2d:n=36", "--to", "99"}).err, HasSubstr("there is no level 99"));
  EXPECT_THAT(words({"gen:grid2d:n=4", "--title", "100% <b> & co"}),
              Contains("100% &#60;b&#62; &#38; co"));
}

ON_BOTH_BACKENDS(Appearances);

}  // namespace
}  // namespace wavecut::test
