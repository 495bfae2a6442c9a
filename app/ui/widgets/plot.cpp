#include "app/ui/widgets/plot.hpp"

#include <fmt/format.h>
#include <implot.h>

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {
namespace {

// 1, 2 or 5 times a power of ten, at least `rough`.
double round_step(double rough) {
  const double power = std::pow(10.0, std::floor(std::log10(rough)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (power * factor >= rough) return power * factor;
  }
  return power * 10;
}

std::vector<double> ticks_of(const Scale& scale, double most, double least_step) {
  std::vector<double> ticks;
  if (scale.logarithmic) {
    const auto lowest = static_cast<int>(std::ceil(std::log10(scale.floor)));
    const auto highest = static_cast<int>(std::floor(std::log10(scale.top)));
    const int stride = static_cast<int>((highest - lowest) / most) + 1;
    for (int power = lowest; power <= highest; power += stride)
      ticks.push_back(std::pow(10.0, power));
    return ticks;
  }
  const double step = round_step(std::max(
      least_step,
      (scale.top - (scale.floor < -0.5 ? scale.floor : std::max(scale.floor, 0.0))) / most));
  for (auto i = static_cast<std::int64_t>(std::ceil(scale.floor / step));
       static_cast<double>(i) * step <= scale.top; ++i)
    ticks.push_back(static_cast<double>(i) * step);
  return ticks;
}

void set_up_axis(ImAxis axis, const Scale& scale, const std::vector<double>& ticks) {
  ImPlot::SetupAxisScale(axis, scale.logarithmic ? ImPlotScale_Log10 : ImPlotScale_Linear);
  ImPlot::SetupAxisLimits(axis, scale.floor, scale.top, ImPlotCond_Always);
  std::vector<std::string> texts(ticks.size());
  std::vector<const char*> pointers(ticks.size());
  std::ranges::transform(ticks, texts.begin(), scale.label);
  std::ranges::transform(texts, pointers.begin(), &std::string::c_str);
  ImPlot::SetupAxisTicks(axis, ticks.data(), static_cast<int>(ticks.size()), pointers.data());
}

// A click on it enlarges the plot, or ends that.
void draw_plot_title(const Plot& plot) {
  std::string& enlarged = GuiContext::current()->enlarged.title;
  text(terms()(plot.title));
  mark(fmt::format("{}, title", plot.title));
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsItemClicked()) enlarged = enlarged == plot.title ? "" : plot.title;
  explain(fmt::format("{}{}A click on this title {} the plot.", plot.definition,
                      plot.definition.empty() ? "" : "\n",
                      enlarged == plot.title ? "shrinks" : "enlarges"));
}

std::optional<PlotPoint> draw_plot_here(const Plot& plot, ImVec2 size,
                                        const std::function<void()>& content) {
  std::optional<PlotPoint> pointed;
  ImGui::BeginGroup();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(corner, corner + size, true);
  draw_plot_title(plot);
  const float baseline_drop = ImGui::GetTextLineHeight() * 0.12F;
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.85F);
  const ImVec2 below = ImGui::GetCursorScreenPos();
  if (plot.legend) {
    ImGui::SameLine(0, em(0.8F));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + baseline_drop);
    ImGui::BeginGroup();
    plot.legend();
    ImGui::EndGroup();
    ImGui::SetCursorScreenPos(below);
  }
  ImGui::PopClipRect();
  if (ImPlot::BeginPlot(plot.title, {size.x, size.y - (below.y - corner.y)},
                        ImPlotFlags_CanvasOnly)) {
    constexpr ImPlotAxisFlags kFixed = ImPlotAxisFlags_Lock | ImPlotAxisFlags_NoHighlight;
    ImPlot::SetupAxes(nullptr, nullptr, kFixed | ImPlotAxisFlags_NoGridLines, kFixed);
    set_up_axis(
        ImAxis_X1, plot.x,
        ticks_of(plot.x, size.x / em(plot.x.logarithmic ? 2.4F : (plot.x.continuous ? 4.5F : 3)),
                 plot.x.continuous ? 0 : 1));
    set_up_axis(ImAxis_Y1, plot.y, ticks_of(plot.y, std::max(size.y / em(2.1F), 3.9F), 0));
    ImPlot::PushPlotClipRect();
    content();
    ImPlot::PopPlotClipRect();
    mark(plot.title, {ImPlot::GetPlotPos(), ImPlot::GetPlotSize()});
    if (ImPlot::IsPlotHovered())
      pointed = {ImPlot::GetPlotMousePos().x, ImPlot::GetPlotMousePos().y};
    ImPlot::EndPlot();
  }
  ImGui::PopFont();
  ImGui::EndGroup();
  return pointed;
}

}  // namespace

