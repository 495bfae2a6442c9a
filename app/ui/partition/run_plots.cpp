// A measured run on many ranks: a lane for each, and the model beside it and beyond it.
#include <implot.h>

#include "app/ui/partition/panels.hpp"
#include "app/ui/partition/time_shares.hpp"
#include "app/ui/widgets/bar_plot.hpp"

namespace wavecut::ui {
namespace {

// The step that a moment falls in.
std::size_t step_at(const std::vector<double>& starts, double ms) {
  return std::upper_bound(starts.begin() + 1, starts.end() - 1, ms) - starts.begin() - 1;
}

// The steps that the lanes show at once. They turn like pages, so that they hold still.
struct LanePage {
  static constexpr std::size_t kSteps = 10;

  explicit LanePage(const Timeline& timeline)
      : end(std::min(timeline.step() / kSteps * kSteps + kSteps, timeline.size())),
        first(end - std::min(end, kSteps)) {}

  std::size_t end;
  std::size_t first;
};

// Where ranks outnumber pixels, a lane shows the one among `ranks` that is busiest on this step.
void draw_lane(const RunPlayback& playback, PartId first_rank, PartId ranks, double origin_ms) {
  PartId rank = first_rank;
  for (PartId other = first_rank; other < first_rank + ranks; ++other) {
    if (playback.step_of(other).busy_ms() > playback.step_of(rank).busy_ms()) rank = other;
  }
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  float top = ImPlot::PlotToPixels(0, 0.5 - first_rank).y;
  float bottom = ImPlot::PlotToPixels(0, 0.5 - first_rank - ranks).y;
  const float gap =
      bottom - top < 4 ? 0 : std::max({0.5F, 0.1F * (bottom - top), (bottom - top - em(2)) / 2});
  top += gap;
  bottom -= gap;
  const auto x_of = [&](double ms) { return ImPlot::PlotToPixels(ms - origin_ms, 0).x; };
  const std::vector<double>& starts = playback.starts(rank);
  const std::size_t last = step_at(starts, origin_ms + ImPlot::GetPlotLimits().X.Max);
  for (std::size_t i = step_at(starts, origin_ms); i <= last; ++i) {
    double ms = starts[i];
    for (const auto& [activity, length] : playback.run()->ranks[rank].steps[i].spans()) {
      draw.AddRectFilled({x_of(ms), top}, {x_of(ms + length), bottom}, activity_ink(activity));
      ms += length;
    }
    if (x_of(ms) - x_of(starts[i]) > 6)
      draw.AddRectFilled({x_of(starts[i]) - 1, top}, {x_of(starts[i]), bottom}, ink(kPanel));
  }
  if (const std::size_t now = playback.timeline.step(); rank == playback.slowest()) {
    draw.AddRect({x_of(starts[now]) - 1, top - 1}, {x_of(starts[now + 1]) + 1, bottom + 1},
                 ink(kWarning), 0, 0, em(0.13F));
  }
}

void describe_step(const RunPlayback& playback, PartId rank, std::size_t i) {
  const RankRun& run = *playback.run();
  const RankStep& step = run.ranks[rank].steps[i];
  const PartId slowest = playback.analysis().measured.steps[i].slowest;
  ImGui::SetTooltip(
      "%s",
      fmt::format(
          "Rank {} ({}; {}), {} {}\nIt examines {} in {}.\nIt sends {} in {}, in {}.\nIt waits {}. "
          "{}",
          rank, run.ranks[rank].node, run.ranks[rank].device, run.step_noun(), grouped(i),
          counted(step.work, "entry", "entries"), duration_text(step.compute_ms),
          bytes_text(step.bytes), counted(step.messages, "message"), duration_text(step.send_ms),
          duration_text(step.wait_ms),
          rank == slowest ? "It is the slowest." : fmt::format("Rank {} is the slowest.", slowest))
          .c_str());
}

void plot_lanes(const LinkedParts& linked, RunPlayback& playback, ImVec2 size) {
  const PartId ranks = playback.run()->rank_count();
  const LanePage page(playback.timeline);
  // A rank that is ahead starts the page before the others have finished the last.
  double origin_ms = playback.common_starts()[page.first];
  const double length_ms = std::max(playback.common_starts()[page.end] - origin_ms, 1e-6);
  for (PartId rank = 0; rank < ranks; ++rank)
    origin_ms = std::min(origin_ms, std::max(playback.starts(rank)[page.first],
                                             playback.common_starts()[page.first] - length_ms / 4));
  const auto rank_label = [](double y) {
    return y == std::floor(y) ? grouped(static_cast<std::uint64_t>(-y)) : "";
  };
  const auto content = [&] {
    const auto folded = static_cast<PartId>(
        std::ceil(1.5F * static_cast<float>(ranks) / std::max(ImPlot::GetPlotSize().y, 1.0F)));
    for (PartId rank = 0; rank < ranks; rank += folded)
      draw_lane(playback, rank, std::min(folded, ranks - rank), origin_ms);
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    const ImVec2 corner = ImPlot::GetPlotPos();
    if (const PartId subject = linked.subject(); subject != kNoPart) {
      draw.AddRectFilled(
          {corner.x, ImPlot::PlotToPixels(0, 0.5 - subject).y},
          {corner.x + ImPlot::GetPlotSize().x, ImPlot::PlotToPixels(0, -0.5 - subject).y},
          ink(kText, 0.2F));
    }
    const float now = ImPlot::PlotToPixels(playback.now_ms() - origin_ms, 0).x - 1;
    draw.AddLine({now, corner.y}, {now, corner.y + ImPlot::GetPlotSize().y}, ink(kText), em(0.1F));
  };
  const std::string definition = fmt::format(
      "A lane for each rank, on one clock, for {0}s {1} to {2}. The axis starts {3} into the run. "
      "The red frame is round the slowest rank of the current {0}.",
      playback.run()->step_noun(), grouped(page.first), grouped(page.end - 1),
      duration_text(origin_ms));
  const auto pointed =
      draw_plot({"Ranks",
                 definition,
                 {0, std::max(playback.common_starts()[page.end] - origin_ms, 1e-6), false,
                  short_duration, true},
                 {0.5 - ranks, 0.5, false, rank_label},
                 draw_activity_legend},
                size, content);
  if (!pointed) return;
  const auto rank = static_cast<PartId>(PlotPoint{-pointed->y, 0}.item(ranks));
  const std::size_t step = step_at(playback.starts(rank), origin_ms + pointed->x);
  linked.pointed = {rank};
  describe_step(playback, rank, step);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    playback.timeline.seek(static_cast<std::ptrdiff_t>(step));
}

void draw_model_key() {
  swatch([](float) { return rgb(kGuide); });
  legend_entry("model");
}

void plot_step_times(const LinkedParts& linked, RunPlayback& playback, ImVec2 size) {
  const std::vector<RunTimes::Step>& measured = playback.analysis().measured.steps;
  const std::vector<RunTimes::Step>& modelled = playback.analysis().modelled.steps;
  const auto draw_model = [&] {
    draw_curve(
        modelled.size(), [&](std::size_t i) { return modelled[i].ms; },
        [](std::size_t) { return ink(kGuide); }, em(0.1F));
    if (modelled.size() == 1)
      ImPlot::GetPlotDrawList()->AddCircleFilled(place_of(0, modelled[0].ms), em(0.2F),
                                                 ink(kGuide));
  };
  const auto step =
      draw_bars({.title = playback.run()->workload == Workload::kSearch ? "By level" : "By product",
                 .definition = "The measured time, in the colour of the rank that the others wait "
                               "for. The line is the fitted model.",
                 .count = measured.size(),
                 .value = [&](std::size_t i) { return measured[i].ms; },
                 .colour = [&](std::size_t i) { return linked.colour(measured[i].slowest); },
                 .tick_label = short_duration,
                 .current = playback.timeline.step(),
                 .overlay = draw_model,
                 .legend = draw_model_key},
                size);
  if (!step) return;
  tooltip(fmt::format("{} measured, and {} by the model.\nAll wait for rank {}.",
                      duration_text(measured[*step].ms), duration_text(modelled[*step].ms),
                      measured[*step].slowest));
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left))
    playback.timeline.seek(static_cast<std::ptrdiff_t>(*step));
}

