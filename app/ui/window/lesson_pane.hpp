// A lesson's page: its words with the live numbers, its question, and the way on.
#pragma once

#include "app/model/model.hpp"

namespace wavecut::ui {

// Needs a lesson.
void draw_lesson(Model& model);

// By so many pages, as far as there are any.
void turn_pages(Model& model, int count);

}  // namespace wavecut::ui
