#include <algorithm>
#include <nlohmann/json.hpp>

#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class ProfileTab : public DesktopTest {
 protected:
  void profile(const std::string& source) {
    open(source);
    key("Home");
    click(place("Profile"));
    ASSERT_TRUE(session().document.searcher.profiler.profile().complete());
  }

  [[nodiscard]] const Rule& rule() const {
    return session().document.searcher.result()->settings.plan.rule;
  }
};

TEST_P(ProfileTab, ThresholdsFollowLinesTheMapAndTune) {
  profile("gen:urand:n=500,degree=6");
  const ImVec2 line = place("alpha line");
  drag(line, line + ImVec2{0, 45});
  EXPECT_LT(rule().alpha, 2);
  EXPECT_EQ(session().document.searcher.result()->run.schedule(),
            session().document.searcher.schedule());

  click(place("Time by thresholds", 0.99F));
  EXPECT_GT(rule().alpha, 5000);
  EXPECT_EQ(session().document.searcher.result()->run.levels[0].direction, Direction::kPull);

  click(place("Over 8 sources"));
  ASSERT_EQ(session().document.searcher.profiler.survey()->tables.size(), 8U);
  const Profiler& profiler = session().document.searcher.profiler;

  click(place("Tune"));
  EXPECT_EQ(rule(), profiler.survey()->recommended());
  ASSERT_EQ(profiler.pinned.size(), 1U);
  EXPECT_GT(profiler.pinned[0].settings.plan.rule.alpha, 5000);
  click(place("Pull"));
  click(place("Tune"));
  ASSERT_EQ(profiler.pinned.size(), 1U);
  EXPECT_EQ(profiler.pinned[0].settings.plan.rule.policy, Policy::kPull);
}

TEST_P(ProfileTab, AClickForcesALevelAndShowsItsWork) {
  profile("gen:grid2d:n=100");
  click(place("Shrink the plot"));
  const auto working = [&] {
    const Image image = screenshot();
    const Vec2 far_corner{place_of(99).x, place_of(99).y};
    return difference(pixel_at(image, far_corner), palette::work(2)) < 0.1F;
  };
  EXPECT_FALSE(working());
  click(place("Cost by level", 0.01F));
  EXPECT_EQ(session().document.searcher.result()->run.levels[0].direction, Direction::kPull);
  EXPECT_EQ(session().document.searcher.profiler.profile().counters->levels[0].atomics_tried, 0U);
  EXPECT_TRUE(working());
  point(place_of(55));
  EXPECT_EQ(canvas().hovered().work, 4U);
  click(place("Cost by level", 0.01F));
  EXPECT_EQ(session().document.searcher.result()->run.levels[0].direction, Direction::kPush);

  click(place("Cost by level", 0.01F));
  save_as("Profile as JSON", scratch.path("p.json"));
  EXPECT_EQ(nlohmann::json::parse(contents(scratch.path("p.json")))["forced_levels"].dump(), "[0]");
  click(place("Release"));
  EXPECT_EQ(session().document.searcher.result()->run.levels[0].direction, Direction::kPush);
}

TEST_P(ProfileTab, ComparesAVariantAndExportsIt) {
  profile("gen:grid2d:n=100");
  click(place("Push"));
  click(place("Pin"));
  click(place("Kernel"));
  click(place("Warp per vertex"));
  EXPECT_EQ(session().document.searcher.result()->settings.setup.kernel, PushKernel::kWarp);
  click(place("Pin"));
  const std::vector<ComparedRun>& pinned = session().document.searcher.profiler.pinned;
  ASSERT_EQ(pinned.size(), 2U);
  EXPECT_EQ(pinned[0].counters->total().atomics_won, 99U);
  click(place("Compare"));
  click(place("Name 1"));
  xdotool({"type", "Ours 100%"});
  click(place("Unpin"));
  ASSERT_EQ(pinned.size(), 1U);
  EXPECT_EQ(pinned[0].name, "Ours 100%");
  click(place("Close"));
  EXPECT_EQ(session().document.searcher.profiler.profile().counters->levels[0].lanes_busy(),
            2.0 / 32);

  save_as("Profile as JSON", scratch.path("p.json"));
  EXPECT_EQ(nlohmann::json::parse(contents(scratch.path("p.json")))["kernel"], "warp");
  save_as("Levels and parents as CSV", scratch.path("l.csv"));
  EXPECT_THAT(contents(scratch.path("l.csv")), HasSubstr("\n100,18,90\n"));
}

ON_BOTH_BACKENDS(ProfileTab);

}  // namespace
}  // namespace wavecut::test
