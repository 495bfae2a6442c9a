// Scenes and lessons by name: a .json file, or scene:NAME and lesson:NAME for those built in.
#pragma once

#include <variant>

#include "app/model/lesson/lesson.hpp"

namespace wavecut {

bool names_scene_or_lesson(const GraphSource& source);
// The record of a search gives a scene that plays it.
std::variant<Scene, Lesson> read_scene_or_lesson(const std::string& name);

// One page with all its panes. `title` serves if the scene has none.
Lesson lesson_of_scene(Scene scene, std::string title);

struct BuiltIn {
  std::string name;
  std::string title;
  std::string summary;       // of a lesson
  std::string_view picture;  // of a scene, as PNG
};

inline constexpr const char* kTour = "lesson:tour";
inline constexpr const char* kSmallExample = "scene:small";

const std::vector<BuiltIn>& built_in_scenes();
// Without the tour.
const std::vector<BuiltIn>& built_in_lessons();

}  // namespace wavecut
