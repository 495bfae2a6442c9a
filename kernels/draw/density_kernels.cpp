#include "kernels/draw/density.hpp"

#include <array>
#include <bit>
#include <numeric>

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// How much a highlighted edge or the frontier outweighs what shares its pixel.
constexpr float kCutWeight = 2.5F;
constexpr float kFrontierWeight = 4;

WAVECUT_HD void add(Deposit& pixel, Deposit unit, float ink) {
#if __CUDA_ARCH__ >= 900
  atomicAdd(reinterpret_cast<float4*>(&pixel), {ink, unit.a * ink, unit.b * ink, unit.c * ink});
#elif defined(__CUDA_ARCH__)
  atomic_add(pixel.ink, ink);
  atomic_add(pixel.a, unit.a * ink);
  if (unit.b != 0) atomic_add(pixel.b, unit.b * ink);
  if (unit.c != 0) atomic_add(pixel.c, unit.c * ink);
#else
  // A CPU adds floats atomically by compare-and-swap, which can take two at a time.
  const auto add_pair = [](float& first, Vec2 amounts) {
    const std::atomic_ref pair(reinterpret_cast<Vec2&>(first));
    Vec2 seen = pair.load(std::memory_order_relaxed);
    while (!pair.compare_exchange_weak(seen, seen + amounts, std::memory_order_relaxed)) {
    }
  };
  add_pair(pixel.ink, {ink, unit.a * ink});
  if (unit.b != 0 || unit.c != 0) add_pair(pixel.b, Vec2{unit.b, unit.c} * ink);
#endif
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
    for (int step = static_cast<int>(floorf(start)); static_cast<float>(step) < end; ++step) {
      const float low = fmaxf(start, static_cast<float>(step));
      const float high = fminf(end, static_cast<float>(step + 1));
      const float across = across_at_0 + slope * (low + high) / 2;
      const int side = static_cast<int>(floorf(across));
      const float ink = ink_per_step * (high - low);
      const float second = ink * (across - static_cast<float>(side));
      plot(steep ? side : step, steep ? step : side, unit, ink - second);
      plot(steep ? side + 1 : step, steep ? step : side + 1, unit, second);
    }
  }

  WAVECUT_HD void disc(Vec2 centre, float radius, Deposit unit) const {
    if (radius < 0.6F) {
      plot(static_cast<int>(floorf(centre.x)), static_cast<int>(floorf(centre.y)), unit,
           unit.ink * kTau / 2 * radius * radius);
      return;
    }
    constexpr float kSolid = 3;  // the density at which ink hides what is under it
    for (int y = static_cast<int>(centre.y - radius - 0.5F);
         static_cast<float>(y) < centre.y + radius; ++y) {
      for (int x = static_cast<int>(centre.x - radius - 0.5F);
           static_cast<float>(x) < centre.x + radius; ++x) {
        const Vec2 pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const float cover = clamp(radius + 0.5F - length(pixel - centre), 0, 1);
        plot(x, y, unit, unit.ink * cover * (1 + (kSolid - 1) * cover * cover));
      }
    }
  }
};

WAVECUT_HD Deposit coloured(Colour colour, float ink) {
  return {ink, colour.r, colour.g, colour.b};
}

WAVECUT_HD Deposit edge_deposit(const Look& look, Edge edge) {
  if (look.colouring == Colouring::kLevel) {
    const Level level = look.edge_level(edge);
    const float width = 2 * look.line_radius(edge);
    if (level == kUnreached) return {width, 0, 1, 0};
    return {width, static_cast<float>(level), 0, look.in_tree(edge) ? 1.0F : 0.0F};
  }
  const bool cut = look.stands_out(edge);
  const Ink ink = cut ? look.highlight(edge) : look.edge(edge);
  return coloured(ink.colour, 2 * ink.radius * ink.alpha * (cut ? kCutWeight : 1));
}

struct Shade {
  Colour colour;
  float density;
};

WAVECUT_HD Shade shade_colours(Deposit pixel) {
  return {{pixel.a / pixel.ink, pixel.b / pixel.ink, pixel.c / pixel.ink}, pixel.ink};
}

WAVECUT_HD Shade shade_levels(const Look& look, Deposit pixel) {
  const float reached = pixel.ink - pixel.b;
  const float level = reached > 0 ? pixel.a / reached : 0;
  const float past = clamp(static_cast<float>(look.moment.level) + 1 - level, 0, 1);
  const float visited = past * (reached * Look::kVisitedAlpha + pixel.c * 1.6F);
  const float unvisited = (pixel.ink - past * reached) * Look::kUnvisitedAlpha;
  const float density = visited + unvisited;
  return {mix(rgb(palette::kUnvisited), look.visited_colour(level), visited / density), density};
}

