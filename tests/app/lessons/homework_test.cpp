#include <set>

#include "core/text.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

using Work = nlohmann::json;

class Marking : public CommandTest {
 protected:
  // A ladder of four rungs: 1 2 3 4 over 5 6 7 8.
  std::string ladder_lesson() {
    scratch.write("ladder.graph", "8 10\n2 5\n1 3 6\n2 4 7\n3 8\n1 6\n2 5 7\n3 6 8\n4 7\n");
    return scratch.write("ladder.json",
                         R"({"format": "wavecut-lesson", "title": "Ladder", "steps": [
      {"title": "Next", "scene": {"graph": {"path": "ladder.graph"}, "step": 1,
                                  "search": {"sources": [1]}}, "task": {"kind": "pick"}},
      {"title": "Mean", "task": {"kind": "number", "answer": "mean_degree", "within": 0.1}},
      {"title": "Tune", "task": {"kind": "thresholds", "push": [1, 1, 9, 9, 1], "pull": [9, 9, 1, 1, 1]}},
      {"title": "Cut", "scene": {"tab": "partition", "partitions": [{"parts": [0, 0, 0, 0, 1, 1, 1, 1]}]},
       "task": {"kind": "paint", "cut_below": "3"}},
      {"title": "Ghosts", "scene": {"partitions": [{"parts": [0, 1, 1, 1, 0, 0, 1, 1]}], "inspector": {"part": 0}},
       "task": {"kind": "pick", "set": "ghosts"}}]})");
  }

  std::string hand_in(const std::string& name, const std::string& lesson, const Work& answers,
                      std::uint64_t seed = 0) {
    std::filesystem::create_directories(scratch.path("in"));
    return scratch.write("in/" + name + ".json", Work{{"format", "wavecut-work"},
                                                      {"lesson", lesson},
                                                      {"student", name},
                                                      {"seed", seed},
                                                      {"score", 100},
                                                      {"answers", answers}}
                                                     .dump());
  }
};

TEST_P(Marking, EachKindOfTaskIsRecomputed) {
  const std::string lesson = ladder_lesson();
  for (const auto& [answer, right] :
       std::map<std::string, bool>{{R"("task": "Next", "vertices": [6, "3"])", true},
                                   {R"("task": "Next", "vertices": [3], "right": true)", false},
                                   {R"("task": "Next", "vertices": [3, 3])", false},
                                   {R"("task": "Next", "vertices": [3, 6, 7])", false},
                                   {R"("task": "Mean", "number": 2.4)", true},
                                   {R"("task": "Mean", "number": 2.39)", false},
                                   {R"("task": "Tune", "alpha": 1, "beta": 1000)", false},
                                   {R"("task": "Tune", "alpha": 15, "beta": 18)", false},
                                   {R"("task": "Cut", "parts": [0, 0, 1, 1, 0, 0, 1, 1])", true},
                                   {R"("task": "Cut", "parts": [0, 1, 1, 1, 0, 1, 1, 1])", false},
                                   {R"("task": "Cut", "parts": [0, 0, 0, 0, 1, 1, 1, 1])", false},
                                   {R"("task": "Cut", "parts": [0, 0, 2, 2, 0, 0, 2, 2])", false},
                                   {R"("task": "Cut", "parts": [0, 1])", false},
                                   {R"x("task": "Ghosts", "vertices": [2, 7])x", true}}) {
    const std::string file = hand_in("a", "Ladder", Work::parse("[{" + answer + "}]"));
    EXPECT_EQ(json({"lesson", lesson, "--mark", file})["marks"][0]["points"], right ? 1 : 0)
        << answer;
  }
  // The frontier grows only on level 1, so Beamer's rule either pulls from there, or never.
  const auto loss = [&](double alpha) {
    const Work answers{{{"task", "Tune"}, {"alpha", alpha}, {"beta", 1000}}};
    return json({"lesson", lesson, "--mark",
                 hand_in("a", "Ladder", answers)})["marks"][0]["tasks"][2]["feedback"];
  };
  EXPECT_EQ(loss(1), "Not yet: these lose 320.0%.");
  EXPECT_EQ(loss(3), "Not yet: these lose 160.0%.");
  EXPECT_THAT(json({"lesson", lesson})["warnings"].dump(),
              HasSubstr("page 3: Wavecut finds no right answer"));
}

