// The Watch tool's plots: cut and balance by step, and what is particular to the method.
#include <implot.h>

#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/bar_plot.hpp"

namespace wavecut::ui {
namespace {

using Value = std::function<std::optional<double>(const PartitionStep&)>;

// Steps without a value leave a gap.
void plot_steps(PartitionPlayback& playback, const char* title, std::string_view definition,
                const Value& value_of, ImVec2 size, bool logarithmic = false) {
  const std::vector<PartitionStep>& steps = playback.record().log.steps;
  std::vector<double> values;
  for (const PartitionStep& step : steps) {
    if (const auto value = value_of(step)) values.push_back(*value);
  }
  if (values.empty()) values = {0};
  const auto [low, high] = std::ranges::minmax(values);
  const Scale scale = logarithmic && low > 0 && high > 20 * low
                          ? Scale{low / 2, high * 2, true, short_count}
                          : Scale::around(values, low >= 10 ? whole_count : short_count);
  const auto pointed =
      draw_plot({title, definition, Scale::of_items(steps.size()), scale}, size, [&] {
        const std::size_t now = playback.timeline.step();
        shade_item(now);
        ImDrawList& draw = *ImPlot::GetPlotDrawList();
        std::optional<ImVec2> before;
        for (std::size_t i = 0; i < steps.size(); ++i) {
          const std::optional<double> value = value_of(steps[i]);
          const auto at = value ? std::optional(place_of(i, *value)) : std::nullopt;
          const ImU32 colour = ink(look_of(steps[i].kind).colour, i <= now ? 1 : 0.35F);
          if (at && before) draw.AddLine(*before, *at, colour, em(1) / 8);
          if (at && (i == now || !before))
            draw.AddCircleFilled(*at, em(i == now ? 0.25F : 0.14F), i == now ? ink(kText) : colour);
          before = at;
        }
      });
  if (pointed && ImGui::IsMouseDown(ImGuiMouseButton_Left))
    playback.timeline.seek(static_cast<std::ptrdiff_t>(pointed->item(steps.size())));
}

void plot_pass(const Pass& pass, const PartitionStep& step, ImVec2 size) {
  const std::vector<double> gains(pass.gains.begin(), pass.gains.end());
  const auto legend = [] {
    dot(rgb(kGood));
    legend_entry("kept");
    dot(rgb(kWarning));
    legend_entry("rolled back");
  };
  const std::size_t made = step.kind == StepKind::kRollBack ? gains.size() : step.strides;
  draw_plot(
      {"Cumulative gain",
       "How much the cut has fallen, move by move, in this pass. It ends at the best prefix.",
       Scale::of_items(gains.size()), Scale::around(gains, whole_count), legend},
      size, [&] {
        shade_item(step.strides);
        draw_curve(
            gains.size(), [&](std::size_t i) { return gains[i]; },
            [&](std::size_t i) {
              return ink(i <= pass.kept ? kGood : kWarning, i <= made ? 1 : 0.35F);
            },
            em(1) / 8);
        ImDrawList& draw = *ImPlot::GetPlotDrawList();
        draw.AddCircle(place_of(pass.kept, gains[pass.kept]), em(0.33F), ink(kGood), 0, em(0.1F));
        draw.AddCircleFilled(place_of(step.strides, gains[step.strides]), em(0.22F), ink(kText));
      });
}

void plot_buckets(const Pass& pass, const PassState& state, ImVec2 size) {
  constexpr Gain kMostBars = 41;
  Gain low = -1;
  Gain high = 1;
  if (!state.buckets.empty()) {
    low = std::min(low, state.buckets.begin()->first);
    high = std::max(high, state.buckets.rbegin()->first);
  }
  const Gain width = ceil_div(high - low + 1, kMostBars);
  std::vector<double> counts((high - low) / width + 1);
  for (const auto& [gain, count] : state.buckets) counts[(gain - low) / width] += count;
  const auto gain_at = [&](std::size_t bar) {
    return static_cast<double>(low + static_cast<Gain>(bar) * width);
  };
  const Scale across{gain_at(0) - 0.7 * width, gain_at(counts.size() - 1) + 0.7 * width, false,
                     whole_count};
  const Scale up = Scale::of_values(counts, whole_count);
  draw_plot({pass.stride == 1 ? "Buckets, by gain" : "Unlocked, by gain",
             "How many unlocked vertices would lower the cut by each amount. The next comes from "
             "the right.",
             across, up},
            size, [&] {
              for (std::size_t bar = 0; bar < counts.size(); ++bar) {
                if (counts[bar] == 0) continue;
                const double gain = gain_at(bar);
                ImPlot::GetPlotDrawList()->AddRectFilled(
                    ImPlot::PlotToPixels(gain - 0.4 * width, counts[bar]),
                    ImPlot::PlotToPixels(gain + 0.4 * width, up.floor),
                    ink(gain > 0 ? kGood : kAccent), em(0.12F), ImDrawFlags_RoundCornersTop);
              }
            });
}

void plot_levels(const PartitionRecord& record, std::size_t current, ImVec2 size) {
  draw_bars({.title = "Vertices by level",
             .definition = "Each level of the hierarchy has a little over half of those before it.",
             .count = record.levels.size(),
             .value = [&](std::size_t level) { return record.levels[level].vertices; },
             .colour = [](std::size_t) { return look_of(StepKind::kMerge).colour; },
             .tick_label = whole_count,
             .current = current},
            size);
}

}  // namespace

void draw_watch_plots(PartitionPlayback& playback) {
  const PartitionRecord& record = playback.record();
  const std::vector<PartitionStep>& steps = record.log.steps;
  const PartitionStep& step = playback.step();
  const bool spectral =
      std::ranges::any_of(steps, [](const PartitionStep& s) { return s.eigenvalue.has_value(); });
  const bool balances =
      std::ranges::count_if(steps, [](const PartitionStep& s) { return s.balance > 0; }) > 2;
  const PassState* pass = playback.pass();
  const auto plots =
      static_cast<float>(1 + (balances && pass == nullptr ? 1 : 0) + (spectral ? 1 : 0) +
                         (record.levels.empty() ? 0 : 1) + (pass != nullptr ? 2 : 0));
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{(room.x - (plots - 1) * plot_gap()) / plots, room.y};

  plot_steps(
      playback, "Cut by step", "Between the vertices that have a part so far. Click to go there.",
      [](const PartitionStep& s) {
        return s.has_cut() ? std::optional<double>(s.cut) : std::nullopt;
      },
      size, spectral);
  if (pass != nullptr && step.pass) {
    plot_pass(record.log.passes[*step.pass], step, size);
    plot_buckets(record.log.passes[*step.pass], *pass, size);
  } else if (balances) {
    plot_steps(
        playback, "Balance by step", "The heaviest part over its target.",
        [](const PartitionStep& s) {
          return s.balance > 0 ? std::optional(s.balance) : std::nullopt;
        },
        size);
  }
  if (spectral) {
    plot_steps(playback, "Estimate of λ₂",
               "The lowest Ritz value of the first bisection. It falls towards λ₂.",
               &PartitionStep::eigenvalue, size, true);
  }
  if (!record.levels.empty()) plot_levels(record, step.level, size);
}

}  // namespace wavecut::ui
