// Play, pause, step and scrub. It knows only the timeline, not the algorithm.
#pragma once

#include "app/model/timeline.hpp"

namespace wavecut::ui {

void draw_transport(Timeline& timeline);

// Space, the arrow keys, Home and End.
void handle_transport_keys(Timeline& timeline);

}  // namespace wavecut::ui
