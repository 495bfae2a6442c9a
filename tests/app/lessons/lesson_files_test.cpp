#include "app/model/lesson/lesson_file.hpp"
#include "app/model/lesson/library.hpp"
#include "app/model/session/session.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

class LessonFiles : public CommandTest {
 protected:
  // The steps start on line 3, after one on a grid of 16 vertices and 24 edges.
  std::string with_steps(const std::string& steps) {
    return scratch.write("l.json", R"({"format": "wavecut-lesson", "format_version": 7, "steps": [
      {"scene": {"graph": {"generator": "gen:grid2d:n=16"}}, "say": "{{{vertices}}}"},
      )" + steps + "]}");
  }
  std::string fault(const std::string& steps) {
    const Outcome outcome = run({"lesson", with_steps(steps)});
    EXPECT_EQ(outcome.status, outcome.err.empty() ? 0 : 1);
    return outcome.err;
  }
  static Lesson read(const std::string& name) {
    return std::get<Lesson>(read_scene_or_lesson(name));
  }
};

TEST_P(LessonFiles, ATeachersMistakesAreNamed) {
  EXPECT_EQ(json({"lesson", with_steps("{}")})["pages"][0]["say"], "{16}");
  for (
      const auto& [step, cause] : std::map<std::string, std::string>{
          {R"({"say": "{vertexes}"})", "vertexes"},
          {R"({"sya": ""})", "sya"},
          {R"({"scene": {"tab": "dfs"}})", "inside"},
          {"{,}", "not JSON"},
          {"7", "between { and }"},
          {R"({"claims": ["edges = 24"]})", "write == to compare"},
          {R"x({"claims": ["rnd() < 2"]})x", "rnd"},
          {R"({"claims": ["1 < edges <= 2"]})", "with &&"},
          {R"({"claims": ["edges"]})", "compares nothing"},
          {R"({"claims": ["edges < 1,000"]})", "without commas"},
          {R"({"claims": ["{edges} < 30"]})", "without braces"},
          {R"({"claims": ["search_time < 9"]})", "live time"},
          {R"({"task": {"answer": "edges"}})", "kind"},
          {R"({"task": {"kind": "number"}})", "needs a number"},
          {R"({"task": {"kind": "pick", "loss": 1}})", "loss"},
          {R"({"seeded": true, "scene": {"partitions": [{"parts": [0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1]}]}})",
           "fits no other seed"}})
    EXPECT_THAT(fault(step), AllOf(HasSubstr("l.json:3"), HasSubstr(cause))) << step;
  for (const auto& [step, cause] : std::map<std::string, std::string>{
           {R"({"say": "{edge_cut}"})", "do not show {edge_cut}"},
           {R"({"scene": {"search": {"sources": ["99"]}}})", "99"},
           {R"({"task": {"kind": "pick"}, "scene": {"view": {"kind": "layers"}}})",
            "gives the answer away"},
           {R"({"scene": {"step": 7}})", "the last step is 6"},
           {R"({"scene": {"step": "steal"}})", "steal"},
           {R"({"task": {"kind": "number", "answer": "edges / 5"}})", "not whole"},
           {R"({"task": {"kind": "paint", "cut_below": "5"}})", "needs a finished partition"},
           {R"({"task": {"kind": "pick"}, "scene": {"step": "last"}})", "no vertex to pick"},
           {R"({"task": {"kind": "thresholds", "push": [1], "pull": [1]}})", "each of 7 levels"}})
    EXPECT_THAT(fault(step), AllOf(HasSubstr("page 2: "), HasSubstr(cause))) << step;
}

TEST_P(LessonFiles, AClaimThatFailsSaysItsNumbers) {
  EXPECT_EQ(fault(R"({"claims": ["edges == 1.5 * vertices && levels > 6"]})"), "");
  EXPECT_THAT(fault(R"({"claims": ["edges < vertices"]})"),
              HasSubstr("edges is 24, vertices is 16"));
  const std::string larger = R"({"scene": {"graph": {"generator": "gen:grid2d:n=64"}}, "claims": )";
  EXPECT_EQ(fault(larger + R"(["vertices == 4 * previous_vertices"]})"), "");
  EXPECT_THAT(fault(larger + R"(["levels < previous_levels"]})"),
              HasSubstr("previous_levels is 7"));
}

TEST_P(LessonFiles, BrokenPagesAreAllReportedPassedAndKept) {
  const std::string path = with_steps(R"({"title": "Typo", "sya": "kept"},
      {"scene": {"search": {"sources": ["99"]}}},
      {"scene": {"search": {"sources": ["6"]}}, "say": "{source}"})");
  const Outcome outcome = run({"lesson", path, "--export", scratch.path("l.html")});
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("page 2: "), HasSubstr("page 3: "), Not(HasSubstr("page 4"))));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("l.html")));

  Session session(device(), [] {});
  session.opener.open(path);
  session.finish();
  for (const bool has_scene : {false, false, true}) {
    session.lessons.turn_by(1);
    session.finish();
    EXPECT_EQ(must_have(session.lessons.run).has_scene, has_scene);
  }
  EXPECT_EQ(session.document.searcher.settings().sources, Sources{5});
  write_lesson(scratch.path("again.json"), read(path));
  EXPECT_THAT(contents(scratch.path("again.json")), HasSubstr(R"("sya": "kept")"));
}

