#include "app/ui/partition/part_plots.hpp"

#include "app/ui/partition/method_plots.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/plot.hpp"

namespace wavecut::ui {

void PartPlots::draw(const LinkedParts& linked, const Graph& graph) {
  // Changes take the histograms' room.
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float matrix = std::min(room.y - em(2.2F), room.x / 5);
  const float table = PartTable::width_needed(linked, graph);
  const float histogram =
      std::clamp((room.x - matrix - table) / 2 - 1.5F * plot_gap(), em(7), em(22));
  const bool changes = linked.parts.reference() != nullptr;
  table_.draw(
      linked, graph,
      {room.x - matrix - plot_gap() - (changes ? 0 : 2 * (histogram + plot_gap())), room.y});
  ImGui::SameLine(0, plot_gap());
  if (!changes && !draw_method_plot(*linked.parts.current(), {2 * histogram + plot_gap(), room.y}))
    draw_histograms(linked, {histogram, room.y});
  matrix_.draw(linked, {matrix, room.y});
}

}  // namespace wavecut::ui
