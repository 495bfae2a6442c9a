#include <imgui_internal.h>
#include <implot.h>

#include <algorithm>
#include <numeric>

#include "app/ui/search/pinned_runs.hpp"
#include "app/ui/search/profile_plots.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// A smaller share of all that is lost would not change its three digits by much.
constexpr double kLeastLoss = 0.005;

class Costs {
 public:
  Costs(const Searcher& searcher, const CostTable& table)
      : table_(table),
        chosen_(table.follows_gap ? table.schedule(searcher.settings().plan) : searcher.schedule()),
        best_(table.best_schedule()),
        losses_(table.losses(chosen_)),
        forced_(searcher.settings().plan.forced),
        least_loss_(kLeastLoss * std::reduce(losses_.begin(), losses_.end())) {}

  [[nodiscard]] std::size_t count() const { return chosen_.size(); }

  // After the level before went as chosen.
  [[nodiscard]] double ms(std::size_t level, Direction direction) const {
    return table_.level_ms(level, level == 0 ? Direction::kPush : chosen_[level - 1], direction);
  }

  void draw() const {
    for (const Direction direction : {Direction::kPush, Direction::kPull}) {
      draw_margins(direction);
      draw_curve(
          count(), [&](std::size_t i) { return ms(i, direction); },
          [&](std::size_t i) {
            return ink(palette::of(direction), estimated(i, direction) ? 0.3F : 0.9F);
          },
          em(1) / 9);
    }
    draw_losses();
    if (item_width() > em(0.7F)) {
      for (std::size_t i = 0; i < count(); ++i) draw_points(i);
    } else {
      draw_strip(chosen_, 0, "chosen");
      draw_strip(best_, 1, "best");
    }
    for (std::size_t i = 0; i < std::min(count(), forced_.size()); ++i) {
      if (forced_[i]) draw_flag(i);
    }
  }

  void draw_tooltip(std::size_t level) const {
    ImGui::SetNextWindowSize({em(17), 0});
    if (!ImGui::BeginTooltip()) return;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.2F));
    const LevelCost& cost = table_.levels[level];
    heading(fmt::format("Level {}", grouped(level)),
            cost.pull_estimated ? "pull is estimated" : "measured");
    stat("Push", duration_text(Measurement{cost.push, cost.push_margin}), {});
    stat("  and its queue, after push", duration_text(cost.queue_after_push), {});
    stat("  or after pull", duration_text(cost.queue_after_pull), {});
    stat("Pull",
         cost.pull_estimated ? duration_text(cost.pull)
                             : duration_text(Measurement{cost.pull, cost.pull_margin}),
         {});
    stat("  and its bitmap", duration_text(cost.bitmap), {});
    stat("Chosen, best", fmt::format("{}, {}", name_of(chosen_[level]), name_of(best_[level])), {});
    if (losses_[level] > 0) stat("Time lost", duration_text(losses_[level]), {});
    text(level < forced_.size() && forced_[level] ? "Click to release it"
                                                  : "Click to force the other way",
         palette::kPlain);
    ImGui::PopStyleVar();
    ImGui::EndTooltip();
  }

 private:
  [[nodiscard]] bool estimated(std::size_t level, Direction direction) const {
    return direction == Direction::kPull && table_.levels[level].pull_estimated;
  }

  void draw_margins(Direction direction) const {
    const auto stride = static_cast<std::size_t>(std::max(1.0F, 1 / item_width()));
    const float width = std::clamp(item_width() / 2, 0.5F, em(0.3F));
    for (std::size_t i = 0; i < count(); i += stride) {
      const LevelCost& cost = table_.levels[i];
      const double margin = direction == Direction::kPush ? cost.push_margin : cost.pull_margin;
      const double middle = ms(i, direction);
      ImPlot::GetPlotDrawList()->AddRectFilled(
          place_of(i, middle + margin) - ImVec2{width, 0},
          place_of(i, std::max(middle - margin, 0.0)) + ImVec2{width, 0},
          ink(palette::of(direction), 0.3F));
    }
  }

  // The largest come first to the room that there is for figures.
  void draw_losses() const {
    constexpr std::size_t kMostFigures = 8;
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    std::vector<std::size_t> losing;
    for (std::size_t level = 0; level < count(); ++level) {
      if (losses_[level] <= least_loss_) continue;
      losing.push_back(level);
      draw.AddLine(place_of(level, ms(level, Direction::kPush)),
                   place_of(level, ms(level, Direction::kPull)), ink(kWarning),
                   std::min(em(0.15F), item_width()));
    }
    std::ranges::sort(losing, std::greater(), [&](std::size_t level) { return losses_[level]; });
    losing.resize(std::min(losing.size(), kMostFigures));
    std::vector<ImRect> taken;
    const ImVec2 corner = ImPlot::GetPlotPos();
    for (const std::size_t level : losing) {
      const std::string lost = "+" + duration_text(losses_[level]);
      const ImVec2 size = ImGui::CalcTextSize(lost.c_str());
      const ImVec2 chosen = place_of(level, ms(level, chosen_[level]));
      const ImVec2 at{std::min(std::max(chosen.x - size.x / 2, corner.x),
                               corner.x + ImPlot::GetPlotSize().x - size.x),
                      chosen.y - corner.y > 1.6F * size.y ? chosen.y - 1.5F * size.y
                                                          : chosen.y + 0.5F * size.y};
      const ImRect box(at, at + size);
      if (std::ranges::any_of(taken, [&](const ImRect& other) { return other.Overlaps(box); }))
        continue;
      taken.push_back(box);
      draw.AddRectFilled(box.Min, box.Max, ink(kPanel, 0.85F), em(0.2F));
      draw.AddText(at, ink(kWarning), lost.c_str());
    }
  }

  void draw_points(std::size_t level) const {
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    const float radius = std::min(em(0.27F), item_width() / 4);
    const ImVec2 chosen = place_of(level, ms(level, chosen_[level]));
    const ImVec2 best = place_of(level, ms(level, best_[level]));

    draw.AddCircleFilled(chosen, radius, ink(palette::of(chosen_[level])));
    draw.AddCircle(best, radius * 1.7F, ink(kText), 0, em(1) / 12);
  }

  // Where levels are too many for points.
  void draw_strip(const Schedule& schedule, int row, const char* label) const {
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    const float height = ImGui::GetTextLineHeight();
    const float top = ImPlot::GetPlotPos().y + static_cast<float>(row) * (height + 1);
    for (std::size_t begin = 0, end = 0; begin < count(); begin = end) {
      while (end < count() && schedule[end] == schedule[begin]) ++end;
      const float left = place_of(begin, 0).x - item_width() / 2;
      draw.AddRectFilled(
          {left, top},
          {left + std::max(1.0F, item_width() * static_cast<float>(end - begin)), top + height},
          ink(palette::of(schedule[begin]), 0.35F));
    }
    draw.AddText({ImPlot::GetPlotPos().x + em(0.3F), top}, ink(kText), label);
  }

  void draw_flag(std::size_t level) const {
    const ImVec2 foot{place_of(level, 0).x, ImPlot::GetPlotPos().y + ImPlot::GetPlotSize().y};
    ImPlot::GetPlotDrawList()->AddTriangleFilled(
        foot - ImVec2{em(0.35F), 0}, foot - ImVec2{0, em(0.5F)}, foot + ImVec2{em(0.35F), 0},
        ink(palette::of(chosen_[level])));
  }

  const CostTable& table_;
  Schedule chosen_;
  Schedule best_;
  std::vector<double> losses_;
  const std::vector<std::optional<Direction>>& forced_;
  double least_loss_;
};

