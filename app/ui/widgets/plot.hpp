// The frame that all plots share: a title, fixed axes with round ticks, and the pointer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/widgets/theme.hpp"

namespace wavecut::ui {

using TickLabel = std::function<std::string(double)>;

struct Scale {
  double floor;
  double top;
  bool logarithmic;
  TickLabel label{};
  bool continuous = false;  // so that its ticks may lie less than 1 apart

  // From 0, with half a step to spare at each end.
  static Scale of_items(std::size_t count);
  // Logarithmic when most of the values would otherwise be too small to see.
  static Scale of_values(std::vector<double> values, TickLabel label);
  // Not from 0, which would hide changes of a few percent.
  static Scale around(const std::vector<double>& values, TickLabel label);
};

struct Plot {
  const char* title;
  std::string_view definition;
  Scale x;
  Scale y;
  // Continues the title's line.
  std::function<void()> legend{};
};

struct PlotPoint {
  double x;
  double y;

  // On an axis of items.
  [[nodiscard]] std::size_t item(std::size_t count) const;
};

// A plot leaves the cursor this far to its right, for the next.
inline float plot_gap() { return em(1.3F); }

// `content` draws in ImPlot's coordinates. Returns where the pointer is, if it is in the plot. The
// area inside the axes is marked with the title.
std::optional<PlotPoint> draw_plot(const Plot& plot, ImVec2 size,
                                   const std::function<void()>& content);

// For `content`: an item's place, held inside the plot; the pixels from one item to the next; a
// line through all items; and the band behind the current one.
ImVec2 place_of(std::size_t item, double value);
float item_width();
void draw_curve(std::size_t count, const std::function<double(std::size_t)>& value,
                const std::function<ImU32(std::size_t)>& colour, float width);
void shade_item(std::size_t item);

// "1500", "15k", "20M".
std::string short_count(double value);
// The same, but nothing for a fraction.
std::string whole_count(double value);
// "20 µs", "1.5 ms".
std::string short_duration(double ms);

}  // namespace wavecut::ui
