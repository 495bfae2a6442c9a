// Turns the ink of the density rasteriser into colours, and measures the exposure.
#include <algorithm>

#include "kernels/device/parallel.hpp"
#include "kernels/draw/density.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

struct Shade {
  Colour colour;
  float density;
};

WAVECUT_HD Shade shade_colours(Deposit pixel) {
  const float share = 1 / pixel.ink;
  return {{pixel.a * share, pixel.b * share, pixel.c * share}, pixel.ink};
}

WAVECUT_HD inline Shade shade_levels(const Look& look, Deposit pixel) {
  const float reached = pixel.ink - pixel.b;
  const float level = reached > 0 ? pixel.a / reached : 0;
  const float past = clamp(static_cast<float>(look.moment.level) + 1 - level, 0, 1);
  const float visited = past * (reached * Look::kVisitedAlpha + pixel.c * 1.6F);
  const float unvisited = (pixel.ink - past * reached) * Look::kUnvisitedAlpha;
  const float density = visited + unvisited;
  return {mix(rgb(palette::kUnvisited), look.visited_colour(level), visited / density), density};
}

// log2(1 + density), by the series for atanh: exact to 2e-5, and far cheaper on a CPU.
WAVECUT_HD inline float octaves_of(float density) {
  const std::uint32_t bits = to_ordered(1 + density);
  const float mantissa = from_ordered((bits & 0x807FFFFF) | 0x3F800000);
  const float t = (mantissa - 1) / (mantissa + 1);
  const float tt = t * t;
  return static_cast<float>((bits >> 23 & 255) - 127) +
         2.88539F * t * (1 + tt * (1.0F / 3 + tt * (0.2F + tt / 7)));
}

WAVECUT_HD inline Texel to_texel(Shade shade, Theme theme) {
  const auto unit = [](float value) {
    return static_cast<std::uint16_t>(clamp(value, 0, 1) * 65535);
  };
  const Colour colour = themed(shade.colour, theme);
  return {unit(colour.r), unit(colour.g), unit(colour.b),
          unit(octaves_of(shade.density) * (1 / kDensityOctaves))};
}

// The mean and spread of the log density, over the pixels that have any.
struct Spread {
  double pixels;
  double sum;
  double squares;
  std::uint32_t most;  // a density, by `to_ordered`

  WAVECUT_HD void include(float density) {
    const double octaves = octaves_of(density);
    pixels += 1;
    sum += octaves;
    squares += octaves * octaves;
    most = most > to_ordered(density) ? most : to_ordered(density);
  }

  WAVECUT_HD void add_to(Spread& total) const {
    if (pixels == 0) return;
    atomic_add(total.pixels, pixels);
    atomic_add(total.sum, sum);
    atomic_add(total.squares, squares);
    atomic_max(total.most, most);
  }

  [[nodiscard]] float bright_density() const {
    if (pixels == 0) return 1;
    const double mean = sum / pixels;
    const double deviation = std::sqrt(std::max(0.0, squares / pixels - mean * mean));
    return std::min(static_cast<float>(std::exp2(mean + 2.5 * deviation) - 1), from_ordered(most));
  }
};

}  // namespace

Exposure resolve(const DeviceArray<Deposit>& base, const DeviceArray<Deposit>& overlay,
                 const Look& look, float base_gain, Texel* texels) {
  const Deposit* under = base.data();
  const Deposit* over = overlay.data();
  for_each(base.size(), [=] WAVECUT_HD(std::size_t i) {
    texels[2 * i] = {};
    if (under[i].ink > 0) {
      Shade shade = look.defers_levels() ? shade_levels(look, under[i]) : shade_colours(under[i]);
      shade.density *= base_gain;
      texels[2 * i] = to_texel(shade, look.view.theme);
    }
    texels[2 * i + 1] =
        over[i].ink > 0 ? to_texel(shade_colours(over[i]), look.view.theme) : Texel{};
  });

  // The base's exposure follows its ink alone, so that it holds still while a search plays.
  constexpr std::size_t kPixelStride = 13;
  const float ink_alpha = look.defers_levels() ? Look::kUnvisitedAlpha : 1;
  const float tree_alpha = look.defers_levels() ? 1.2F : 0;
  auto totals = DeviceArray<Spread>::filled(base.device(), 2, 0);
  Spread* spreads = totals.data();
  for_each_run(base.size() / kPixelStride, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    Spread of_base{};
    Spread of_overlay{};
    for (std::size_t i = begin * kPixelStride; i < end * kPixelStride; i += kPixelStride) {
      if (under[i].ink > 0)
        of_base.include((under[i].ink * ink_alpha + under[i].c * tree_alpha) * base_gain);
      if (over[i].ink > 0) of_overlay.include(over[i].ink);
    }
    of_base.add_to(spreads[0]);
    of_overlay.add_to(spreads[1]);
  });
  const std::vector<Spread> found = totals.download();
  return {found[0].bright_density(), found[1].bright_density()};
}

}  // namespace wavecut::WAVECUT_BACKEND
