#include "app/ui/partition/brush.hpp"

#include "app/ui/files/export_menu.hpp"
#include "app/ui/partition/linked.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {

void Brush::draw_controls(Model& model, FileDialog& dialog) {
  constexpr std::array kSources{"First touched", "Selected"};
  Inspector& inspector = model.inspector();
  Strokes& strokes = inspector.list.current()->strokes;
  const float half = half_row();
  ImGui::BeginDisabled(strokes.applied() == 0);
  if (button("Undo", half)) strokes.undo();
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(!strokes.can_redo());
  if (button("Redo", half)) strokes.redo();
  ImGui::EndDisabled();
  if (button("Save the partition…", -1)) ask_to_save_partition(model, dialog);

  // No stroke can start in an empty part.
  const PartId part = inspector.selected();
  if (part != kNoPart && inspector.current()->metrics.parts[part].vertices == 0) with_selected_ = 1;

  heading("Brush");
  input_label("Paint with", "The part in which a stroke starts, or the one selected in the table.");
  segmented(kSources, with_selected_);
  slider("Radius", radius_, {2, 200, "%.0f"}, "Of the brush, in pixels.");
  if (with_selected_ == 0) {
    if (part != kNoPart) {
      checkbox(fmt::format("Take only from part {}", part).c_str(), masked_,
               "A stroke that starts in another part leaves all but the selected one alone.");
    }
    paragraph(
        "Start inside the part that should grow, and drag over the vertices that should join it.");
    if (part != kNoPart && inspector.current()->metrics.parts[part].strays > 0) {
      paragraph("Or drag over a glowing piece, to give it to the part that it borders most.",
                kText);
    }
  } else if (part != kNoPart) {
    checkbox("Take from one part a stroke", masked_,
             "A stroke leaves all alone but the first other part that it meets.");
    dot(inspector.colours()[part]);
    paragraph(fmt::format("Drag over the vertices that should join part {}.", part));
  } else {
    paragraph("Select a part in the table first.", kWarning);
  }
  paragraph("The right button pans.");
}

void Brush::handle_keys(Inspector& inspector) {
  Strokes& strokes = inspector.list.current()->strokes;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z)) strokes.undo();
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z) ||
      ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Y)) {
    strokes.redo();
  }
}

PartId Brush::part_to_paint(const Inspector& inspector, const Tile& tile, PartId nearest) const {
  if (with_selected_ != 0) return inspector.selected();
  // What glows wins over whatever a folded layout has put beneath it.
  if (const std::vector<Move>& homes = inspector.homes_of_strays(); !homes.empty()) {
    for (const VertexId v : vertices_along(*tile.picture.geometry, tile.picture.view,
                                           tile.pointer(), tile.pointer(), reach())) {
      const auto home = std::ranges::equal_range(homes, v, {}, &Move::vertex);
      if (!home.empty()) return home.front().to;
    }
  }
  return nearest;
}

void Brush::paint(Model& model, const Tile& tile, PartId nearest) {
  Inspector& inspector = model.inspector();
  const bool down = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (!down) stroked_.reset();
  if (!stroked_) {
    part_ = ImGui::IsItemHovered() ? part_to_paint(inspector, tile, nearest) : kNoPart;
    if (!down || part_ == kNoPart) return;
    stroked_ = inspector.unpainted();
    giver_ = inspector.selected();
    inspector.list.begin_stroke();
    last_ = tile.pointer();
    model.notice.clear();
    model.score_again();
  } else if (tile.pointer() == last_ || stroked_ != inspector.unpainted()) {
    return;  // another partition may arrive during a stroke
  }
  const Vec2 from = std::exchange(last_, tile.pointer());
  std::vector<VertexId> touched =
      vertices_along(*tile.picture.geometry, tile.picture.view, from, last_, reach());
  if (with_selected_ != 0 && giver_ == part_ && nearest != kNoPart) giver_ = nearest;
  if (masked_ && giver_ != kNoPart && (giver_ != part_ || with_selected_ != 0)) {
    const std::vector<PartId>& parts = inspector.current()->outcome.partition.parts;
    std::erase_if(touched, [&](VertexId v) { return parts[v] != giver_; });
  }
  inspector.list.paint(std::move(touched), part_);
}

void Brush::draw_cursor(const Inspector& inspector) const {
  const bool loaded = part_ < inspector.colours().size();
  const Colour colour = loaded ? inspector.colours()[part_] : rgb(kMuted);
  const float radius = reach() / density();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddCircleFilled(ImGui::GetMousePos(), radius, ink(colour, 0.22F));
  draw.AddCircle(ImGui::GetMousePos(), radius, ink(palette::kCanvas, 0.8F), 0, em(0.27F));
  draw.AddCircle(ImGui::GetMousePos(), radius, ink(colour), 0, em(1) / 8);
  if (!loaded) return;
  chip(ImGui::GetMousePos() + ImVec2{radius + em(0.4F), -em(0.7F)},
       "Part " + part_name(*inspector.current(), part_));
}

}  // namespace wavecut::ui
