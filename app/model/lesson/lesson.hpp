// Lessons: scenes with words, one after another. docs/teaching.md describes their files.
#pragma once

#include "app/scene/json_binder.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

inline constexpr std::string_view kLessonFormat = "wavecut-lesson";

// A step is one page, or two if it asks a question: the second has the answer.
struct Page {
  std::string title;
  Scene scene{};
  std::string say{};  // this and `ask` may hold {facts}
  std::string ask{};
  bool answers = false;
  bool figures = false;  // whether these panes are shown
  bool plots = false;
  double seconds = 12;  // in a tour
};

struct Lesson {
  std::string title;
  std::string summary;
  bool tour = false;  // turns its own pages, for ever
  std::vector<Page> pages;
};

Lesson read_lesson(const Json& object, const TextFile& file);

}  // namespace wavecut
