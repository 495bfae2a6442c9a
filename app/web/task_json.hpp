// All that an exported page needs to set a task and check it, as assets/web/tasks.js reads it.
#pragma once

#include "app/model/lesson/posing.hpp"
#include "app/scene/json_binder.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

// "#7c6cf6".
std::string css_colour(Colour colour);

// `view` is that of the page's picture.
Json task_json(const Problem& problem, const Viewport& viewport, const View& view);

}  // namespace wavecut