TEST_P(LessonFiles, OneOfVersion1KeepsWorkingAndSoDoesItsCopy) {
  const std::string old = WAVECUT_SOURCE_DIR "/tests/data/version-1.lesson.json";
  auto pages = json({"lesson", old})["pages"];
  ASSERT_EQ(pages.size(), 10U);
  EXPECT_EQ(pages[1]["facts"]["entries"], "30");
  EXPECT_EQ(pages[7]["facts"]["moved_entries"], "28");
  for (const std::string name :
       {old.c_str(), "lesson:refinement", "lesson:homework", "lesson:halo"}) {
    write_lesson(scratch.path("copy.json"), read(name));
    EXPECT_EQ(json({"lesson", scratch.path("copy.json")})["pages"], json({"lesson", name})["pages"])
        << name;
  }
}

TEST_P(LessonFiles, AnAuthorsSeedAndTrialStayOutOfTheLesson) {
  Session session(device(), [] {});
  session.lessons.seed = 8;
  session.opener.open("lesson:homework");
  session.finish();
  session.editor.start_on_lesson_shown();
  session.editor.select(2);
  session.finish();
  session.lessons.check_now();
  session.homework.update();
  session.homework.click(0);
  session.editor.stop_preview();
  session.finish();
  session.editor.use_view();
  write_lesson(scratch.path("l.json"), *session.editor.draft());
  for (const char* seed : {"0", "3"})
    EXPECT_EQ(json({"lesson", scratch.path("l.json"), "--seed", seed})["pages"],
              json({"lesson", "homework", "--seed", seed})["pages"]);
}

TEST_P(LessonFiles, APageIsRenderedWithItsPanes) {
  const auto panel_pixels = [&](std::vector<std::string> arguments, Vec2 at) {
    arguments.insert(arguments.begin(),
                     {"render", "-o", scratch.path("p.png"), "--size", "1280x720"});
    EXPECT_THAT(json(arguments).value("warnings", nlohmann::json::array()), testing::IsEmpty());
    return difference(pixel_at(read_png(scratch.path("p.png")), at), rgb(0x12151F)) < 0.01F;
  };
  const Vec2 figures{1200, 420};
  const Vec2 plots{3, 716};
  EXPECT_TRUE(panel_pixels({"lesson:bfs", "--page", "2"}, figures));
  EXPECT_TRUE(panel_pixels({"lesson:csr", "--page", "8"}, plots));
  EXPECT_FALSE(panel_pixels({"lesson:bfs", "--page", "5"}, figures));
  EXPECT_FALSE(panel_pixels({"lesson:bfs", "--page", "2", "--no-panes"}, plots));
  panel_pixels({"lesson:multilevel", "--page", "2"}, plots);
  EXPECT_GT(count_near(read_png(scratch.path("p.png")), rgb(palette::kPath), 0.05F), 5000)
      << "pairs";
}

TEST_P(LessonFiles, InfoAndEvaluateTakeAScene) {
  scratch.write("path.txt", "1 2\n2 3\n3 4\n");
  const std::string scene =
      scratch.write("s.json", R"({"format": "wavecut-scene", "graph": {"path": "path.txt"},
      "partitions": [{"parts": [0, 0, 1, 1], "strokes": [{"to": 1, "vertices": [0]}]}, {"parts": [0, 1, 0, 1]}],
      "inspector": {"current": 0}})");
  EXPECT_EQ(json({"info", scene})["edges"], 3);
  EXPECT_EQ(json({"evaluate", scene})["edge_cut"], 2);
  EXPECT_EQ(json({"evaluate", scene, scratch.write("p.part.2", "0\n0\n0\n1\n")})["edge_cut"], 1);
  EXPECT_EQ(json({"evaluate", "lesson:partition", "--page", "4"})["edge_cut"],
            json({"partition", "gen:mesh:n=3000", "-k", "8"})["edge_cut"]);
  EXPECT_THAT(run({"evaluate", "scene:wave"}).err, HasSubstr("holds no partition"));
  EXPECT_THAT(run({"evaluate", scene, "--csv", scene}).err, HasSubstr("s.json"));
  EXPECT_EQ(run({"evaluate", scene, "-k", "3"}).status, 2);
}

TEST_P(LessonFiles, AnExportStaysUnderItsLimitByLeavingStepsOut) {
  const std::string scene = scratch.write("s.json", R"({"format": "wavecut-scene",
      "graph": {"generator": "gen:mesh:n=3000"}, "tab": "partition", "inspector": {"tool": "watch"},
      "partitions": [{"make": {"method": "spectral", "k": 8}}]})");
  const auto file = json({"lesson", scene, "--export", scratch.path("s.html")})["files"][0];
  EXPECT_THAT(contents(scratch.path("s.html")).size(),
              AllOf(testing::Gt(10'000'000U), testing::Lt(15'000'000U)));
  EXPECT_LT(file["pages"][0]["recorded_steps"], file["pages"][0]["steps"]);
  EXPECT_GT(file["pages"][0]["recorded_steps"], 30);
}

ON_BOTH_BACKENDS(LessonFiles);

}  // namespace
}  // namespace wavecut::test