TEST_P(Marking, ASeedsSolutionsPassOnlyWithThatSeed) {
  std::set<Work> solutions;
  constexpr std::uint64_t kLongSeed = 202'700'012'345;
  for (const std::uint64_t seed : {std::uint64_t{1}, std::uint64_t{2}, kLongSeed}) {
    Work answers;
    const auto lesson = json({"lesson", "homework", "--seed", std::to_string(seed)});
    for (const auto& page : lesson["pages"]) {
      answers.push_back(page["task"]["answer"]);
      answers.back()["task"] = page["task"]["name"];
    }
    solutions.insert(answers);
    hand_in(fmt::format("own {}", seed), lesson["title"], answers, seed);
    hand_in(fmt::format("copied {}", seed), lesson["title"], answers, seed + 10);
  }
  EXPECT_EQ(solutions.size(), 3U);
  const auto marks = json({"lesson", "homework", "--mark", scratch.path("in")})["marks"];
  ASSERT_EQ(marks.size(), 6U);
  for (const auto& mark : marks)
    EXPECT_EQ(mark["points"] == 4, mark["student"].get<std::string>().starts_with("own")) << mark;
}

TEST_P(Marking, ABrokenPageSpoilsOnlyItsOwnColumn) {
  const auto lesson = [&](const std::string& second) {
    return scratch.write("l.json",
                         R"({"format": "wavecut-lesson", "title": "L", "steps": [{"title": "A",
      "scene": {"graph": {"generator": "gen:grid2d:n=4"}}, "task": {"kind": "number", "answer": "edges"}},
      {"task": {"kind": "number", "answer": "edge_cut"}, "title": ")" +
                             second + R"("}]})");
  };
  const std::string work = hand_in(
      "a", "L", Work::parse(R"([{"task": "A", "number": 4, "fingerprint": "0"}, {"task": "B"}])"));
  const Outcome outcome = run({"lesson", lesson("B"), "--mark", work});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("1 of 2"), HasSubstr("page 2 is broken"),
                                 HasSubstr("has changed since")));
  EXPECT_THAT(run({"lesson", lesson("A"), "--mark", work}).err, HasSubstr("a title of its own"));
}

TEST_P(Marking, EveryFileGetsARowAndNamesStayText) {
  const std::string lesson = ladder_lesson();
  hand_in("=1+1, b", "Ladder",
          Work::parse(R"([{"task": "Mean", "number": 2.5}, {"task": "Gone"}])"));
  hand_in("c", "Another", Work::array());
  scratch.write("in/d.json", "{\n oops");
  const std::string csv = scratch.path("in/marks.csv");
  for (int again = 0; again < 2; ++again)
    EXPECT_EQ(json({"lesson", lesson, "--mark", scratch.path("in"), "--csv", csv})["marks"].size(),
              3U);
  EXPECT_THAT(contents(csv),
              AllOf(testing::StartsWith(
                        "file,student,seed,Next,Mean,Tune,Cut,Ghosts,points,out_of,remarks\n"),
                    HasSubstr(R"("'=1+1, b",0,,1,,,,1,5,"the lesson has no task ""Gone""")"),
                    HasSubstr(R"(c.json,c,0,,,,,,,5,"not marked: this is work on ""Another""")"),
                    HasSubstr("d.json:2")));
  EXPECT_THAT(run({"lesson", "bfs", "--mark", scratch.path("in")}).err, HasSubstr("sets no task"));
  EXPECT_THAT(run({"lesson", lesson, "--seed", "3"}).err, HasSubstr("would change nothing"));
}

ON_BOTH_BACKENDS(Marking);

TEST(TypedNumbers, TakeCommasAsPeopleTypeThem) {
  EXPECT_EQ(to_typed_number(" 1,234,567.5 "), 1234567.5);
  EXPECT_EQ(to_typed_number("-18%"), -18);
  EXPECT_EQ(to_typed_number("2,5"), 2.5);
  EXPECT_EQ(to_typed_number("2,500"), 2500);
  EXPECT_EQ(to_typed_number("0,125"), 0.125);
  for (const char* text : {"", "1,23,4", "1234,567", ",123", "1.2,3", "nan", "12 edges"})
    EXPECT_EQ(to_typed_number(text), std::nullopt) << text;
}

}  // namespace
}  // namespace wavecut::test