WAVECUT_HD Texel to_texel(Shade shade) {
  const auto unit = [](float value) {
    return static_cast<std::uint16_t>(clamp(value, 0, 1) * 65535);
  };
  return {unit(shade.colour.r), unit(shade.colour.g), unit(shade.colour.b),
          unit(log2f(1 + shade.density) / kDensityOctaves)};
}

// The mean and spread of the log density, over the pixels that have any.
struct Spread {
  double pixels;
  double sum;
  double squares;
  std::uint32_t most;  // a density, by `to_ordered`

  WAVECUT_HD void include(float density) {
    const double octaves = log2f(1 + density);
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

// A step that visits every bundle once, and leaves any stretch of them evenly spread.
std::size_t golden_stride(std::size_t count) {
  auto stride = static_cast<std::size_t>(static_cast<double>(count) * 0.6180339887) + 1;
  while (std::gcd(stride, count) != 1) ++stride;
  return stride;
}

}  // namespace

void deposit_edges(const Geometry& geometry, const Look& look, std::size_t first_bundle,
                   std::size_t bundles, DeviceArray<Deposit>& base) {
  const Canvas canvas{base.data(), look.view};
  const Edge* edges = geometry.edges->data();
  const std::size_t count = geometry.edges->size();
  const std::size_t all_bundles = ceil_div(count, kBundle);
  const std::size_t stride = bundles == all_bundles ? 1 : golden_stride(all_bundles);
  for_each(
      bundles * kBundle,
      [=] WAVECUT_HD(std::size_t i) {
        const std::size_t index =
            (first_bundle + i / kBundle) * stride % all_bundles * kBundle + i % kBundle;
        if (index >= count) return;
        Vec2 from = look.screen(edges[index].tail);
        Vec2 to = look.screen(edges[index].head);
        if (look.view.clip(from, to, 1)) canvas.line(from, to, edge_deposit(look, edges[index]));
      },
      8 * kBundle);
}

void deposit_overlay(const Geometry& geometry, const Look& look, float edge_share, float edge_ink,
                     DeviceArray<Deposit>& overlay) {
  overlay.fill_async(0);
  const Canvas canvas{overlay.data(), look.view};
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t i) {
    const auto v = static_cast<VertexId>(i);
    Vec2 centre = look.screen(v);
    if (look.view.shows(centre, 2 * Look::kLargestDisc * look.view.ink)) {
      const Ink ink = look.vertex(v);
      canvas.disc(centre, ink.radius,
                  coloured(ink.colour, ink.alpha * (look.active(v) ? kFrontierWeight : 1)));
    }
    if (look.colouring != Colouring::kLevel || look.levels[v] != look.moment.level + 1) return;
    if (Random(v).uniform() > edge_share) return;
    Vec2 parent = look.screen(look.parents[v]);
    look.grow(parent, centre);
    if (!look.view.clip(parent, centre, 1)) return;
    const Ink ink = look.highlight({look.parents[v], v});
    canvas.line(parent, centre, coloured(ink.colour, 2 * ink.radius * ink.alpha * edge_ink));
  });
}

Exposure resolve(const DeviceArray<Deposit>& base, const DeviceArray<Deposit>& overlay,
                 const Look& look, float base_gain, Texel* texels) {
  const Deposit* under = base.data();
  const Deposit* over = overlay.data();
  for_each(base.size(), [=] WAVECUT_HD(std::size_t i) {
    texels[2 * i] = {};
    if (under[i].ink > 0) {
      Shade shade = look.colouring == Colouring::kLevel ? shade_levels(look, under[i])
                                                        : shade_colours(under[i]);
      shade.density *= base_gain;
      texels[2 * i] = to_texel(shade);
    }
    texels[2 * i + 1] = over[i].ink > 0 ? to_texel(shade_colours(over[i])) : Texel{};
  });

  // The base's exposure follows its ink alone, so that it holds still while a search plays.
  constexpr std::size_t kPixelStride = 13;
  const float ink_alpha = look.colouring == Colouring::kLevel ? Look::kUnvisitedAlpha : 1;
  auto totals = DeviceArray<Spread>::filled(base.device(), 2, 0);
  Spread* spreads = totals.data();
  for_each_run(base.size() / kPixelStride, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    Spread of_base{};
    Spread of_overlay{};
    for (std::size_t i = begin * kPixelStride; i < end * kPixelStride; i += kPixelStride) {
      if (under[i].ink > 0) of_base.include(under[i].ink * base_gain * ink_alpha);
      if (over[i].ink > 0) of_overlay.include(over[i].ink);
    }
    of_base.add_to(spreads[0]);
    of_overlay.add_to(spreads[1]);
  });
  const std::vector<Spread> found = totals.download();
  return {found[0].bright_density(), found[1].bright_density()};
}

}  // namespace wavecut::WAVECUT_BACKEND
