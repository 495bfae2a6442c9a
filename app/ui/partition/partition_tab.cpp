#include "app/ui/partition/partition_tab.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/plot.hpp"

namespace wavecut::ui {

void PartitionTab::draw_controls(Model& model, FileDialog& dialog) {
  constexpr std::array kTools{"Make",    "Watch", "Show",  "Paint",
                              "Compare", "Sweep", "Scale", "Load"};
  constexpr int kRow = 4;
  Inspector& inspector = model.inspector();
  for (const int first : {0, kRow}) {
    if (first > 0) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    int tool = static_cast<int>(inspector.tool) - first;
    if (!tabs(std::span(kTools).subspan(first, kRow), tool)) continue;
    inspector.tool = static_cast<Tool>(first + tool);
    model.score_again();
    model.notice.clear();
  }
  if (model.stalled() &&
      button(model.uses(Tool::kWatch) || model.uses(Tool::kLoad) ? "Stopped. Start again"
                                                                 : "Score again",
             -1))
    model.score_again();
  switch (model.partition() ? inspector.tool : Tool::kMake) {
    case Tool::kMake:
      return draw_make_controls(model, dialog);
    case Tool::kWatch:
      return draw_watch_controls(model);
    case Tool::kLoad:
      return draw_load_controls(model);
    case Tool::kView:
      return draw_view_controls(inspector, model.document()->graph());
    case Tool::kPaint:
      return brush.draw_controls(model, dialog);
    case Tool::kCompare:
      return draw_compare_controls(model, dialog);
    case Tool::kSweep:
      return sweep_.draw_controls(model);
    case Tool::kScale:
      return draw_scale_controls(inspector);
  }
}

void PartitionTab::draw_figures(Model& model, PartId in_picture) {
  choose_partition(model, "#Partitions", Side::kCurrent);
  const LinkedParts linked{model.inspector(), in_picture, pointed_};
  if (const PartitionPlayback* scene = linked.inspector.film())
    return draw_watch_figures(*scene, *model.partition());
  if (const Repartition* result = linked.inspector.repartition()) return draw_load_figures(*result);
  if (model.uses(Tool::kScale)) return draw_scale_figures(model, linked);
  draw_scores(linked);
}

void PartitionTab::draw_plots(Model& model, PartId in_picture) {
  const LinkedParts linked{model.inspector(), in_picture, pointed_};
  if (PartitionPlayback* scene = linked.inspector.film()) return draw_watch_plots(*scene);
  if (const Repartition* result = linked.inspector.repartition())
    return draw_load_plots(linked.inspector.load_trial, *result);
  if (model.uses(Tool::kScale)) return draw_scale_plots(model, linked);
  if (model.uses(Tool::kSweep) && SweepTool::draw_plots(model)) return;

  // Changes take the histograms' room.
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float matrix = std::min(room.y - em(2.2F), room.x / 5);
  const float table = PartTable::width_needed(linked, model.document()->graph());
  const float histogram =
      std::clamp((room.x - matrix - table) / 2 - 1.5F * plot_gap(), em(7), em(22));
  const bool changes = linked.inspector.reference() != nullptr;
  table_.draw(
      linked, model.document()->graph(),
      {room.x - matrix - plot_gap() - (changes ? 0 : 2 * (histogram + plot_gap())), room.y});
  ImGui::SameLine(0, plot_gap());
  if (!changes) draw_histograms(linked, {histogram, room.y});
  matrix_.draw(linked, {matrix, room.y});
}

}  // namespace wavecut::ui
