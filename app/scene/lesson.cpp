#include "app/scene/lesson.hpp"

#include "app/scene/facts.hpp"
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

void sentences(Form& form, const char* key, std::string& words) {
  form.text(key, words);
  const std::string fault = fault_in_facts(words);
  form.check(fault.empty(), key, fault);
}

void page_fields(Form& form, Page& page, Json& scene, const TextFile& file) {
  const Json* change = form.take("scene");
  form.check(change == nullptr || change->is_object(), "scene",
             "\"scene\" must be between { and }");
  if (change != nullptr) change_scene(scene, *change);
  form.check(scene.contains("graph"), "scene", R"(the first step needs a "scene" with a "graph")");
  page.scene = read_scene(scene, file);
  sentences(form, "say", page.say);
  form.flag("figures", page.figures);
  form.flag("plots", page.plots);
  form.number("seconds", page.seconds, {0.1, 3600});
}

}  // namespace

Lesson read_lesson(const Json& object, const TextFile& file) {
  Lesson lesson;
  Json scene = Json::object();
  const auto step_fields = [&](Form& form, Page& page) {
    form.text("title", page.title);
    page_fields(form, page, scene, file);
    sentences(form, "ask", page.ask);
    lesson.pages.push_back(page);
    form.group("reveal", [&](Form& reveal) {
      page.say = page.ask = "";
      page.answers = true;
      page_fields(reveal, page, scene, file);
      lesson.pages.push_back(page);
    });
  };
  Form::read(object, file, [&](Form& form) {
    format_fields(form, kLessonFormat);
    form.text("title", lesson.title);
    form.text("summary", lesson.summary);
    form.flag("tour", lesson.tour);
    std::vector<Page> steps;
    form.list("steps", steps, step_fields);
    form.check(!steps.empty(), "steps", "a lesson needs \"steps\"");
  });
  return lesson;
}

}  // namespace wavecut
