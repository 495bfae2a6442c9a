#include "app/ui/bar_plot.hpp"

#include <fmt/format.h>
#include <implot.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "app/ui/widgets.hpp"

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

// 1, 2 or 5 times a power of ten, at least `rough`.
double round_step(double rough) {
  const double power = std::pow(10.0, std::floor(std::log10(rough)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (power * factor >= rough) return power * factor;
  }
  return power * 10;
}

void set_ticks(ImAxis axis, const std::vector<double>& values,
               const std::function<std::string(double)>& label) {
  std::vector<std::string> texts(values.size());
  std::vector<const char*> pointers(values.size());
  std::ranges::transform(values, texts.begin(), label);
  std::ranges::transform(texts, pointers.begin(), &std::string::c_str);
  ImPlot::SetupAxisTicks(axis, values.data(), static_cast<int>(values.size()), pointers.data());
}

std::vector<double> multiples(double step, double most) {
  std::vector<double> values;
  for (int i = 0; i * step <= most; ++i) values.push_back(i * step);
  return values;
}

struct Scale {
  double floor;
  double top;
  bool logarithmic;
};

// Logarithmic when most bars would otherwise be too short to see.
Scale choose_scale(const std::vector<Column>& columns) {
  std::vector<double> values;
  for (const Column& column : columns) {
    if (column.value > 0) values.push_back(column.value);
  }
  if (values.empty()) return {0, 1, false};
  std::ranges::sort(values);
  if (values.back() < 100 * values[values.size() / 3]) return {0, values.back() * 1.12, false};
  return {values.front() / 3, values.back() * 2.5, true};
}

void set_up_axes(const BarPlot& plot, const Scale& scale, float width) {
  constexpr ImPlotAxisFlags kFixed = ImPlotAxisFlags_Lock | ImPlotAxisFlags_NoHighlight;
  const auto count = static_cast<double>(plot.count);
  ImPlot::SetupAxes(nullptr, nullptr, kFixed | ImPlotAxisFlags_NoGridLines, kFixed);
  ImPlot::SetupAxisScale(ImAxis_Y1, scale.logarithmic ? ImPlotScale_Log10 : ImPlotScale_Linear);
  ImPlot::SetupAxesLimits(-0.5, count - 0.5, scale.floor, scale.top, ImPlotCond_Always);
  set_ticks(ImAxis_X1, multiples(round_step(std::max(1.0, count * em(3.5F) / width)), count - 1),
            short_count);

  std::vector<double> ticks = multiples(round_step(scale.top / 3.9), scale.top);
  if (scale.logarithmic) {
    ticks.clear();
    const auto lowest = static_cast<int>(std::ceil(std::log10(scale.floor)));
    const auto highest = static_cast<int>(std::floor(std::log10(scale.top)));
    for (int power = lowest; power <= highest; power += (highest - lowest) / 4 + 1) {
      ticks.push_back(std::pow(10.0, power));
    }
  }
  set_ticks(ImAxis_Y1, ticks, plot.tick_label);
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
    if (current) {
      draw.AddRectFilled({top.x, ImPlot::GetPlotPos().y}, {std::max(foot.x, top.x + 1.5F), foot.y},
                         ink(kText, gap > 0 ? 0.08F : 0.7F));
    }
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
  const Scale scale = choose_scale(columns);
  std::optional<std::size_t> pointed;

  ImGui::BeginGroup();
  text(plot.title);
  explain(plot.definition);
  if (scale.logarithmic) {
    ImGui::SameLine();
    text("log scale", kMuted);
  }
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.85F);
  const ImVec2 plot_size{size.x,
                         size.y - ImGui::GetItemRectSize().y - ImGui::GetStyle().ItemSpacing.y};
  if (ImPlot::BeginPlot(plot.title, plot_size, ImPlotFlags_CanvasOnly)) {
    set_up_axes(plot, scale, size.x);
    ImPlot::PushPlotClipRect();
    draw_columns(plot, columns, scale.floor);
    if (plot.overlay) plot.overlay();
    ImPlot::PopPlotClipRect();
    if (ImPlot::IsPlotHovered()) {
      const double last = static_cast<double>(plot.count) - 1;
      pointed =
          static_cast<std::size_t>(std::clamp(std::round(ImPlot::GetPlotMousePos().x), 0.0, last));
    }
    ImPlot::EndPlot();
  }
  ImGui::PopFont();
  ImGui::EndGroup();
  mark(plot.title);
  return pointed;
}

std::string short_count(double value) {
  if (value >= 1e9) return fmt::format("{:g}G", value / 1e9);
  if (value >= 1e6) return fmt::format("{:g}M", value / 1e6);
  return value >= 1e3 ? fmt::format("{:g}k", value / 1e3) : fmt::format("{:g}", value);
}

std::string short_duration(double ms) {
  if (ms == 0) return "0";
  return ms < 1 ? fmt::format("{:g} µs", ms * 1e3) : fmt::format("{:g} ms", ms);
}

}  // namespace wavecut::ui
