#include "app/cli/lesson/lesson_commands.hpp"
#include "app/cli/terminal_progress.hpp"
#include "app/model/lesson/quotes.hpp"
#include "app/model/lesson/work_file.hpp"
#include "app/model/viewport/warnings.hpp"

namespace wavecut {
namespace {

// With an answer, for the teacher.
Json describe_task(const LessonRun& run, Engine& engine, std::vector<std::string>& warnings) {
  const Problem& problem = *run.problem();
  TerminalProgress progress;
  const Answer answer = solve_problem(problem, engine, progress);
  const Feedback feedback = problem.check(answer);
  if (!feedback.right)
    warnings.push_back("Wavecut finds no right answer to its task; its best try gets \"" +
                       feedback.text + '"');
  if (problem.check(problem.start).right)
    warnings.emplace_back("its task is solved from the start");
  Task task = problem.task;
  return {{"name", run.page().title},
          {"kind", settings_of(task).front().choice_name()},
          {"goal", problem.goal()},
          {"answer", feedback.right ? answer_as_json(answer) : Json()}};
}

}  // namespace

LessonCheck check_lesson(LessonSession& runner, SeededLesson& which) {
  LessonCheck check{Json::array()};
  const Viewport& viewport = runner.session.viewport;
  for (std::size_t i = 0; i < which.lesson->pages.size(); ++i) {
    const LessonRun& run = runner.show(which.lesson, i, which.seed);
    const Page& page = run.page();
    const Facts facts(run.has_scene ? &viewport : nullptr);
    std::map<std::string, std::string> quoted;
    for (const std::string& name : names_quoted_in(page.say + page.ask))
      quoted[name] = facts.value_of(name).value_or(Fact::Value()).text;
    const std::vector<std::string> faults = faults_of(run);
    Json& json = check.pages.emplace_back(Json{{"title", page.title},
                                               {"say", with_facts(page.say, facts)},
                                               {"ask", with_facts(page.ask, facts)},
                                               {"answers", page.answers},
                                               {"facts", quoted},
                                               {"claims", page.claims},
                                               {"faults", faults}});
    std::ranges::copy(faults, std::back_inserter(check.faults));
    const Timeline* timeline = page.shows_steps() ? viewport.timeline() : nullptr;
    which.steps.push_back(timeline != nullptr ? timeline->size() : 0);
    if (!run.has_scene) continue;
    std::vector<std::string> warnings = warnings_of(viewport);
    if (run.problem()) json["task"] = describe_task(run, *viewport.document().engine(), warnings);
    for (const std::string& warning : warnings)
      check.warnings.push_back(fmt::format("page {}: {}", i + 1, warning));
  }
  return check;
}

}  // namespace wavecut