void plot_more_ranks(const RunAnalysis& fit, ImVec2 size) {
  // Beyond its peak the model falls again, with so few vertices a rank that it means nothing.
  const auto best = std::ranges::find(fit.scaling, fit.fastest().ranks, &ScaledTime::ranks);
  const std::span points(
      fit.scaling.begin(),
      std::ranges::max_element(best, fit.scaling.end(), {}, &ScaledTime::ms) + 1);
  const double least = std::max(std::min(fit.fastest().ms, fit.measured.ms), 1e-6);
  const double most =
      std::max({std::ranges::max(points, {}, &ScaledTime::ms).ms, fit.measured.ms, least});
  const auto content = [&] {
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    const auto at = [](ScaledTime point) { return ImPlot::PlotToPixels(point.ranks, point.ms); };
    for (std::size_t i = 1; i < points.size(); ++i)
      draw.AddLine(at(points[i - 1]), at(points[i]), ink(kGuide), em(0.1F));
    draw.AddCircle(at(fit.fastest()), em(0.25F), ink(kGuide), 0, em(0.1F));
    draw.AddCircleFilled(at({points.front().ranks, fit.measured.ms}), em(0.27F),
                         ink(palette::kPlain));
  };
  const auto pointed =
      draw_plot({"On more ranks",
                 "A model of the same graph on more ranks, with this run's network and rates. Only "
                 "the dot is measured; the ring is the fastest.",
                 {points.front().ranks / 1.6, points.back().ranks * 2.0, true, short_count},
                 {std::pow(10, std::floor(std::log10(least))) / 1.3,
                  1.3 * std::pow(10, std::floor(std::log10(most)) + 1), true, short_duration},
                 [] {
                   draw_model_key();
                   ring();
                   legend_entry("fastest");
                 }},
                size, content);
  if (!pointed) return;
  const ScaledTime nearest = std::ranges::min(
      points, {}, [&](ScaledTime point) { return std::abs(std::log(point.ranks / pointed->x)); });
  tooltip(fmt::format("{} on {}, by the model.\nIt is fastest on {}.", duration_text(nearest.ms),
                      counted(nearest.ranks, "rank"), grouped(fit.fastest().ranks)));
}

}  // namespace

void draw_run_plots(const LinkedParts& linked, RunPlayback& playback) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool scales = playback.analysis().scaling.size() > 1;
  const ImVec2 small{0.24F * room.x, room.y};
  plot_lanes(linked, playback, {room.x - (scales ? 2.0F : 1.0F) * (small.x + plot_gap()), room.y});
  plot_step_times(linked, playback, small);
  if (scales) plot_more_ranks(playback.analysis(), small);
}

}  // namespace wavecut::ui
