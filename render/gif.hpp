// A looping GIF, in which each frame has a palette of its own and holds only what has changed.
#pragma once

#include "render/animation.hpp"

namespace wavecut {

void write_gif(const std::filesystem::path& path, std::size_t frames, const Frames& frame);

}  // namespace wavecut
