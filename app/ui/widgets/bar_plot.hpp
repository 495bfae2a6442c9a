// A bar for each level, part or degree, however many there are.
#pragma once

#include "app/ui/widgets/plot.hpp"

namespace wavecut::ui {

struct BarPlot {
  const char* title;
  std::string_view definition;
  std::size_t count;
  std::function<double(std::size_t)> value;
  std::function<Colour(std::size_t)> colour;
  TickLabel tick_label;
  std::optional<std::size_t> current{};  // stands out
  // Drawn over the bars, in the plot's coordinates.
  std::function<void()> overlay{};
  std::function<void()> legend{};
};

// Returns the bar under the pointer.
std::optional<std::size_t> draw_bars(const BarPlot& plot, ImVec2 size);

}  // namespace wavecut::ui
