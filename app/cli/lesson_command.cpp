// Runs a lesson without a window, and prints what the class would read.
#include "app/cli/commands.hpp"
#include "app/model/lesson/facts.hpp"
#include "app/model/lesson/library.hpp"
#include "app/model/session/session.hpp"
#include "app/model/viewport/warnings.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

Report list_built_in(const Device& device) {
  Report report(device);
  for (const auto& [key, list] :
       {std::pair{"lessons", &built_in_lessons()}, {"scenes", &built_in_scenes()}}) {
    for (const BuiltIn& item : *list) {
      report.json[key].push_back({{"name", item.name}, {"title", item.title}});
      report.line(item.name, item.title);
    }
  }
  return report;
}

}  // namespace

Report run_lesson(const Options& options, Device& device) {
  if (options.graph.empty()) return list_built_in(device);
  const bool named = names_scene_or_lesson({options.graph});
  const std::variant<Scene, Lesson> read =
      read_scene_or_lesson(named ? options.graph : "lesson:" + options.graph);
  if (!std::holds_alternative<Lesson>(read))
    throw Error("{}: this is a scene, not a lesson", options.graph);
  const auto lesson = std::make_shared<Lesson>(std::get<Lesson>(read));
  Session session(device, [] {});
  const Viewport& viewport = session.viewport;
  session.lessons.presenting = true;
  session.lessons.run = {lesson};
  Report report(device);
  report.json["title"] = lesson->title;
  report.line("Lesson", lesson->title);
  for (std::size_t i = 0; i < lesson->pages.size(); ++i) {
    const Page& page = lesson->pages[i];
    try {
      session.lessons.turn_to(i);
      session.finish();
      if (viewport.settings.tab == Tab::kInside && !viewport.inside.ready())
        throw Error("{}: {}", options.graph, viewport.inside.problem());
      if (const Timeline* run = viewport.timeline();
          run != nullptr && to_whole(page.scene.playback.step) >= run->size())
        throw Error("{}: the last step is {}", options.graph, run->size() - 1);
    } catch (const Error& failure) {
      throw Error("{} (on page {})", failure.what(), i + 1);
    }
    const std::map<std::string, std::string> facts = facts_in(page.say + page.ask, viewport);
    for (const auto& [name, value] : facts) {
      if (value.empty())
        throw Error("{}: page {} quotes {{{}}}, which its scene's tab and tool do not show",
                    options.graph, i + 1, name);
    }
    for (const std::string& warning : warnings_of(viewport))
      report.warn({fmt::format("page {}: {}", i + 1, warning)});
    const std::string say = with_facts(page.say, viewport);
    const std::string ask = with_facts(page.ask, viewport);
    report.json["pages"].push_back({{"title", page.title},
                                    {"say", say},
                                    {"ask", ask},
                                    {"answers", page.answers},
                                    {"facts", facts}});
    report.line(fmt::format("Page {}", i + 1), page.title);
    if (!say.empty()) report.line(page.answers ? "  Answer" : "", say);
    if (!ask.empty()) report.line("  Predict", ask);
  }
  return report;
}

}  // namespace wavecut
