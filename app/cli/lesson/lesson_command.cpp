// Runs lessons without a window: to print what the class would read, to export them, or to mark.
#include <set>

#include "app/cli/commands.hpp"
#include "app/cli/lesson/lesson_commands.hpp"
#include "app/model/lesson/library.hpp"
#include "core/text.hpp"
#include "render/offscreen_context.hpp"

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

// "bfs" for lesson:bfs, and for week/bfs.lesson.json.
std::string short_name_of(const std::string& name) {
  std::filesystem::path stem = name.substr(name.ends_with(".json") ? 0 : name.find(':') + 1);
  while (lists_word(".json .lesson .scene", extension_of(stem))) stem = stem.stem();
  return file_stem_of(stem.string());
}

std::shared_ptr<const Lesson> read_as_lesson(const std::string& name, bool takes_scene) {
  std::variant<Scene, Lesson> read = read_scene_or_lesson(name);
  if (auto* lesson = std::get_if<Lesson>(&read))
    return std::make_shared<Lesson>(std::move(*lesson));
  if (!takes_scene) throw Error("{}: this is a scene, not a lesson; --export takes either", name);
  return std::make_shared<Lesson>(
      lesson_of_scene(std::get<Scene>(std::move(read)), short_name_of(name)));
}

std::vector<std::string> names_in_course(const std::string& folder) {
  std::vector<std::string> names;
  if (folder.empty()) {
    for (const BuiltIn& lesson : built_in_lessons()) names.push_back(lesson.name);
    return names;
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (extension_of(entry) == ".json" && !entry.path().filename().string().starts_with('.') &&
        !entry.path().string().ends_with(".work.json"))
      names.push_back(entry.path());
  }
  if (names.empty()) throw Error("{}: there is no lesson in this folder", folder);
  std::ranges::sort(names);
  return names;
}

// A name that is built in goes before a folder of that name, such as one that it was exported to.
bool names_course(const std::string& name) {
  return name.empty() ||
         (std::filesystem::is_directory(name) &&
          std::ranges::count(built_in_lessons(), "lesson:" + name, &BuiltIn::name) == 0);
}

std::vector<SeededLesson> lessons_asked_for(const Options& options) {
  const bool named = names_scene_or_lesson({options.graph});
  if (!named && options.graph.find('/') != std::string::npos && !names_course(options.graph))
    throw Error("{}: this is neither a .json file nor a folder", options.graph);
  const bool course = names_course(options.graph);
  std::vector<SeededLesson> lessons;
  std::set<std::string> taken{"index"};
  for (const std::string& name :
       course ? names_in_course(options.graph)
              : std::vector{named ? options.graph : "lesson:" + options.graph}) {
    const auto lesson = read_as_lesson(name, course || !options.out.empty());
    check_outputs(options.outputs(), {lesson->file});
    if (!course && !lesson->seeded() && options.lesson_seeds != std::vector<std::uint64_t>{0})
      throw Error("{}: no page of it is \"seeded\", so a seed would change nothing", name);
    for (const std::uint64_t seed : options.lesson_seeds) {
      const bool names_seed = lesson->seeded() && options.lesson_seeds.size() > 1;
      std::string own = short_name_of(name) + (names_seed ? fmt::format("-{}", seed) : "");
      while (!taken.insert(own).second) own += "_";
      lessons.push_back({lesson, seed, own});
      if (!lesson->seeded()) break;
    }
  }
  return lessons;
}

void print_pages(Report& report, const Json& pages) {
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const Json& page = pages[i];
    const auto print = [&](const char* label, const Json& words) {
      if (!words.get<std::string>().empty()) report.line(label, words);
    };
    report.line(fmt::format("Page {}", i + 1), page["title"]);
    print(page["answers"] ? "  Answer" : "", page["say"]);
    print(page.contains("task") ? "  Task" : "  Predict", page["ask"]);
    if (page.contains("task")) {
      print("", page["task"]["goal"]);
      if (!page["task"]["answer"].is_null())
        report.line("  Solution", page["task"]["answer"].dump());
    }
    for (const Json& claim : page["claims"]) print("  Claim", claim);
  }
}

// False if a page is broken.
bool check_all(Report& report, LessonSession& runner, std::vector<SeededLesson>& lessons,
               bool several, bool prints) {
  std::vector<std::string> faults;
  for (SeededLesson& which : lessons) {
    const LessonCheck check = check_lesson(runner, which);
    const std::string prefix = several ? which.name + ": " : "";
    for (const std::string& fault : check.faults) faults.push_back(prefix + fault);
    for (const std::string& warning : check.warnings) report.warn({prefix + warning});
    const Json json{{"title", which.lesson->title}, {"seed", which.seed}, {"pages", check.pages}};
    several ? report.json["lessons"].push_back(json) : report.json.update(json);
    report.line("Lesson", prefix + which.lesson->title);
    if (prints && !several) print_pages(report, check.pages);
  }
  if (!faults.empty()) report.failure = {fmt::format("{}", fmt::join(faults, "\nwavecut: ")), 1};
  return faults.empty();
}

}  // namespace

Report run_lesson(const Options& options, Device& device) {
  const bool exports = !options.out.empty();
  if (options.graph.empty() && !exports) return list_built_in(device);
  std::vector<SeededLesson> lessons = lessons_asked_for(options);
  const bool several = names_course(options.graph) || options.lesson_seeds.size() > 1;
  const bool names_page = lists_word(".html .htm", extension_of(options.out));
  if (exports && several == names_page)
    throw UsageError(
        "{}", several ? "--export: several lessons or seeds go into a folder, not into one page"
                      : "--export: the name of a lesson's page must end in .html");
  if (several && !options.folder.empty()) throw UsageError("--mark takes one lesson");

  std::optional<OffscreenContext> context;
  if (exports) context.emplace(device.backend());
  LessonSession runner(device);
  Report report(device);
  if (!options.folder.empty()) {
    report.json["title"] = lessons[0].lesson->title;
    mark_work(report, runner, lessons[0].lesson, options.folder, options.csv);
  } else if (check_all(report, runner, lessons, several, !exports) && exports) {
    std::string title = lessons[0].lesson->title;
    if (names_course(options.graph))
      title = options.graph.empty() ? "Searching and partitioning graphs"
                                    : std::filesystem::canonical(options.graph).filename().string();
    export_lessons(report, runner, lessons, options.out, several,
                   options.title.empty() ? title : options.title);
  }
  return report;
}

}  // namespace wavecut
