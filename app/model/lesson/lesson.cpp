#include "app/model/lesson/lesson.hpp"

#include "app/model/lesson/facts.hpp"
#include "app/scene/scene_file.hpp"

namespace wavecut {
namespace {

// A step's scene changes the one before, except that a new graph starts afresh.
void change_scene(Json& scene, const Json& change) {
  const Json graph = change.value("graph", Json());
  if (graph.contains("path") || graph.contains("generator") ||
      graph.contains(Json::json_pointer("/drawn/vertices")))
    scene = Json::object();
  for (const char* passing : {"step", "play", "speed", "camera"}) scene.erase(passing);
  scene.merge_patch(change);
}

void sentences(JsonBinder& binder, const char* key, std::string& words) {
  binder.text(key, words);
  const std::string fault = fault_in_facts(words);
  binder.check(fault.empty(), key, fault);
}

void bind_page(JsonBinder& binder, Page& page, Json& scene, const TextFile& file) {
  const Json* change = binder.take("scene");
  binder.check(change == nullptr || change->is_object(), "scene",
               "\"scene\" must be between { and }");
  if (change != nullptr) change_scene(scene, *change);
  binder.check(scene.contains("graph"), "scene",
               R"(the first step needs a "scene" with a "graph")");
  page.scene = read_scene(scene, file);
  sentences(binder, "say", page.say);
  binder.flag("figures", page.figures);
  binder.flag("plots", page.plots);
  binder.number("seconds", page.seconds, {0.1, 3600});
}

}  // namespace

Lesson read_lesson(const Json& object, const TextFile& file) {
  Lesson lesson;
  Json scene = Json::object();
  const auto bind_step = [&](JsonBinder& binder, Page& page) {
    binder.text("title", page.title);
    bind_page(binder, page, scene, file);
    sentences(binder, "ask", page.ask);
    lesson.pages.push_back(page);
    binder.group("reveal", [&](JsonBinder& reveal) {
      page.say = page.ask = "";
      page.answers = true;
      bind_page(reveal, page, scene, file);
      lesson.pages.push_back(page);
    });
  };
  JsonBinder::read(object, file, [&](JsonBinder& binder) {
    bind_format(binder, kLessonFormat);
    binder.text("title", lesson.title);
    binder.text("summary", lesson.summary);
    binder.flag("tour", lesson.tour);
    std::vector<Page> steps;
    binder.list("steps", steps, bind_step);
    binder.check(!steps.empty(), "steps", "a lesson needs \"steps\"");
  });
  return lesson;
}

}  // namespace wavecut
