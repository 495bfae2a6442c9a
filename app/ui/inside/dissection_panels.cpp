// A nested dissection's factor and elimination tree, beside the factors of other orders.
#include <implot.h>

#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/plot.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

const Scale kUnlabelled{0, 1, false, [](double) { return std::string(); }};

// The smallest on screen that has this place, as a share of the rows.
std::size_t domain_at(const DissectionPlayback& playback, double place) {
  const Dissection& dissection = playback.result()->dissection;
  const std::size_t n = dissection.order.size();
  const auto row = static_cast<std::size_t>(std::max(place, 0.0) * static_cast<double>(n));
  return row < n
             ? dissection.at_level(dissection.domain_of[dissection.order[row]], playback.level())
             : 0;
}

// Returns the domain under the pointer.
std::size_t plot_factor(const DissectionPlayback& playback,
                        const DissectionPlayback::Factor& factor, ImVec2 size) {
  const Dissection& dissection = playback.result()->dissection;
  const bool dissected = factor.order == MatrixOrder::kDissection;
  const VertexId side = factor.pattern.side;
  const std::vector<float>& entries = factor.pattern.entries;
  const std::vector<float>& fill = factor.pattern.fill;
  const auto rows = static_cast<float>(dissection.order.size());
  float place = 0;
  const auto content = [&] {
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    const ImVec2 corner = ImPlot::GetPlotPos();
    const float width = std::min(ImPlot::GetPlotSize().x, ImPlot::GetPlotSize().y);
    const float cell = width / static_cast<float>(side);

    draw.AddRectFilled(corner, corner + ImVec2{width, width}, ink(palette::kCanvas));
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (entries[i] + fill[i] == 0) continue;
      const std::size_t row = i / side;
      const ImVec2 at =
          corner + ImVec2{static_cast<float>(i % side), static_cast<float>(row)} * cell;
      const VertexId earlier =
          dissection.order[std::min(row, i % side) * dissection.order.size() / side];
      const Colour own = dissected ? playback.colour_of(earlier) : rgb(palette::kPlain);
      const bool filled = fill[i] > entries[i] && row != i % side;
      draw.AddRectFilled(at, at + ImVec2{cell, cell},
                         filled
                             ? to_rgba8(palette::part(kFillHue), 0.45F + 0.55F * std::sqrt(fill[i]))
                             : to_rgba8(own, 0.85F));
    }
    for (std::size_t i = 1; dissected && i < dissection.domains.size(); ++i) {
      const Domain& domain = dissection.domains[i];
      if (domain.level != playback.level()) continue;
      const ImVec2 step{width / rows, width / rows};
      draw.AddRect(corner + step * static_cast<float>(domain.first_row),
                   corner + step * static_cast<float>(domain.first_row + domain.size),
                   to_rgba8(playback.colour_of(i, false), 0.9F));
    }
    place = (ImGui::GetMousePos().x - corner.x) / width;
  };
  const auto pointed =
      draw_plot({info_of(factor.order).title,
                 "The matrix in this order, with its factor's fill below the diagonal.",
                 kUnlabelled, kUnlabelled},
                size, content);
  return pointed && dissected ? domain_at(playback, place) : 0;
}

std::size_t plot_tree(const DissectionPlayback& playback, ImVec2 size) {
  const std::vector<Domain>& domains = playback.result()->dissection.domains;
  const auto place = [&](const Domain& domain, double across, VertexId depth) {
    return ImPlot::PlotToPixels((domain.first_row + across * domain.size) / domains[0].size,
                                domains[0].bottom - depth);
  };
  const auto content = [&] {
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    for (std::size_t i = 0; i < domains.size() && domains[i].level <= playback.level(); ++i) {
      const Domain& domain = domains[i];
      const ImVec2 top = place(domain, 0.5, domain.top);
      draw.AddLine(place(domains[domain.parent], 0.5, domain.top), top, ink(kMuted, 0.6F));
      if (domain.split && domain.level < playback.level()) {
        draw.AddLine(top, place(domain, 0.5, domain.top + domain.separator),
                     to_rgba8(playback.colour_of(i, true), 1), em(0.16F));
      } else {
        draw.AddTriangleFilled(top, place(domain, 0.96, domain.bottom),
                               place(domain, 0.04, domain.bottom),
                               to_rgba8(playback.colour_of(i, false), 0.85F));
      }
    }
  };
  const auto pointed =
      draw_plot({"Elimination tree",
                 "A row waits for all below it. Separators are paths, and the domains' "
                 "subtrees, drawn as triangles, can be factored at the same time.",
                 kUnlabelled,
                 {0, 1.04 * std::max(domains[0].bottom, 1U), false, whole_count}},
                size, content);
  return pointed ? domain_at(playback, pointed->x) : 0;
}

}  // namespace

void draw_dissection_figures(const DissectionPlayback::Result& result) {
  heading("Fill");
  for (const auto& [order, figures, pattern] : result.factors)
    stat(info_of(order).title, grouped(figures.fill),
         "Entries of the Cholesky factor that the matrix lacks.");
  heading("Operations");
  for (const auto& [order, figures, pattern] : result.factors)
    stat(info_of(order).title,
         figures.operations < 1e12 ? number_text(figures.operations, 0)
                                   : fmt::format("{:.2e}", figures.operations),
         "The sum over the factor's columns of the square of their entries.");
}

void draw_dissection_plots(DissectionPlayback& playback) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float side = std::min(room.y - em(1), room.x / 6);
  std::size_t pointed = 0;
  for (const DissectionPlayback::Factor& factor : playback.result()->factors)
    pointed += plot_factor(playback, factor, {side, room.y});
  playback.pointed = pointed + plot_tree(playback, {ImGui::GetContentRegionAvail().x, room.y});
}

}  // namespace wavecut::ui
