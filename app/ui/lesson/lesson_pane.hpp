// A lesson's page: its words with the live numbers, its question or task, and the way on.
#pragma once

#include "app/model/session/homework.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

// `files` is null in a picture, where nothing can be operated.
void draw_lesson(LessonPlayer& lessons, Homework& homework, const Viewport& viewport,
                 Messages& messages, FileDialog* files);

}  // namespace wavecut::ui
