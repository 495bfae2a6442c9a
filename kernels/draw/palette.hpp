// The colours that mean something, for the picture and the panels alike.
#pragma once

#include "core/bfs/rule.hpp"
#include "core/vec.hpp"

namespace wavecut {

// sRGB, from 0 to 1.
struct Colour {
  float r;
  float g;
  float b;

  friend WAVECUT_HD bool operator==(Colour x, Colour y) {
    return x.r == y.r && x.g == y.g && x.b == y.b;
  }
};

WAVECUT_HD constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 255) / 255,
          static_cast<float>(hex & 255) / 255};
}

WAVECUT_HD inline Colour mix(Colour a, Colour b, float t) {
  return {a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t};
}

enum class Theme : std::uint8_t { kDark, kLight };

// Every colour is chosen for the dark theme. In the light one, greys and dull shades turn their
// lightness over, and strong colours only deepen.
WAVECUT_HD inline Colour themed(Colour c, Theme theme) {
  if (theme == Theme::kDark) return c;
  const float high = fmaxf(c.r, fmaxf(c.g, c.b));
  const float low = fminf(c.r, fminf(c.g, c.b));
  const float lightness = (high + low) / 2;
  const float grey = fminf(1.055F - lightness, 1);
  const float turned = grey + (lightness - 0.16F - grey) * smooth_step(high - low, 0.14F, 0.5F) *
                                  smooth_step(lightness, 0.34F, 0.5F);
  const float keep = fminf(2 * fminf(turned, 1 - turned) / (high - low + 1e-6F), 1);
  return {turned + (c.r - lightness) * keep, turned + (c.g - lightness) * keep,
          turned + (c.b - lightness) * keep};
}

// Red in the lowest byte, as GL and ImGui both read it.
WAVECUT_HD inline std::uint32_t to_rgba8(Colour c, float alpha) {
  const auto byte = [](float value) {
    return static_cast<std::uint32_t>(rintf(clamp(value, 0, 1) * 255));
  };
  return byte(c.r) | byte(c.g) << 8 | byte(c.b) << 16 | byte(alpha) << 24;
}

namespace palette {

inline constexpr std::uint32_t kCanvas = 0x0A0C13;
inline constexpr std::uint32_t kPlain = 0x9C9BF5;
inline constexpr std::uint32_t kUnvisited = 0x566178;
inline constexpr std::uint32_t kIdle = 0x394156;
inline constexpr std::uint32_t kFaded = 0x252B3C;
inline constexpr std::uint32_t kOlderSeparator = 0xA9ABC6;
inline constexpr std::uint32_t kCut = 0xFFFFFF;
inline constexpr std::uint32_t kPath = 0x5FF2C0;
// Orange and blue stay apart in every kind of colour blindness.
inline constexpr std::uint32_t kPush = 0xFFB238;
inline constexpr std::uint32_t kPull = 0x4CD2FF;
inline constexpr std::uint32_t kPartColours = 12;

WAVECUT_HD inline Colour of(Direction direction) {
  return rgb(direction == Direction::kPush ? kPush : kPull);
}

// A dull shade of it, for edges that are examined in vain.
WAVECUT_HD inline Colour wasted(Direction direction) {
  return rgb(direction == Direction::kPush ? 0x9A5420 : 0x28648C);
}

// From the sources at 0 to the level before the frontier at 1.
WAVECUT_HD inline Colour visited(float t) {
  return t < 0.6F ? mix(rgb(0x5A55F0), rgb(0xA45CF5), t / 0.6F)
                  : mix(rgb(0xA45CF5), rgb(0xFF6FAE), (t - 0.6F) / 0.4F);
}

// From cheap at 0 to dear at 1. It rises steadily in lightness.
WAVECUT_HD inline Colour heat(float t) {
  const float third = clamp(t, 0, 1) * 3;
  if (third < 1) return mix(rgb(0x4B4FE8), rgb(0xB24DE0), third);
  return third < 2 ? mix(rgb(0xB24DE0), rgb(0xFF6F8E), third - 1)
                   : mix(rgb(0xFF6F8E), rgb(0xFFF3C4), third - 2);
}

// One scale for all levels and both directions, so that they can be compared.
inline constexpr std::uint32_t kMostWork = 64;
WAVECUT_HD inline Colour work(std::uint32_t edges) {
  return heat(log2f(static_cast<float>(edges)) / log2f(kMostWork));
}

// From the most negative at 0, through a dull middle, to the most positive at 1.
WAVECUT_HD inline Colour signed_value(float t) {
  const float far = fabsf(2 * t - 1);
  const Colour strong = rgb(t < 0.5F ? 0x3F7BFF : 0xFF5C6C);
  return far < 0.6F ? mix(rgb(0x54507A), strong, far / 0.6F)
                    : mix(strong, rgb(t < 0.5F ? 0x7FF0F5 : 0xFFD07A), (far - 0.6F) / 0.4F);
}

// For the vertices of a part that are locked, or heavier.
WAVECUT_HD inline Colour marked(Colour part) { return mix(part, rgb(kCut), 0.6F); }

// From the first ghost layer at 0 to the deepest at 1.
WAVECUT_HD inline Colour ghost(float t) { return heat(1 - 0.8F * t); }

// From the found vertex at 0 to the rim of its neighbourhood.
WAVECUT_HD inline Colour hop(unsigned hops, unsigned depth) {
  return hops == 0 ? rgb(kCut)
                   : heat(0.88F - 0.6F * static_cast<float>(hops - 1) /
                                      fmaxf(static_cast<float>(depth - 1), 2));
}

WAVECUT_HD inline Colour part(std::uint32_t index) {
  // NOLINTNEXTLINE(*-avoid-c-arrays): std::array is for the host
  constexpr std::uint32_t kHues[kPartColours] = {0x4E9BFF, 0xFF9242, 0x35D0A0, 0xF2609E,
                                                 0xA67CFF, 0xF2D14B, 0x3CCBE8, 0xF25F5C,
                                                 0x93D94E, 0xE08CF0, 0x6E72F5, 0xC79A72};
  return rgb(kHues[index]);
}

// The parts' colours, and after them darker and paler ones, which repeat.
inline Colour category(std::size_t index) {
  const Colour hue = part(index % kPartColours);
  if (index < kPartColours) return hue;
  return index / kPartColours % 2 == 1 ? mix(hue, rgb(kCanvas), 0.38F) : mix(hue, rgb(kCut), 0.5F);
}

}  // namespace palette
}  // namespace wavecut
