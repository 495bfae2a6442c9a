#include <implot.h>

#include <algorithm>
#include <cmath>

#include "app/ui/search/profile_plots.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

using Map = ThresholdMap;

Colour shade(float t) { return mix(rgb(kPanel), palette::heat(t), 0.3F + 0.65F * std::sqrt(t)); }

void draw_cells(const Map& map) {
  const auto [least, most] = std::ranges::minmax(map.ms);
  // Noise on a map without differences should not fill the whole scale.
  const double octaves = std::max(std::log2(most / least), 1.0);
  const auto corner = [](int column, int row) {
    const ImVec2 at =
        ImPlot::PlotToPixels(Map::threshold_at(column - 0.5), Map::threshold_at(row - 0.5));
    return ImVec2{std::round(at.x), std::round(at.y)};
  };
  for (int row = 0; row < Map::kSide; ++row) {
    for (int column = 0; column < Map::kSide; ++column) {
      const double t = std::log2(map.ms[row * Map::kSide + column] / least) / octaves;
      ImPlot::GetPlotDrawList()->AddRectFilled(corner(column, row + 1), corner(column + 1, row),
                                               ink(shade(static_cast<float>(std::sqrt(t)))));
    }
  }
}

void draw_points(const Rule& current, const Map& map) {
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  const Rule& best = map.best;
  const double half_cell = std::sqrt(Map::threshold_at(1) / Map::threshold_at(0));
  draw.AddRect(ImPlot::PlotToPixels(map.alphas.low / half_cell, map.betas.high * half_cell),
               ImPlot::PlotToPixels(map.alphas.high * half_cell, map.betas.low / half_cell),
               ink(kText, 0.55F));
  draw.AddCircle(ImPlot::PlotToPixels(best.alpha, best.beta), em(0.45F), ink(kText), 0, em(1) / 10);
  if (current.policy != Policy::kBeamer) return;
  draw.AddCircleFilled(ImPlot::PlotToPixels(current.alpha, current.beta), em(0.33F), ink(kPanel));
  draw.AddCircleFilled(ImPlot::PlotToPixels(current.alpha, current.beta), em(0.25F), ink(kText));
}

void draw_axis_names() {
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  const auto name = [&](const char* word, ImVec2 at) {
    draw.AddRectFilled(at - ImVec2{em(0.25F), 0},
                       at + ImGui::CalcTextSize(word) + ImVec2{em(0.25F), 1}, ink(kPanel, 0.7F),
                       em(0.25F));
    draw.AddText(at, ink(kText), word);
  };
  const ImVec2 margin{em(0.45F), em(0.2F)};
  name("beta", ImPlot::GetPlotPos() + margin);
  name("alpha",
       ImPlot::GetPlotPos() + ImPlot::GetPlotSize() - ImGui::CalcTextSize("alpha") - margin);
}

}  // namespace

void draw_heat_map(Searcher& searcher, ImVec2 size) {
  const CostSurvey* survey = searcher.profiler.survey();
  const Rule current = searcher.settings().plan.rule;
  const auto legend = [&] {
    if (survey == nullptr) return text("");
    const auto [least, most] = std::ranges::minmax(survey->map.ms);
    text(duration_text(least), kMuted);
    ImGui::SameLine(0, em(0.4F));
    swatch(shade, em(4));
    text(fmt::format("{}{}", duration_text(std::max(most, 2 * least)),
                     !survey->confirmed
                         ? ", by your times"
                         : (searcher.profiler.over_sample ? ", the mean of 8 sources" : "")),
         kMuted);
    ImGui::SameLine(0, em(0.9F));
    dot(rgb(kText));
    legend_entry("now");
    ring();
    text("best, in a frame of equals", kMuted);
  };
  const Scale scale{Map::threshold_at(-0.5), Map::threshold_at(Map::kSide - 0.5), true,
                    short_count};
  static_assert(kSampledSources == 8);
  const auto pointed =
      draw_plot({kHeatMapTitle,
                 "The whole search at each alpha and beta, derived from the costs. The dot is the "
                 "current point, and the ring the best. All in the frame is "
                 "within noise of it. Click to apply a point.",
                 scale, scale, legend},
                size, [&] {
                  if (survey == nullptr) return draw_pending(searcher);
                  draw_cells(survey->map);
                  draw_axis_names();
                  draw_points(current, survey->map);
                });
  if (!pointed || survey == nullptr) return;

  const auto held = [](double threshold) {
    return two_digits(std::clamp(threshold, Map::kLeast, Map::kMost));
  };
  const Rule rule{.alpha = held(pointed->x), .beta = held(pointed->y), .density = current.density};
  ImGui::SetTooltip("%s", fmt::format("alpha {:g}, beta {:g}: {}", rule.alpha, rule.beta,
                                      duration_text(predict_ms(survey->tables, rule)))
                              .c_str());
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && Plan{rule} != searcher.settings().plan)
    searcher.apply(rule);
}

}  // namespace wavecut::ui
