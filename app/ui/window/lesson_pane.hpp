// A lesson's page: its words with the live numbers, its question, and the way on.
#pragma once

#include "app/model/session/lesson_player.hpp"

namespace wavecut::ui {

// Needs a lesson.
void draw_lesson(LessonPlayer& lessons, const Viewport& viewport);

}  // namespace wavecut::ui
