// A built-in file is named NN-NAME.scene.json or NN-NAME.lesson.json; the number gives its place.
#include "app/model/lesson/library.hpp"

#include <fmt/ranges.h>

#include "app/model/lesson/lesson_file.hpp"
#include "app/model/lesson/work_file.hpp"
#include "app/scene/record_file.hpp"
#include "app/scene/run_scene.hpp"
#include "app/scene/scene_file.hpp"
#include "core/io/foreign_formats.hpp"
#include "core/text.hpp"
#include "render/embedded.hpp"

namespace wavecut {
namespace {

// Empty for any other embedded file.
std::string public_name(std::string_view file) {
  if (!file.ends_with(".json")) return {};
  const std::filesystem::path stem = std::filesystem::path(file).stem();
  return fmt::format("{}:{}", stem.extension().string().substr(1), stem.stem().string().substr(3));
}

bool is_built_in(std::string_view name) {
  return name.starts_with("scene:") || name.starts_with("lesson:");
}

TextFile open_built_in(const std::string& name) {
  std::vector<std::string> known;
  for (const EmbeddedFile& file : embedded_files()) {
    const std::string own = public_name(file.name);
    if (own == name) return TextFile(FileBytes{name, name, nullptr, file.bytes});
    if (own.starts_with(name.substr(0, name.find(':')))) known.push_back(own);
  }
  throw Error("{} is not built in; choose from {}", name, fmt::join(known, ", "));
}

std::vector<BuiltIn> list_built_in(std::string_view kind) {
  std::vector<BuiltIn> list;
  for (const EmbeddedFile& file : embedded_files()) {
    const std::string name = public_name(file.name);
    if (!name.starts_with(kind) || name == kTour) continue;
    const Json json = parse_json(open_built_in(name));
    list.push_back({name, json.value("title", ""), json.value("summary", ""),
                    embedded_file(std::string(file.name.substr(0, file.name.find('.'))) + ".png")});
  }
  return list;
}

}  // namespace

bool names_scene_or_lesson(const GraphSource& source) {
  std::error_code absent;
  return source.options.format == formats::kAuto &&
         (lower_case(source.name).ends_with(".json") ||
          (is_built_in(source.name) && !std::filesystem::exists(source.name, absent)));
}

std::variant<Scene, Lesson> read_scene_or_lesson(const std::string& name) {
  const TextFile file = lower_case(name).ends_with(".json") ? TextFile(name) : open_built_in(name);
  const Json json = parse_json(file);
  const Json format = json.is_object() ? json.value("format", Json()) : Json();
  if (format == kLessonFormat) return read_lesson(json, file);
  if (format == kSceneFormat) return read_scene(json, file);
  if (format == kRecordFormat) return read_record(json, file);
  if (format == kRunFormat) return scene_of_run(read_run_record(json, file), file.path());
  if (format == kWorkFormat)
    throw Error("{}: this is a student's work; open its lesson, and there choose Open work", name);
  if (json.contains("steps") || json.contains("tab")) {
    file.fail(file.text(), R"("format" must be "{}" or "{}")", kSceneFormat, kLessonFormat);
  }
  refuse_foreign_extension(name);
  throw Error("{}: this is neither a scene nor a lesson", name);
}

Lesson lesson_of_scene(Scene scene, std::string title) {
  if (!scene.title.empty()) title = scene.title;
  return {.title = title,
          .pages = {{.title = title, .scene = std::move(scene), .figures = true, .plots = true}}};
}

const std::vector<BuiltIn>& built_in_scenes() {
  static const std::vector<BuiltIn> list = list_built_in("scene:");
  return list;
}

const std::vector<BuiltIn>& built_in_lessons() {
  static const std::vector<BuiltIn> list = list_built_in("lesson:");
  return list;
}

}  // namespace wavecut
