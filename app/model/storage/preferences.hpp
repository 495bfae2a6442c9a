// How the user likes the window, kept between runs.
#pragma once

#include "kernels/draw/palette.hpp"

namespace wavecut {

struct Preferences {
  static constexpr double kLeastScale = 0.7;
  static constexpr double kMostScale = 2;

  Theme theme = Theme::kDark;
  double scale = 1;  // on top of the display's own

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

// They are a convenience: a file that cannot be read gives the defaults, and stays as it is.
Preferences read_preferences();
void store_preferences(Preferences preferences);

}  // namespace wavecut
