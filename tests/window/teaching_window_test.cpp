#include "app/model/lesson/library.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class Teaching : public DesktopTest {
 protected:
  // Without a window manager and RandR, GLFW puts a full-screen window anywhere.
  void present() {
    key("F5");
    xdotool({"search", "--name", "Wavecut", "windowmove", "%@", "0", "0"});
  }
  [[nodiscard]] std::size_t page() const { return must_have(session().lessons.run).shown; }
  [[nodiscard]] const Graph& graph() const { return session().document.graph(); }
  [[nodiscard]] float canvas_width() const { return window->landmarks().at("Canvas").size.x; }
};

TEST_P(Teaching, StartsALessonAndPresentsItWithAClicker) {
  click(place("lesson:bfs"));
  click(place("Next"));
  click(place("Reveal"));
  EXPECT_TRUE(must_have(session().lessons.run).page().answers);
  const float usual = ui::em(1);
  present();
  EXPECT_GT(ui::em(1), usual);
  xdotool({"key", "Next", "Right", "Prior"});
  EXPECT_EQ(page(), 3U);
  key("period");
  EXPECT_EQ(count_near(screenshot(), rgb(0), 0.01F), std::ssize(screenshot().pixels));
  key("Next");
  EXPECT_EQ(page(), 3U) << "the first press only brings the picture back";
  key("Escape");
  EXPECT_EQ(ui::em(1), usual);
  click(place("Leave"));
  EXPECT_FALSE(session().lessons.run);
}

TEST_P(Teaching, PresentsAnyGraphWithoutPanes) {
  click(place("scene:small"));
  const float usual = canvas_width();
  present();
  xdotool({"key", "Next", "Next", "Next", "Prior"});
  EXPECT_EQ(session().viewport.inside.timeline.step(), 2U);
  EXPECT_EQ(canvas_width(), ImGui::GetIO().DisplaySize.x);
  key("Escape");
  EXPECT_TRUE(until([&] { return canvas_width() == usual; }));
}

TEST_P(Teaching, EveryPageFitsWhenPresented) {
  for (const BuiltIn& lesson : built_in_lessons()) {
    open(lesson.name);
    if (!session().lessons.presenting) present();
    while (page() + 1 < must_have(session().lessons.run).lesson->pages.size()) key("Next");
    EXPECT_EQ(session().messages.error, "");
    EXPECT_TRUE(window->landmarks().contains("Page")) << lesson.name;
    EXPECT_FALSE(window->landmarks().contains("Page that scrolls")) << lesson.name;
  }
}

TEST_P(Teaching, LinksADomainsBlockSubtreeAndVertices) {
  open("scene:dissection");
  const DissectionPlayback& playback = session().viewport.dissection;
  xdotool({"key", "Left", "Left"});
  ASSERT_EQ(playback.level(), 1U);
  const auto lit = [&](std::size_t domain) {
    return count_near(screenshot(), palette::part(domain - 1), 0.1F);
  };
  const auto whole = lit(2);
  point(place("Elimination tree", 0.1F));
  EXPECT_EQ(playback.pointed, 1U);
  EXPECT_LT(lit(2), whole / 4);
  point(place("Dissection", 0.7F));
  EXPECT_EQ(playback.pointed, 2U);
}

TEST_P(Teaching, RunsARealDfsFromAClick) {
  open("scene:stealing");
  const DfsPlayback& playback = session().viewport.dfs;
  click(place_of(9000));
  const VertexId root = session().document.searcher.result()->settings.sources.at(0);
  EXPECT_NE(root, 0U);
  EXPECT_EQ(playback.result()->run.parents.download_at(root), root);
  click(place("Workers over time"));
  EXPECT_NEAR(playback.timeline.step(), 50, 2);
}

TEST_P(Teaching, LinksCellsMatrixAndPicture) {
  open(kSmallExample);
  point(place("column cell", 3.5F));
  EXPECT_EQ(session().viewport.inside.pointed, (Pointed{1, 2}));
  const ImVec2 middle = ui::operator*(place_of(1) + place_of(2), 0.5F);
  EXPECT_LT(difference(pixel_at(screenshot(), {middle.x, middle.y}), rgb(ui::kText)), 0.1F);
  point(place_of(4));
  EXPECT_EQ(session().viewport.inside.pointed.row, 4U);
  point(place("Small matrix", 0.25F) + ImVec2{0, -4});
  EXPECT_EQ(session().viewport.inside.pointed, (Pointed{4, 2}));
  const float line = place("Current line").y;
  xdotool({"key", "Right", "Right", "Right"});
  EXPECT_GT(place("Current line").y, line);
  EXPECT_THAT(session().viewport.sentence(), HasSubstr("B is new"));
  click(place("Warps"));
  click(place("Lanes") + ImVec2{0, -20});
  EXPECT_GT(session().viewport.inside.timeline.step(), 0U);
}

TEST_P(Teaching, DrawsUndoesAndAsksBeforeLosingIt) {
  click(place("Draw a graph"));
  const ImVec2 first = place_of(0);
  click(first + ImVec2{150, 0});
  click(place_of(0));
  click(place_of(1));
  click(place_of(1));
  click(first + ImVec2{150, 100});
  EXPECT_EQ(graph().edge_count(), 2U);
  EXPECT_EQ(session().document.searcher.result()->run.levels.size(), 3U);
  EXPECT_NEAR(place_of(0).x, first.x, 1);
  drag(place_of(2), first + ImVec2{-100, 100});
  EXPECT_NEAR(place_of(2).x, first.x - 100, 1.5);
  key("ctrl+z");
  EXPECT_NEAR(place_of(2).x, first.x + 150, 1.5);
  point(place_of(1));
  xdotool({"click", "3"});
  EXPECT_EQ(graph().edge_count(), 0U);
  click(place("Undo"));

  key("ctrl+q");
  click(place("Save the scene"));
  pick_file(scratch.path("d.json"));
  EXPECT_FALSE(window->frame());
  EXPECT_THAT(contents(scratch.path("d.json")), HasSubstr(R"("edges":[1,2,2,3])"));
}

TEST_P(Teaching, RemembersThemeAndScale) {
  open(kSmallExample);
  xdotool({"key", "t", "ctrl+equal"});
  EXPECT_GT(count_near(screenshot(), rgb(0xFFFFFF), 0.1F), 600000);
  EXPECT_EQ(read_preferences(), (Preferences{Theme::kLight, 1.1}));
  xdotool({"key", "t", "ctrl+0", "F1"});
  EXPECT_EQ(read_preferences(), Preferences());
  click(place("Close"));
}

TEST_P(Teaching, ExportsAPictureAndAnAnimation) {
  open("gen:grid2d:n=4");
  key("End");
  key("ctrl+e");
  enter("Width value", "330");
  enter("Height value", "220");
  click(place("Save…"));
  pick_file(scratch.path("p.png"));
  const Image image = read_png(scratch.path("p.png"));
  EXPECT_EQ(image.width, 330);
  EXPECT_GT(count_near(image, palette::of(session().document.searcher.schedule().back())), 50);

  key("ctrl+e");
  click(place("GIF"));
  click(place("Save…"));
  pick_file(scratch.path("run.gif"));
  ASSERT_TRUE(until(
      [&] { return !session().messages.notice.empty() || !session().messages.error.empty(); }));
  EXPECT_THAT(contents(scratch.path("run.gif")), testing::StartsWith("GIF89a"));
  EXPECT_EQ(session().viewport.search.timeline.step(), 2U);
}

ON_BOTH_BACKENDS(Teaching);

}  // namespace
}  // namespace wavecut::test
