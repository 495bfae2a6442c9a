// The fields of the page that is selected in the lesson's editor.
#pragma once

#include <imgui.h>

#include "app/model/session/lesson_editor.hpp"

namespace wavecut::ui {

class PageForm {
 public:
  void draw(LessonEditor& editor, const Viewport& viewport);

 private:
  // A fact's line in the list, with its value when that was opened.
  struct Listed {
    std::string group;
    std::string name;
    std::string value;
    std::string meaning;
  };

  void draw_words(LessonEditor& editor, const char* label, std::string Page::* member,
                  const char* hint, float lines);
  void draw_facts(LessonEditor& editor, const Viewport& viewport);
  void draw_claims(LessonEditor& editor);

  // Where a quoted number goes.
  std::string Page::* field_ = &Page::say;
  std::size_t cursor_ = std::string::npos;
  bool returns_ = false;  // to that place, to go on typing
  std::size_t page_ = 0;
  std::string fault_;  // that has been scrolled into view
  std::vector<Listed> listed_;
};

}  // namespace wavecut::ui
