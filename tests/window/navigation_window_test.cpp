// Finding a command, and giving a plot the main pane.
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

using GettingAround = DesktopTest;

TEST_P(GettingAround, ACommandIsFoundByItsWordsInAnyOrder) {
  open("gen:grid2d:n=100");
  const auto type = [&](const std::string& words) {
    key("ctrl+k");
    xdotool({"type", words});
  };
  const ViewportSettings& settings = session().viewport.settings;
  type("PAINT part");
  key("Return");
  EXPECT_TRUE(session().viewport.uses(Tool::kPaint));

  type("view r");
  click(place("Rings"));
  EXPECT_EQ(settings.view.kind, "rings");

  type("go to tab");
  key("Down");
  key("Return");
  EXPECT_EQ(settings.tab, Tab::kBfs);

  type("export levels parents");
  key("Return");
  pick_file(scratch.path("levels.csv"));
  EXPECT_THAT(contents(scratch.path("levels.csv")), testing::StartsWith("vertex,level,parent\n"));

  // Typed digits choose no tab, and once it has closed they do again.
  type("41");
  key("Return");
  EXPECT_EQ(settings.tab, Tab::kBfs);
  key("Escape");
  key("1");
  EXPECT_EQ(settings.tab, Tab::kGraph);
}

TEST_P(GettingAround, APlotTakesTheMainPaneAndStillWorks) {
  open("gen:urand:n=500,degree=6");
  click(place("Profile"));
  const auto area = [&] { return window->landmarks().at("Time by thresholds").size; };
  const ImVec2 first = area();
  click(place("Shrink the plot"));
  const ImVec2 small = area();
  EXPECT_GT(first.x, 2 * small.x);
  click(place("Time by thresholds, title"));
  EXPECT_GT(area().x * area().y, 4 * small.x * small.y);
  EXPECT_GT(difference(pixel_at(screenshot(), {place("Time by thresholds", 0.99F).x,
                                               place("Time by thresholds").y}),
                       rgb(palette::kCanvas)),
            0.1F);
  click(place("Time by thresholds", 0.99F));
  EXPECT_GT(session().document.searcher.settings().plan.rule.alpha, 5000);
  key("Escape");
  EXPECT_EQ(area().x, small.x);

  // It ends with the plot's tab.
  click(place("Time by thresholds, title"));
  key("2");
  EXPECT_EQ(ui::GuiContext::current()->enlarged.title, "");
}

ON_BOTH_BACKENDS(GettingAround);

}  // namespace
}  // namespace wavecut::test
