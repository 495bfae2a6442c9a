// A bar for each level, part or degree, however many there are.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/ui/theme.hpp"

namespace wavecut::ui {

struct BarPlot {
  const char* title;
  std::string_view definition;
  std::size_t count;
  std::function<double(std::size_t)> value;
  std::function<Colour(std::size_t)> colour;
  std::function<std::string(double)> tick_label;
  std::optional<std::size_t> current{};  // stands out
  // Drawn over the bars, in the plot's coordinates.
  std::function<void()> overlay{};
};

// Returns the bar under the pointer.
std::optional<std::size_t> draw_bars(const BarPlot& plot, ImVec2 size);

// "1.5k", "20M".
std::string short_count(double value);
// "20 µs", "1.5 ms".
std::string short_duration(double ms);

}  // namespace wavecut::ui
