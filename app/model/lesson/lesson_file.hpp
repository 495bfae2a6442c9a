// Lessons as JSON; docs/lessons.md describes it.
#pragma once

#include "app/model/lesson/lesson.hpp"

namespace wavecut {

inline constexpr std::string_view kLessonFormat = "wavecut-lesson";

// A fault within a step spoils only that page.
Lesson read_lesson(const Json& object, const TextFile& file);

// Each page gets its whole scene. Paths are stored relative to `path`, unless `absolute`.
void write_lesson(const std::filesystem::path& path, Lesson lesson, bool absolute = false);

}  // namespace wavecut
