// Judging pictures by their pixels.
#pragma once

#include <algorithm>

#include "kernels/draw/palette.hpp"
#include "render/image.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {

inline Image read_png(const std::string& path) { return decode_png(contents(path)); }

inline Pixel pixel_at(const Image& image, Vec2 at) {
  return image.pixels.at(static_cast<std::size_t>(at.y) * image.width +
                         static_cast<std::size_t>(at.x));
}

// The largest difference in a channel, from 0 to 1.
inline float difference(Pixel p, Colour c) {
  const auto gap = [](std::uint8_t byte, float value) {
    return std::abs(static_cast<float>(byte) / 255 - value);
  };
  return std::max({gap(p.r, c.r), gap(p.g, c.g), gap(p.b, c.b)});
}

inline std::ptrdiff_t count_near(const Image& image, Colour colour, float tolerance = 0.15F) {
  return std::ranges::count_if(image.pixels,
                               [=](Pixel p) { return difference(p, colour) < tolerance; });
}

}  // namespace wavecut::test
