// How many parts have each size, and each number of neighbours.
#include <implot.h>

#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/plot.hpp"

namespace wavecut::ui {
namespace {

// Of equal, whole widths.
struct Bins {
  std::uint32_t first;
  std::uint32_t width;
  std::vector<std::vector<PartId>> parts;

  [[nodiscard]] std::uint32_t start(std::size_t bin) const {
    return first + static_cast<std::uint32_t>(bin) * width;
  }
  [[nodiscard]] double edge(std::size_t bin) const { return start(bin) - 0.5; }
};

Bins sort_into_bins(const std::vector<PartRecord>& parts, std::uint32_t PartRecord::* member) {
  constexpr std::uint32_t kMostBins = 16;
  const auto [low, high] = std::ranges::minmax(parts, {}, member);
  const std::uint32_t span = high.*member - low.*member + 1;
  Bins bins{low.*member, ceil_div(span, kMostBins), {}};
  bins.parts.resize(ceil_div(span, bins.width));
  for (PartId part = 0; part < parts.size(); ++part) {
    bins.parts[(parts[part].*member - bins.first) / bins.width].push_back(part);
  }
  return bins;
}

void draw_bins(const LinkedParts& linked, const Bins& bins) {
  const PartId subject = linked.subject();
  for (std::size_t i = 0; i < bins.parts.size(); ++i) {
    const std::vector<PartId>& parts = bins.parts[i];
    if (parts.empty()) continue;
    const ImVec2 foot = ImPlot::PlotToPixels(bins.edge(i + 1), 0);
    const ImVec2 top = ImPlot::PlotToPixels(bins.edge(i), static_cast<double>(parts.size()));
    const float gap = std::max(0.5F, (foot.x - top.x - em(2)) / 2);
    ImU32 colour = ink(palette::kPlain, parts == linked.parts.selection.pointed ? 1 : 0.6F);
    if (std::ranges::binary_search(parts, subject)) colour = ink(linked.colour(subject));
    // One odd part among thousands must still show.
    ImPlot::GetPlotDrawList()->AddRectFilled({top.x + gap, std::min(top.y, foot.y - em(0.15F))},
                                             {foot.x - gap, foot.y}, colour, em(0.12F),
                                             ImDrawFlags_RoundCornersTop);
  }
}

void draw_histogram(const LinkedParts& linked, const char* title, std::string_view unit,
                    std::uint32_t PartRecord::* member, ImVec2 size) {
  const Bins bins = sort_into_bins(linked.metrics().parts, member);
  const auto tallest =
      static_cast<double>(std::ranges::max(bins.parts, {}, &std::vector<PartId>::size).size());
  const std::string definition = fmt::format("How many parts have so many {}.", unit);
  const auto pointed = draw_plot({title,
                                  definition,
                                  {bins.edge(0), bins.edge(bins.parts.size()), false, short_count},
                                  {0, 1.12 * tallest, false, whole_count}},
                                 size, [&] { draw_bins(linked, bins); });
  if (!pointed) return;
  const std::size_t bin =
      PlotPoint{(pointed->x - bins.edge(0)) / bins.width - 0.5, 0}.item(bins.parts.size());
  linked.pointed = bins.parts[bin];
  tooltip(fmt::format("{} with {}{} {}", counted(linked.pointed.size(), "part"),
                      grouped(bins.start(bin)),
                      bins.width > 1 ? " to " + grouped(bins.start(bin + 1) - 1) : "", unit));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !linked.pointed.empty()) {
    const auto next = std::ranges::upper_bound(linked.pointed, linked.parts.selection.selected());
    linked.parts.selection.select(next == linked.pointed.end() ? linked.pointed.front() : *next);
  }
}

}  // namespace

void draw_histograms(const LinkedParts& linked, ImVec2 size) {
  draw_histogram(linked, "Parts by size", "vertices", &PartRecord::vertices, size);
  draw_histogram(linked, "By neighbours", "neighbours", &PartRecord::neighbours, size);
}

}  // namespace wavecut::ui
