#include <nlohmann/json.hpp>

#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

using Desktop = DesktopTest;

TEST_P(Desktop, PlaysPausesStepsAndScrubs) {
  open("gen:grid2d:n=400");  // 39 levels
  const Timeline& timeline = session().viewport.search.timeline;
  EXPECT_TRUE(until([&] { return timeline.step() > 0; }));
  key("space");
  EXPECT_FALSE(timeline.playing());
  key("Home");
  xdotool({"key", "Right", "Right", "Right", "Left"});
  EXPECT_EQ(timeline.step(), 2U);
  click(place("Forward"));
  EXPECT_EQ(timeline.step(), 3U);
  drag(place("Timeline", 0.9F), place("Timeline", 0.5F));
  EXPECT_EQ(timeline.step(), 19U);

  const Image image = screenshot();
  const auto colour_gap = [&](VertexId v, Colour colour) {
    return difference(pixel_at(image, {place_of(v).x, place_of(v).y}), colour);
  };
  EXPECT_LT(colour_gap(19, palette::of(session().document.searcher.schedule()[19])), 0.1F);
  EXPECT_LT(std::min(colour_gap(399, rgb(palette::kUnvisited)),
                     colour_gap(399, palette::wasted(Direction::kPull))),
            0.1F);

  click(place("Frontier by level", 0.99F));
  EXPECT_EQ(timeline.step(), 38U);
  click(place("Play or pause"));
  EXPECT_TRUE(timeline.playing());
}

TEST_P(Desktop, HoversAndChoosesSources) {
  open("gen:grid2d:n=100");
  point(place_of(34));
  EXPECT_EQ(canvas().hovered().vertex, 34U);
  EXPECT_EQ(canvas().hovered().level, 7U);
  click(place_of(34));
  EXPECT_THAT(session().document.searcher.result()->settings.sources, ElementsAre(34));
  point(place_of(99));
  xdotool({"keydown", "shift", "click", "1", "keyup", "shift"});
  EXPECT_THAT(session().document.searcher.result()->settings.sources, ElementsAre(34, 99));

  enter("Source", "3, 12");
  EXPECT_THAT(session().document.searcher.result()->settings.sources, ElementsAre(2, 11));
  EXPECT_EQ(session().viewport.settings.tab, Tab::kBfs) << "typed digits are not shortcuts";
  enter("Source", "101");
  EXPECT_THAT(session().messages.error, HasSubstr("no vertex '101'"));
  EXPECT_THAT(session().document.searcher.result()->settings.sources, ElementsAre(2, 11));
}

TEST_P(Desktop, PansZoomsAndFits) {
  open("gen:grid2d:n=100");
  const View fitted = canvas().view();
  const ImVec2 start = place_of(55);
  drag(start, start + ImVec2{60, -40});
  EXPECT_NEAR(place_of(55).x, start.x + 60, 1);
  EXPECT_NEAR(place_of(55).y, start.y - 40, 1);
  EXPECT_THAT(session().document.searcher.result()->settings.sources, ElementsAre(0))
      << "a drag is not a click";
  xdotool({"click", "--repeat", "3", "4"});
  EXPECT_GT(canvas().view().zoom, 1.9 * fitted.zoom);
  EXPECT_NEAR(place_of(55).x, start.x + 60, 2);
  key("f");
  EXPECT_EQ(canvas().view(), fitted);

  drag(place("Controls divider"), place("Controls divider") + ImVec2{50, 0});
  EXPECT_NEAR(canvas().view().width, fitted.width - 50, 2);
  key("h");
  EXPECT_EQ(canvas().view().width, 1280);
}

