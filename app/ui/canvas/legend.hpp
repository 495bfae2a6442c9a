// What the colours of the picture mean.
#pragma once

#include "app/model/viewport/viewport.hpp"

namespace wavecut::ui {

struct LegendKey {
  enum class Mark : std::uint8_t { kNone, kDot, kRing, kLine, kRamp, kSizes };

  Mark mark;
  std::function<Colour(float)> colour;  // along the mark, from 0 to 1
  std::string label;
  std::string before{};  // the mark
};

using Legend = std::vector<LegendKey>;

// `hints` adds what the pointer can do.
Legend legend_of(const Viewport& viewport, bool hints);

}  // namespace wavecut::ui
