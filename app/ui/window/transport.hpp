// Play, pause, step and scrub. It knows only the timeline, not the algorithm.
#pragma once

#include "app/model/viewport/timeline.hpp"

namespace wavecut::ui {

void draw_transport(Timeline& timeline);

// Space, Home and End, and Left and Right if `arrows`.
void handle_transport_keys(Timeline& timeline, bool arrows);

}  // namespace wavecut::ui