TEST_P(Desktop, SlidersMoveTheSwitches) {
  open("gen:urand:n=500,degree=6");
  EXPECT_EQ(session().document.searcher.schedule().front(), Direction::kPush);
  drag(place("Alpha"), place("Alpha", 1.2F));
  EXPECT_EQ(session().document.searcher.settings().plan.rule.alpha, 10000);
  EXPECT_EQ(session().document.searcher.result()->run.levels.front().direction, Direction::kPull);
  enter("Beta value", "2.5");
  EXPECT_EQ(session().document.searcher.result()->settings.plan.rule.beta, 2.5);
  click(place("Push"));
  EXPECT_THAT(session().document.searcher.schedule(),
              AllOf(testing::Not(IsEmpty()), testing::Each(Direction::kPush)));
}

TEST_P(Desktop, OpensByDropAndKeepsTheGraphOnBadInput) {
  drop_file(scratch.write("a path.graph", "3 2\n2\n1 3\n2\n"));
  ASSERT_NE(session().document.engine(), nullptr);
  drop_file(scratch.write("bad.graph", "2 1\n2\n7\n"));
  EXPECT_THAT(session().messages.error, HasSubstr("bad.graph:3: id 7 is outside 1..2"));
  EXPECT_EQ(session().document.graph().name, "a path.graph");
  click(place("Dismiss"));
  EXPECT_EQ(session().messages.error, "");
}

TEST_P(Desktop, OpensByTheDesktopsDialogOrItsOwn) {
  answer_dialogs("echo '" + scratch.write("first.txt", "1 2\n") + "'");
  key("ctrl+o");
  EXPECT_TRUE(until([&] { return session().document.engine() != nullptr; }));

  answer_dialogs("exit 9");
  key("ctrl+o");
  pick_file(scratch.write("second.txt", "1 2\n2 3\n"));
  EXPECT_EQ(session().document.graph().name, "second.txt");
}

TEST_P(Desktop, ADialogThatIsLeftOpenStillSaves) {
  open(scratch.write("first.txt", "1 2\n"));
  const std::string scene = scratch.path("kept.json");
  const std::string second = scratch.path("second");
  // The first answers only once the second is open.
  answer_dialogs(
      fmt::format("case \"$*\" in *--save*) until [ -e '{0}' ]; do /bin/sleep 0.05; done; echo "
                  "'{1}';; *) : >'{0}'; exit 1;; esac",
                  second, scene));
  key("ctrl+s");
  key("ctrl+o");
  EXPECT_TRUE(until([&] { return std::filesystem::exists(scene); }));
}

TEST_P(Desktop, ScrubbingCopiesOnlySmallRecordsAndThenRests) {
  open("gen:grid2d:n=90000");
  key("space");
  for (const float across : {0.2F, 0.9F, 0.4F}) {
    point(place("Timeline", across));
    const std::uint64_t before = device().bytes_downloaded();
    xdotool({"click", "1"});
    EXPECT_LT(device().bytes_downloaded() - before, 90000U / 8 / 4);
  }
  EXPECT_TRUE(until([&] { return !window->workspace().animating(); }));
  EXPECT_THAT(ui::describe_path(device(), canvas().renderer()),
              HasSubstr(GetParam() == Backend::kCuda ? "CUDA · interop · density"
                                                     : "mapped buffers · density"));
}

TEST_P(Desktop, Shows4eltAsGpmetisAndSciPyDo) {
  NEEDS_PUBLIC_GRAPHS();
  open(public_graph("4elt.graph"));
  const std::vector<VertexId> expected =
      nlohmann::json::parse(contents(public_graph("expected.json")))
          .at("4elt.graph")
          .at("bfs_levels_undirected");
  key("Home");
  std::vector<VertexId> shown;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    shown.push_back(session().viewport.picture(canvas().view()).moment.frontier);
    key("Right");
  }
  EXPECT_EQ(shown, expected);
  key("4");
  click(place("Method"));
  click(place("METIS k-way"));
  EXPECT_EQ(session().document.partitions.list.scored()->metrics.edge_cut(), 624U);
}

ON_BOTH_BACKENDS(Desktop);

}  // namespace
}  // namespace wavecut::test
