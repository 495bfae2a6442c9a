#include <implot.h>

#include <algorithm>

#include "app/ui/search/bfs_panel.hpp"
#include "app/ui/search/profile_plots.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// One comparison that a rule makes, arranged so that the threshold is a horizontal line.
struct ThresholdTest {
  const char* title;
  std::string_view definition;
  std::string_view name;  // of the threshold
  double least;
  double most;
  bool pulls_below;
  bool decides_early;
  double (*quantity)(const Wavefront&);
  bool (*decides)(const Wavefront&);  // whether the level's direction hangs on it
};

double ratio(EdgeId over, EdgeId under) {
  return static_cast<double>(over) / static_cast<double>(std::max<EdgeId>(under, 1));
}

constexpr ThresholdTest kAlpha{
    "Unexplored ÷ frontier edges",
    "Why it starts to pull: a growing frontier pulls once this falls below alpha. Bold points are "
    "the levels that it decides. Drag the line.",
    "alpha",
    ThresholdMap::kLeast,
    ThresholdMap::kMost,
    true,
    true,
    [](const Wavefront& wave) { return ratio(wave.unexplored_edges, wave.edges); },
    [](const Wavefront& wave) {
      return wave.direction == Direction::kPush && wave.vertices > wave.previous_vertices;
    }};

constexpr ThresholdTest kBeta{
    "Vertices ÷ frontier",
    "Why it pushes again: a shrinking frontier keeps pulling while this stays below beta. Bold "
    "points are the levels that it decides. Drag the line.",
    "beta",
    ThresholdMap::kLeast,
    ThresholdMap::kMost,
    true,
    false,
    [](const Wavefront& wave) { return ratio(wave.graph_vertices, wave.vertices); },
    [](const Wavefront& wave) {
      return wave.direction == Direction::kPull && wave.vertices < wave.previous_vertices;
    }};

constexpr ThresholdTest kDensity{
    "Frontier ÷ all vertices",
    "A level pulls while this is above the share. Drag the line.",
    "share",
    1e-4,
    0.99,
    false,
    false,
    [](const Wavefront& wave) { return ratio(wave.vertices, wave.graph_vertices); },
    [](const Wavefront&) { return true; }};

void draw_sides(const ThresholdTest& test, double threshold) {
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  const ImVec2 corner = ImPlot::GetPlotPos();
  const ImVec2 end = corner + ImPlot::GetPlotSize();
  const float y = place_of(0, threshold).y;
  const ImU32 pull = ink(palette::kPull, 0.07F);
  const ImU32 push = ink(palette::kPush, 0.05F);
  draw.AddRectFilled(corner, {end.x, y}, test.pulls_below ? push : pull);
  draw.AddRectFilled({corner.x, y}, end, test.pulls_below ? pull : push);
}

void draw_levels(const ThresholdTest& test, const std::vector<Wavefront>& waves,
                 const Schedule& schedule) {
  const bool points = item_width() > em(0.5F);
  const auto colour = [&](std::size_t i) {
    return test.decides(waves[i]) ? ink(palette::of(schedule[i])) : ink(kMuted, 0.6F);
  };
  draw_curve(
      waves.size(), [&](std::size_t i) { return test.quantity(waves[i]); },
      [&](std::size_t i) { return points ? ink(kMuted, 0.6F) : colour(i); }, em(1) / 11);
  for (std::size_t i = 0; i < waves.size() && points; ++i) {
    const float radius = test.decides(waves[i]) ? std::min(em(0.27F), item_width() / 3) : em(0.15F);
    ImPlot::GetPlotDrawList()->AddCircleFilled(place_of(i, test.quantity(waves[i])), radius,
                                               colour(i));
  }
}

// True when the user has moved it.
bool drag_line(const ThresholdTest& test, double& threshold) {
  const float y = place_of(0, threshold).y;
  const std::string label = &test == &kDensity ? fmt::format("{} {:g}%", test.name, 100 * threshold)
                                               : fmt::format("{} {:g}", test.name, threshold);
  const ImVec2 size = ImGui::CalcTextSize(label.c_str()) + ImVec2{em(0.7F), em(0.2F)};
  // At the end of the search that this threshold does not decide, where it hides no bold point.
  const float indent = test.decides_early ? ImPlot::GetPlotSize().x - size.x : 0;
  const Area tag{{ImPlot::GetPlotPos().x + indent, y - size.y / 2}, size};
  mark(fmt::format("{} line", test.name), tag);

  double dragged = threshold;
  const bool moved =
      ImPlot::DragLineY(0, &dragged, tint(kAccent), em(0.13F), ImPlotDragToolFlags_NoFit);
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  draw.AddRectFilled(tag.corner, tag.corner + size, ink(kAccent), size.y / 2);
  draw.AddText(tag.corner + ImVec2{em(0.35F), em(0.1F)}, kOnAccent, label.c_str());
  if (!moved) return false;
  const double before =
      std::exchange(threshold, two_digits(std::clamp(dragged, test.least, test.most)));
  return threshold != before;
}

bool draw_test(const ThresholdTest& test, const Searcher& searcher, const Timeline& timeline,
               double& threshold, ImVec2 size) {
  const std::vector<Wavefront> waves = wavefronts(searcher.result()->run, searcher.schedule());
  bool changed = false;
  const auto pointed = draw_plot({test.title,
                                  test.definition,
                                  Scale::of_items(waves.size()),
                                  {test.least / 2.5, test.most * 2.5, true, short_count}},
                                 size, [&] {
                                   draw_sides(test, threshold);
                                   shade_item(timeline.step());
                                   draw_levels(test, waves, searcher.schedule());
                                   changed = drag_line(test, threshold);
                                 });
  if (pointed && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const std::size_t level = pointed->item(waves.size());
    const double value = test.quantity(waves[level]);
    ImGui::SetTooltip(
        "%s",
        fmt::format("Level {}: {}{}", grouped(level),
                    value >= 100 ? grouped(std::llround(value)) : fmt::format("{:.3g}", value),
                    test.decides(waves[level]) ? "" : ", which the rule does not ask here")
            .c_str());
  }
  return changed;
}

}  // namespace

void draw_threshold_plots(Searcher& searcher, Timeline& timeline, ImVec2 size) {
  SearchSettings settings = searcher.settings();
  Rule& rule = settings.plan.rule;
  bool changed = false;
  if (rule.policy == Policy::kBeamer) {
    const ImVec2 half{(size.x - plot_gap()) / 2, size.y};
    changed |= draw_test(kAlpha, searcher, timeline, rule.alpha, half);
    changed |= draw_test(kBeta, searcher, timeline, rule.beta, half);
  } else if (rule.policy == Policy::kDensity) {
    changed = draw_test(kDensity, searcher, timeline, rule.density, size);
  } else {
    draw_frontier_plot(searcher, timeline, size);
  }
  if (changed) searcher.search(settings);
}

}  // namespace wavecut::ui
