// What a viewport shows of its document, as a scene. It has no checksum yet.
#pragma once

#include "app/model/viewport/viewport.hpp"

namespace wavecut {

Scene capture_scene(const Viewport& viewport);

// The same from the host's memory alone, for when the device has failed.
Scene capture_without_positions(const Viewport& viewport);

}  // namespace wavecut
