// The controls of a page's task, and of the student's work.
#pragma once

#include "app/model/session/homework.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

// Needs a problem. A picture of it has no controls.
void draw_task(Homework& homework, bool with_controls);

// A button, with the name, the seed, and saving behind it. Needs a lesson with tasks.
void draw_work_button(LessonPlayer& lessons, Homework& homework, Messages& messages,
                      FileDialog& files);

// Runs `action` at once, unless it would lose answers; then it becomes the question.
void unless_work_unsaved(Homework& homework, Messages& messages, FileDialog& files,
                         const std::function<void()>& action);

}  // namespace wavecut::ui
