// Frames as a GIF, or as an MP4 through ffmpeg.
#pragma once

#include <functional>

#include "render/image.hpp"

namespace wavecut {

inline constexpr int kFramesPerSecond = 25;

// The extension chooses the format. `frame(i)` makes each image in turn, all of one size.
void write_animation(const std::filesystem::path& path, std::size_t frames,
                     const std::function<Image(std::size_t)>& frame);

}  // namespace wavecut
