#include "app/model/lesson/lesson_file.hpp"

#include "app/model/lesson/page_check.hpp"
#include "app/scene/scene_file.hpp"

namespace wavecut {
namespace {

// Lessons share the numbering of scenes. This one added claims, tasks and seeds.
constexpr int kLessonVersion = 7;
static_assert(kLessonVersion >= kSceneVersion);

void bind_task(JsonBinder& binder, Task& task) {
  binder.check(binder.has("kind", true), "kind", R"(a task needs a "kind")");
  binder.bind_each({settings_of(task).front()});
  // Which others apply is known only now.
  Settings others = settings_of(task);
  take(others, "kind");
  binder.bind_each(others);
  if (task.kind != TaskKind::kThresholds) return;
  binder.numbers("push", task.push_costs, {0, 1e300});
  binder.numbers("pull", task.pull_costs, {0, 1e300});
}

// All but its scene and title.
void bind_page(JsonBinder& binder, Page& page) {
  binder.text("say", page.say);
  binder.text("ask", page.ask);
  for (const auto& [key, flag] : {std::pair{"answers", &page.answers},
                                  {"figures", &page.figures},
                                  {"plots", &page.plots},
                                  {"seeded", &page.seeded}}) {
    if (binder.has(key, *flag)) binder.flag(key, *flag);
  }
  if (binder.has("seconds", page.seconds != Page().seconds))
    binder.number("seconds", page.seconds, {0.1, 3600});
  binder.words("claims", page.claims);
  if (!binder.has("task", page.task.has_value())) return;
  Task task = page.task.value_or(Task());
  binder.group("task", [&](JsonBinder& group) { bind_task(group, task); });
  page.task = task;
}

// Each step changes the scene of the one before, except that a new graph starts afresh.
class StepReader {
 public:
  StepReader(const TextFile& file, std::vector<Page>& pages) : file_(file), pages_(pages) {}

  // A step is one page, or two if it has a "reveal".
  void read(const Json& step) {
    const Page page = read_page(step, {.seeded = !pages_.empty() && pages_.back().seeded});
    if (!step.contains("reveal")) return;
    read_page(step["reveal"], {.title = page.title,
                               .answers = true,
                               .figures = page.figures,
                               .plots = page.plots,
                               .seconds = page.seconds,
                               .seeded = page.seeded});
  }

 private:
  void change_scene(const Json& change, Page& page) {
    const Json graph = change.value("graph", Json());
    if (graph.contains("path") || graph.contains("generator") ||
        graph.contains(Json::json_pointer("/drawn/vertices"))) {
      scene_ = Json::object();
      page.seeded = false;
    }
    for (const char* passing : {"step", "play", "speed", "camera"}) scene_.erase(passing);
    scene_.merge_patch(change);
  }

  void bind(JsonBinder& binder, Page& page) {
    const bool is_reveal = page.answers;
    if (!is_reveal) binder.take("reveal");
    const Json* change = binder.take("scene");
    if (change != nullptr && change->is_object()) change_scene(*change, page);
    binder.text("title", page.title);
    bind_page(binder, page);
    binder.check(change == nullptr || change->is_object(), "scene",
                 "\"scene\" must be between { and }");
    binder.check(scene_.contains("graph"), "scene",
                 R"(the first step needs a "scene" with a "graph")");
    page.scene = read_scene(scene_, file_);
    if (const auto fault = fault_in_writing(page))
      page.file_fault = binder.message(fault->key, fault->cause);
  }

  const Page& read_page(const Json& step, Page page) {
    try {
      JsonBinder::read(step, file_, [&](JsonBinder& binder) { bind(binder, page); });
    } catch (const Error& failure) {
      page.file_fault = failure.what();

      page.unread = step.is_object() ? step : Json{{"say", step.dump()}};
      page.unread.erase("reveal");
      page.unread["scene"] = scene_;
      if (page.answers) page.unread.update({{"title", page.title}, {"answers", true}});
    }

    return pages_.emplace_back(std::move(page));
  }

  const TextFile& file_;
  std::vector<Page>& pages_;
  Json scene_ = Json::object();
};

void bind_head(JsonBinder& binder, Lesson& lesson) {
  bind_format(binder, kLessonFormat, kLessonVersion, kLessonVersion);
  binder.text("title", lesson.title);
  binder.text("summary", lesson.summary);
  if (binder.has("tour", lesson.tour)) binder.flag("tour", lesson.tour);
}

Json step_of(Page& page, const std::filesystem::path& path, bool absolute) {
  if (!page.unread.is_null()) return page.unread;
  Json step = JsonBinder::write([&](JsonBinder& binder) {
    binder.text("title", page.title);
    bind_page(binder, page);
  });
  Json& scene = step["scene"] = scene_as_json(path, std::move(page.scene), absolute);
  for (const char* key : {"format", "format_version"}) scene.erase(key);
  return step;
}

}  // namespace

Lesson read_lesson(const Json& object, const TextFile& file) {
  Lesson lesson;
  if (std::error_code absent; std::filesystem::exists(file.path(), absent))
    lesson.file = file.path();
  JsonBinder::read(object, file, [&](JsonBinder& binder) {
    bind_head(binder, lesson);
    const Json* steps = binder.take("steps");
    binder.check(steps != nullptr && steps->is_array() && !steps->empty(), "steps",
                 "a lesson needs \"steps\", as a list between [ and ]");
  });
  StepReader reader(file, lesson.pages);
  for (const Json& step : object["steps"]) reader.read(step);
  return lesson;
}

void write_lesson(const std::filesystem::path& path, Lesson lesson, bool absolute) {
  Json json = JsonBinder::write([&](JsonBinder& binder) { bind_head(binder, lesson); });
  for (Page& page : lesson.pages) json["steps"].push_back(step_of(page, path, absolute));
  save_json(path, json, 3);
}

}  // namespace wavecut