Scale Scale::of_items(std::size_t count) {
  return {-0.5, static_cast<double>(count) - 0.5, false, short_count};
}

Scale Scale::of_values(std::vector<double> values, TickLabel label) {
  std::erase_if(values, [](double value) { return value <= 0; });
  if (values.empty()) return {0, 1, false, std::move(label)};
  std::ranges::sort(values);
  if (values.back() < 40 * values[values.size() / 3])
    return {0, values.back() * 1.12, false, std::move(label)};
  return {values.front() / 3, values.back() * 2.5, true, std::move(label)};
}

Scale Scale::around(const std::vector<double>& values, TickLabel label) {
  const auto [low, high] = std::ranges::minmax(values);
  const double margin = high > low ? 0.12 * (high - low) : std::max(0.01 * std::abs(high), 0.01);
  return {low < 0 ? low - margin : std::max(low - margin, 0.0), high + margin, false,
          std::move(label)};
}

std::size_t PlotPoint::item(std::size_t count) const {
  return static_cast<std::size_t>(std::clamp(std::round(x), 0.0, static_cast<double>(count) - 1));
}

std::optional<PlotPoint> draw_plot(const Plot& plot, ImVec2 size,
                                   const std::function<void()>& content) {
  EnlargedPlot& enlarged = GuiContext::current()->enlarged;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  std::optional<PlotPoint> pointed;
  GuiContext::current()->figures.push_back({plot.title, {corner, size}, true});
  if (enlarged.title != plot.title || std::exchange(enlarged.drawn, true)) {
    pointed = draw_plot_here(plot, size, content);
  } else {
    if (enlarged.draw_graph) enlarged.draw_graph({corner, size});
    ImGui::SetCursorScreenPos(corner);
    if (ImGui::InvisibleButton("Shrink the plot", size)) enlarged.title.clear();
    mark("Shrink the plot");
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    explain("A click gives the graph the main pane again.");
    begin_pane("enlarged plot", enlarged.captured.value_or(enlarged.pane), palette::kCanvas,
               kNoScrolling);
    {
      const TypeSize type(1.2F);
      pointed = draw_plot_here(plot, ImGui::GetContentRegionAvail(), content);
    }
    ImGui::End();
  }
  ImGui::SameLine(0, 0);
  ImGui::SetCursorScreenPos(corner + ImVec2{size.x + plot_gap(), 0});
  ImGui::Dummy({});
  ImGui::SameLine(0, 0);
  return pointed;
}

ImVec2 place_of(std::size_t item, double value) {
  const ImVec2 place =
      ImPlot::PlotToPixels(static_cast<double>(item), ImPlot::GetPlotLimits().Y.Clamp(value));
  const float top = ImPlot::GetPlotPos().y;
  const float inset = std::min(em(0.3F), ImPlot::GetPlotSize().y / 2);
  return {place.x, std::min(std::max(place.y, top + inset), top + ImPlot::GetPlotSize().y - inset)};
}

float item_width() {
  return ImPlot::GetPlotSize().x / static_cast<float>(ImPlot::GetPlotLimits().X.Size());
}

void draw_curve(std::size_t count, const std::function<double(std::size_t)>& value,
                const std::function<ImU32(std::size_t)>& colour, float width) {
  const auto stride = static_cast<std::size_t>(std::ceil(1 / item_width()));
  for (std::size_t i = stride; i < count; i += stride) {
    ImPlot::GetPlotDrawList()->AddLine(place_of(i - stride, value(i - stride)),
                                       place_of(i, value(i)), colour(i), width);
  }
}

void shade_item(std::size_t item) {
  const float x = place_of(item, 0).x;
  const float half = std::max(item_width() / 2, 0.75F);
  const float top = ImPlot::GetPlotPos().y;
  ImPlot::GetPlotDrawList()->AddRectFilled({x - half, top},
                                           {x + half, top + ImPlot::GetPlotSize().y},
                                           ink(kText, half > 1.5F ? 0.08F : 0.6F));
}

std::string short_count(double value) {
  if (value < 0) return "−" + short_count(-value);
  if (value >= 1e9) return fmt::format("{:g}G", value / 1e9);
  if (value >= 1e6) return fmt::format("{:g}M", value / 1e6);
  return value >= 1e4 && std::fmod(value, 100) == 0 ? fmt::format("{:g}k", value / 1e3)
                                                    : fmt::format("{:g}", value);
}

std::string whole_count(double value) {
  return value == std::floor(value) ? short_count(value) : "";
}

std::string short_duration(double ms) {
  if (ms == 0) return "0";
  if (ms >= 1e3) return fmt::format("{:g} s", ms / 1e3);
  return ms < 1 ? fmt::format("{:g} µs", ms * 1e3) : fmt::format("{:g} ms", ms);
}

}  // namespace wavecut::ui
