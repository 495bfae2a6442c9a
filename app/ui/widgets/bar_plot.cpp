#include "app/ui/widgets/bar_plot.hpp"

#include <implot.h>

#include <algorithm>
#include <vector>

#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {
namespace {

// Bars that would share a pixel are folded into their tallest.
struct Column {
  std::size_t begin;
  std::size_t end;
  std::size_t tallest;
  double value;
};

std::vector<Column> fold(const BarPlot& plot, std::size_t most) {
  const std::size_t per_column = ceil_div(plot.count, most);
  std::vector<Column> columns;
  for (std::size_t i = 0; i < plot.count; ++i) {
    const double value = plot.value(i);
    if (i % per_column == 0) columns.push_back({i, i, i, value});
    Column& column = columns.back();
    column.end = i + 1;
    if (value > column.value) column = {column.begin, column.end, i, value};
  }
  return columns;
}

void draw_columns(const BarPlot& plot, const std::vector<Column>& columns, double floor) {
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  for (const Column& column : columns) {
    ImVec2 top = ImPlot::PlotToPixels(static_cast<double>(column.begin) - 0.5,
                                      std::max(column.value, floor));
    ImVec2 foot = ImPlot::PlotToPixels(static_cast<double>(column.end) - 0.5, floor);
    const float gap =
        foot.x - top.x < 3 ? 0 : std::max((foot.x - top.x) * 0.1F, (foot.x - top.x - em(3)) / 2);
    const bool current =
        plot.current && *plot.current >= column.begin && *plot.current < column.end;
    if (column.value <= floor) continue;
    top.x += gap;
    foot.x -= gap;
    draw.AddRectFilled(top, foot,
                       ink(plot.colour(column.tallest), current || !plot.current ? 1 : 0.62F),
                       gap > 1 ? em(0.15F) : 0, ImDrawFlags_RoundCornersTop);
  }
}

}  // namespace

std::optional<std::size_t> draw_bars(const BarPlot& plot, ImVec2 size) {
  const std::vector<Column> columns =
      fold(plot, static_cast<std::size_t>(std::max(size.x / 2, 1.0F)));
  std::vector<double> values(columns.size());
  std::ranges::transform(columns, values.begin(), &Column::value);
  const Scale scale = Scale::of_values(std::move(values), plot.tick_label);
  const auto legend = [&] {
    if (plot.legend) plot.legend();
    text(scale.logarithmic ? "log scale" : "", kMuted);
  };
  const auto pointed = draw_plot(
      {plot.title, plot.definition, Scale::of_items(plot.count), scale, legend}, size, [&] {
        if (plot.current) shade_item(*plot.current);
        draw_columns(plot, columns, scale.floor);
        if (plot.overlay) plot.overlay();
      });
  if (!pointed) return std::nullopt;
  return pointed->item(plot.count);
}

}  // namespace wavecut::ui
