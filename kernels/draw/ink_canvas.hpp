// Lines, boxes and discs as ink that many threads add to one image.
#pragma once

#include <bit>

#include "kernels/device/parallel.hpp"
#include "kernels/draw/density.hpp"

namespace wavecut::WAVECUT_BACKEND {

inline constexpr float kSolid = 3;  // the density at which ink hides what is under it

WAVECUT_HD inline void add(Deposit& pixel, Deposit unit, float ink) {
#if __CUDA_ARCH__ >= 900
  atomicAdd(reinterpret_cast<float4*>(&pixel), {ink, unit.a * ink, unit.b * ink, unit.c * ink});
#elif defined(__CUDA_ARCH__)
  atomic_add(pixel.ink, ink);
  atomic_add(pixel.a, unit.a * ink);
  if (unit.b != 0) atomic_add(pixel.b, unit.b * ink);
  if (unit.c != 0) atomic_add(pixel.c, unit.c * ink);
#else
  // Adding floats atomically costs a CPU several times as much. A few cores seldom meet in a pixel,
  // and where they do it is so crowded that the ink which is lost does not show.
  const auto add_pair = [](float& first, Vec2 amounts) {
    const std::atomic_ref pair(reinterpret_cast<std::uint64_t&>(first));
    const auto seen = std::bit_cast<Vec2>(pair.load(std::memory_order_relaxed));
    pair.store(std::bit_cast<std::uint64_t>(seen + amounts), std::memory_order_relaxed);
  };
  add_pair(pixel.ink, {ink, unit.a * ink});
  if (unit.b != 0 || unit.c != 0) add_pair(pixel.b, Vec2{unit.b, unit.c} * ink);
#endif
}

// Without SSE4, `floorf` is slow on a CPU.
WAVECUT_HD inline int whole_below(float x) {
  const int cut = static_cast<int>(x);
  return cut - (x < static_cast<float>(cut) ? 1 : 0);
}

struct Canvas {
  Deposit* pixels;
  View view;

  WAVECUT_HD void plot(int x, int y, Deposit unit, float ink) const {
    if (x < 0 || y < 0 || x >= view.width || y >= view.height || ink <= 0) return;
    add(pixels[static_cast<std::size_t>(y) * view.width + x], unit, ink);
  }

  // A sample for each pixel along the longer axis, shared between the two pixels across it.
  WAVECUT_HD void line(Vec2 from, Vec2 to, Deposit unit) const {
    const Vec2 along = to - from;
    const bool steep = fabsf(along.y) > fabsf(along.x);
    const float start = fminf(steep ? from.y : from.x, steep ? to.y : to.x);
    const float end = fmaxf(steep ? from.y : from.x, steep ? to.y : to.x);
    if (end == start) return;
    const float slope = steep ? along.x / along.y : along.y / along.x;
    const float across_at_0 = (steep ? from.x - slope * from.y : from.y - slope * from.x) - 0.5F;
    const float ink_per_step = unit.ink * sqrtf(1 + slope * slope);
    Deposit* const image = pixels;
    const auto sides = static_cast<unsigned>(steep ? view.width : view.height);
    const std::ptrdiff_t step_stride = steep ? view.width : 1;
    const std::ptrdiff_t side_stride = steep ? 1 : view.width;
    const float stop = fminf(end, steep ? view.size().y : view.size().x);
    float low = fmaxf(start, 0);
    for (int step = static_cast<int>(low); low < stop; ++step) {
      const auto next = static_cast<float>(step + 1);
      const float high = next < stop ? next : stop;
      const float across = across_at_0 + slope * (low + high) / 2;
      const int side = whole_below(across);
      const float ink = ink_per_step * (high - low);
      const float second = ink * (across - static_cast<float>(side));
      const std::ptrdiff_t at = step * step_stride + side * side_stride;
      if (static_cast<unsigned>(side) < sides) add(image[at], unit, ink - second);
      if (static_cast<unsigned>(side + 1) < sides) add(image[at + side_stride], unit, second);
      low = high;
    }
  }

  // By the exact area that it covers of each pixel.
  WAVECUT_HD void box(Vec2 low, Vec2 high, Deposit unit) const {
    low = {fmaxf(low.x, 0), fmaxf(low.y, 0)};
    high = {fminf(high.x, view.size().x), fminf(high.y, view.size().y)};
    if (low.x >= high.x || low.y >= high.y) return;
    const auto cover = [](int pixel, float from, float to) {
      return fminf(to, static_cast<float>(pixel + 1)) - fmaxf(from, static_cast<float>(pixel));
    };
    for (int y = static_cast<int>(low.y); static_cast<float>(y) < high.y; ++y) {
      for (int x = static_cast<int>(low.x); static_cast<float>(x) < high.x; ++x)
        plot(x, y, unit, unit.ink * cover(x, low.x, high.x) * cover(y, low.y, high.y));
    }
  }

  WAVECUT_HD void disc(Vec2 centre, float radius, Deposit unit) const {
    if (radius < 0.6F) {
      plot(whole_below(centre.x), whole_below(centre.y), unit,
           unit.ink * kTau / 2 * radius * radius);
      return;
    }
    for (int y = static_cast<int>(centre.y - radius - 0.5F);
         static_cast<float>(y) < centre.y + radius; ++y) {
      for (int x = static_cast<int>(centre.x - radius - 0.5F);
           static_cast<float>(x) < centre.x + radius; ++x) {
        const Vec2 pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const float cover = clamp(radius + 0.5F - length(pixel - centre), 0, 1);
        // A darker rim keeps discs that overlap apart.
        const float light =
            radius < 2.5F ? 1 : clamp(0.35F + 0.65F * (radius - length(pixel - centre)), 0.35F, 1);
        plot(x, y, {unit.ink, unit.a * light, unit.b * light, unit.c * light},
             unit.ink * cover * (1 + (kSolid - 1) * cover * cover));
      }
    }
  }
};

WAVECUT_HD inline Deposit coloured(Colour colour, float ink) {
  return {ink, colour.r, colour.g, colour.b};
}

}  // namespace wavecut::WAVECUT_BACKEND
