// The three jobs of `lesson`.
#pragma once

#include "app/cli/lesson/lesson_session.hpp"
#include "app/report/report.hpp"

namespace wavecut {

// A lesson as one student gets it.
struct SeededLesson {
  std::shared_ptr<const Lesson> lesson;
  std::uint64_t seed;
  std::string name;                  // among several: a file's stem
  std::vector<std::size_t> steps{};  // that each page lets a student go through, once it is checked
};

struct LessonCheck {
  Json pages;
  std::vector<std::string> faults{};
  std::vector<std::string> warnings{};
};

// Runs every page.
LessonCheck check_lesson(LessonSession& runner, SeededLesson& which);

// One lesson goes into the file `path`; several go into that folder, with an index of that `title`.
void export_lessons(Report& report, LessonSession& runner, const std::vector<SeededLesson>& lessons,
                    const std::filesystem::path& path, bool into_folder, const std::string& title);

// Of a folder of students' files, or of one. `csv` may be empty.
void mark_work(Report& report, LessonSession& runner, const std::shared_ptr<const Lesson>& lesson,
               const std::filesystem::path& folder, const std::string& csv);

}  // namespace wavecut
