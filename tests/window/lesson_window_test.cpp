#include "app/model/lesson/library.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class LessonWindow : public DesktopTest {
 protected:
  void choose(const std::string& command) {
    key("ctrl+k");
    xdotool({"type", command});
    key("Return");
  }
  [[nodiscard]] const Lesson& draft() const { return *session().editor.draft(); }
  [[nodiscard]] bool is_right() const { return must_have(session().homework.feedback()).right; }
  void save_work(const std::string& path) {
    click(place("Your work"));
    enter("Name", "A student");
    click(place("Save work…"));
    pick_file(path);
  }
  [[nodiscard]] nlohmann::json marks_of(const std::string& lesson, const std::string& work) const {
    std::ostringstream out;
    EXPECT_EQ(
        run_command_line({"lesson", lesson, "--mark", work, "--json"}, out, std::cerr, &device()),
        0);
    return nlohmann::json::parse(out.str())["marks"][0];
  }
};

TEST_P(LessonWindow, ALessonWithTwoTasksIsWrittenAnsweredExportedAndMarked) {
  open("gen:grid2d:n=16");
  xdotool({"key", "Home", "Right"});
  choose("write a new lesson");
  enter("Lesson's title", "Grids");
  click(place("Add this view"));
  enter("Page's title", "Next");
  click(place("Page's text"));
  xdotool({"type", "It has  vertices."});
  xdotool({"key", "--repeat", "10", "Left"});
  click(place("Quote a number…"));
  click(place("{vertices}"));
  xdotool({"type", " small"});
  EXPECT_EQ(draft().pages[0].say, "It has {vertices} small vertices.");
  click(place("Task"));

  click(place("Add this view"));
  enter("Page's title", "Count");
  enter("Claims", "levels == 7; edges > vertices");
  click(place("Task"));
  click(place("Kind"));
  click(place("Give a number"));
  enter("Answer", "2 * edges");
  click(place("Up"));
  click(place("Delete"));
  click(place("Undo###editor"));
  ASSERT_EQ(draft().tasks().size(), 2U);
  EXPECT_EQ(draft().pages[0].title, "Count");

  key("ctrl+q");
  EXPECT_EQ(must_have(session().messages.question).unsaved, "Grids");
  click(place("Go back"));
  key("ctrl+s");
  pick_file(scratch.path("grids"));
  click(place("Export…"));
  pick_file(scratch.path("grids.html"));
  EXPECT_THAT(contents(scratch.path("grids.html")), HasSubstr("It has 16 small vertices."));
  click(place("Close"));

  open(scratch.path("grids.lesson.json"));
  enter("Answer", "47");
  EXPECT_FALSE(is_right());
  enter("Answer", "48");
  EXPECT_TRUE(is_right());
  click(place("Next"));
  for (const VertexId v : {2U, 5U, 8U, 9U}) click(place_of(v));
  EXPECT_FALSE(session().homework.feedback());
  click(place("Check"));
  EXPECT_FALSE(is_right());
  click(place_of(9));
  click(place("Check"));
  EXPECT_TRUE(is_right());
  EXPECT_GT(count_near(screenshot(), rgb(ui::kGood), 0.05F), 500) << "rings on what is picked";
  save_work(scratch.path("work.json"));
  EXPECT_EQ(marks_of(scratch.path("grids.lesson.json"), scratch.path("work.json"))["points"], 2);
}

TEST_P(LessonWindow, PaintingAndThresholdsAreKeptAndOpenedAgain) {
  session().lessons.seed = 5;
  open("lesson:homework");
  xdotool({"key", "Next", "Next"});
  const Problem problem = *session().homework.problem();
  Progress progress;
  const Answer solution = solve_problem(problem, *session().document.engine(), progress);
  for (VertexId v = 0; v < solution.parts.size(); ++v) {
    if (solution.parts[v] != problem.start.parts[v]) click(place_of(v));
  }
  EXPECT_TRUE(is_right());
  key("ctrl+z");
  EXPECT_NE(session().homework.answer().parts, solution.parts);
  key("ctrl+y");
  key("Next");
  EXPECT_FALSE(session().messages.question) << "the strokes are part of the work";
  EXPECT_FALSE(is_right());
  enter("Alpha value", "2.5");
  enter("Beta value", "32");
  EXPECT_EQ(session().document.searcher.settings().plan.rule.alpha, 2.5);
  EXPECT_TRUE(is_right());

  key("ctrl+q");
  EXPECT_THAT(must_have(session().messages.question).unsaved, HasSubstr("Your work"));
  click(place("Go back"));
  save_work(scratch.path("work.json"));
  const auto marks = marks_of("homework", scratch.path("work.json"));
  EXPECT_EQ(marks["seed"], 5);
  EXPECT_EQ(marks["points"], 2);

  reopen_window(device());
  open("lesson:homework");
  click(place("Your work"));
  click(place("Open work…"));
  pick_file(scratch.path("work.json"));
  xdotool({"key", "Next", "Next"});
  EXPECT_EQ(session().document.partitions.list.current()->partition().parts, solution.parts);
  EXPECT_TRUE(is_right());
}

TEST_P(LessonWindow, ABrokenPageIsReportedPassedAndMended) {
  open(scratch.write("l.json", R"({"format": "wavecut-lesson", "steps": [
      {"scene": {"graph": {"path": "gone.graph"}}},
      {"scene": {"graph": {"generator": "gen:grid2d:n=16"}}},
      {"say": "{vertexes}"}, {"claims": ["edges < 3"]}, {"say": "The end"}]})"));
  EXPECT_THAT(session().messages.notice, HasSubstr("gone.graph"));
  EXPECT_FALSE(window->landmarks().contains("Broken page"));
  xdotool({"key", "Next", "Next"});
  EXPECT_TRUE(window->landmarks().contains("Broken page"));
  EXPECT_GT(count_near(screenshot(), rgb(ui::kWarning), 0.15F), 200);
  choose("edit this lesson");
  enter("Claims", "edges > 3");
  EXPECT_THAT(must_have(must_have(session().lessons.run).check).faults, testing::IsEmpty());
  click(place("Next"));
  EXPECT_EQ(must_have(session().lessons.run).page().say, "The end");
}

ON_BOTH_BACKENDS(LessonWindow);

}  // namespace
}  // namespace wavecut::test
