#include "app/ui/partition/method_plots.hpp"

#include <implot.h>

#include "app/ui/widgets/plot.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

void plot_spectrum(const std::vector<double>& values, PartId k, ImVec2 size) {
  const std::size_t gap = widest_gap(values);
  const bool clear = gap < values.size() && values[gap] > 1.2 * values[gap - 1];
  Scale numbers = Scale::of_items(values.size());
  numbers.label = [](double item) { return short_count(item + 1); };
  const auto legend = [&] {
    dot(rgb(kGood));
    legend_entry("used");
    text(clear ? fmt::format("highest ratio after {}", gap) : "no clear gap", kMuted);
  };
  const auto pointed = draw_plot(
      {"Eigenvalues",
       "The lowest of the Laplacian. A wide gap after the k-th says that the graph has k natural "
       "clusters.",
       numbers,
       {0, std::max(1.12 * values.back(), 1e-12), false,
        [](double value) { return fmt::format("{:.3g}", value); }},
       legend},
      size, [&] {
        ImDrawList& draw = *ImPlot::GetPlotDrawList();
        if (clear)
          draw.AddRectFilled(place_of(gap - 1, values[gap]), place_of(gap, values[gap - 1]),
                             ink(kAccent, 0.3F));
        for (std::size_t i = 0; i < values.size(); ++i)
          draw.AddCircleFilled(place_of(i, values[i]), em(0.24F), ink(i < k ? kGood : kMuted));
      });
  if (!pointed) return;
  const std::size_t i = pointed->item(values.size());
  ImGui::SetTooltip("%s", fmt::format("Eigenvalue {}: {:.5g}", i + 1, values[i]).c_str());
}

void plot_cases(const Proof& proof, std::size_t vertices, ImVec2 size) {
  const auto all_ways = [](std::size_t count) { return std::exp2(static_cast<double>(count) - 1); };
  const auto legend = [] {
    dot(rgb(kGood));
    legend_entry("tried");
    dot(rgb(kMuted));
    text("all cuts", kMuted);
  };
  const auto power = [](double value) {
    return value < 1e12 ? short_count(value) : fmt::format("1e{:.0f}", std::log10(value));
  };
  draw_plot({"Cases by vertices",
             "The search solves ever larger pieces of the graph. Without its bounds, the cases "
             "would double with each vertex.",
             Scale::of_items(vertices + 1),
             {0.5, 4 * std::max(all_ways(vertices), proof.all_cases), true, power},
             legend},
            size, [&] {
              ImDrawList& draw = *ImPlot::GetPlotDrawList();
              draw.AddLine(place_of(1, all_ways(1)), place_of(vertices, all_ways(vertices)),
                           ink(kMuted), em(0.1F));
              for (std::size_t i = 0; i < proof.cases.size(); ++i)
                draw.AddCircleFilled(place_of(i + 1, proof.cases[i]), em(0.14F), ink(kGood));
              draw.AddCircleFilled(place_of(vertices, proof.all_cases), em(0.27F), ink(kGood));
            });
}

}  // namespace

bool draw_method_plot(const ScoredPartition& scored, ImVec2 size) {
  const PartitionOutcome& outcome = scored.outcome;
  const bool searched = outcome.proof && outcome.proof->all_cases > 0;
  if (searched) plot_cases(*outcome.proof, outcome.partition.parts.size(), size);
  if (!searched && !outcome.eigenvalues.empty())
    plot_spectrum(outcome.eigenvalues, outcome.partition.part_count, size);
  return searched || !outcome.eigenvalues.empty();
}

}  // namespace wavecut::ui
