// Writing a lesson: its pages, their words and tasks, and the way to a file.
#pragma once

#include "app/model/session/lesson_editor.hpp"
#include "app/model/session/web_exporter.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "app/ui/lesson/page_form.hpp"

namespace wavecut::ui {

class EditorPane {
 public:
  EditorPane(LessonEditor& editor, LessonPlayer& lessons, const Viewport& viewport,
             WebExporter& web, Messages& messages, FileDialog& files)
      : editor_(editor),
        lessons_(lessons),
        viewport_(viewport),
        web_(web),
        messages_(messages),
        files_(files) {}

  // Needs a draft.
  void draw();
  // Needs a page.
  void ask_to_save(bool anew, const JobSlot::Finish& then);
  // Runs `action` at once, unless it would lose the draft; then it becomes the question.
  void unless_unsaved(const std::function<void()>& action);

 private:
  void draw_page_list();
  void draw_page_actions();
  void draw_lesson_actions();

  LessonEditor& editor_;
  LessonPlayer& lessons_;
  const Viewport& viewport_;
  WebExporter& web_;
  Messages& messages_;
  FileDialog& files_;
  PageForm form_;
  std::size_t scrolled_to_ = 0;
};

void ask_to_export_pages(const std::shared_ptr<const Lesson>& lesson, std::uint64_t seed,
                         WebExporter& web, FileDialog& files);

}  // namespace wavecut::ui
