// Frames as a GIF, as an MP4 through ffmpeg, or as numbered PNG files.
#pragma once

#include <functional>

#include "core/progress.hpp"
#include "render/image.hpp"

namespace wavecut {

inline constexpr int kFramesPerSecond = 25;

// For `path` "f.png", frame 0 is "f-0001.png"; "%04d" in its name stands for the number instead.
std::filesystem::path frame_path(const std::filesystem::path& path, std::size_t frame);

// Makes each image in turn, all of one size.
using Frames = std::function<Image(std::size_t)>;

// The extension chooses the format.
void write_animation(const std::filesystem::path& path, std::size_t frames, const Frames& make,
                     Progress& progress);

}  // namespace wavecut