void draw_cost_legend() {
  for (const Direction direction : {Direction::kPush, Direction::kPull}) {
    swatch([=](float) { return palette::of(direction); }, em(0.7F));
    legend_entry(name_of(direction));
  }
  dot(rgb(kText));
  legend_entry("chosen");
  ring();
  legend_entry("best");
}

}  // namespace

void draw_pending(const Searcher& searcher) {
  const char* words = searcher.stopped() ? "Not measured" : "Measuring…";
  ImPlot::GetPlotDrawList()->AddText(
      ImPlot::GetPlotPos() + (ImPlot::GetPlotSize() - ImGui::CalcTextSize(words)) * 0.5F,
      ink(kMuted), words);
}

void draw_cost_plot(Searcher& searcher, Timeline& timeline, ImVec2 size) {
  const Profile& profile = searcher.profiler.profile();
  const std::vector<ComparedRun>& pinned = searcher.profiler.pinned;
  const std::size_t count = searcher.schedule().size();
  Plot plot{"Cost by level",
            "The measured time of each direction, with the conversion that it needs. A faint curve "
            "is estimated from its neighbours, a bar shows the uncertainty, and a broad curve is a "
            "pinned run. "
            "Red is the time lost to a wrong choice. Click a level to force the other direction; a "
            "triangle marks it.",
            Scale::of_items(count),
            {0, 1, false, [](double) { return ""; }},
            draw_cost_legend};
  const CostTable* given = searcher.profiler.given_table();
  if (given != nullptr) {
    plot.title = "Your cost by level";
    plot.definition =
        "Your times for each direction. The broad, faint curves are Wavecut's. Red is the time "
        "lost to a wrong choice.";
  }
  if (!profile.costs && given == nullptr) {
    draw_plot(plot, size, [&] { draw_pending(searcher); });
    return;
  }

  const Costs costs(searcher, given != nullptr ? *given : profile.table());
  std::optional<Costs> ours;
  if (given != nullptr && profile.costs) ours.emplace(searcher, profile.table());
  std::vector<double> values;
  for (std::size_t i = 0; i < count; ++i) {
    values.insert(values.end(), {costs.ms(i, Direction::kPush), costs.ms(i, Direction::kPull)});
    if (ours)
      values.insert(values.end(), {ours->ms(i, Direction::kPush), ours->ms(i, Direction::kPull)});
    for (const ComparedRun& other : pinned) {
      if (i < other.run->levels.size()) values.push_back(other.run->levels[i].ms);
    }
  }
  const auto [least, most] = std::ranges::minmax(values);
  constexpr double kClockMs = 1e-4;
  plot.y = {std::max(least, kClockMs) / 2, std::max(most * 4, 11 * kClockMs), true, short_duration};
  plot.y.top = std::max(plot.y.top, 12 * plot.y.floor);
  const auto pointed = draw_plot(plot, size, [&] {
    shade_item(timeline.step());
    for (std::size_t pin = 0; pin < pinned.size(); ++pin) {
      const std::vector<LevelRecord>& levels = pinned[pin].run->levels;
      draw_curve(
          std::min(count, levels.size()), [&](std::size_t i) { return levels[i].ms; },
          [=](std::size_t) { return ink(pin_colour(pin), 0.5F); }, em(0.25F));
    }
    for (const Direction direction : {Direction::kPush, Direction::kPull}) {
      draw_curve(
          ours ? count : 0, [&](std::size_t i) { return ours ? ours->ms(i, direction) : 0; },
          [=](std::size_t) { return ink(palette::of(direction), 0.25F); }, em(0.3F));
    }
    costs.draw();
  });
  if (!pointed) return;
  const std::size_t level = pointed->item(count);
  costs.draw_tooltip(level);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    timeline.seek(static_cast<std::ptrdiff_t>(level));
    searcher.flip(level);
  }
}

}  // namespace wavecut::ui
