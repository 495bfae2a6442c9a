#include "app/ui/partition/brush.hpp"

#include "app/ui/export_menu.hpp"
#include "app/ui/partition/linked.hpp"

namespace wavecut::ui {

void Brush::draw_controls(Model& model, FileDialog& dialog) {
  constexpr std::array kSources{"First touched", "Selected"};
  Inspector& inspector = model.inspector();
  field_label("Paint with", "The part in which a stroke starts, or the one selected in the table.");
  segmented(kSources, with_selected_);
  slider("Radius", radius_, {2, 200, "%.0f"}, "Of the brush, in pixels.");
  const PartId part = inspector.selected();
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
    dot(inspector.colours()[part]);
    paragraph(fmt::format("Drag over the vertices that should join part {}.", part));
  } else {
    paragraph("Select a part in the table first.", kWarning);
  }
  paragraph("The right button pans.");

  Strokes& strokes = inspector.list.current()->strokes;
  heading("Strokes", grouped(strokes.applied()));
  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  ImGui::BeginDisabled(strokes.applied() == 0);
  if (button("Undo", half)) strokes.undo();
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(!strokes.can_redo());
  if (button("Redo", half)) strokes.redo();
  ImGui::EndDisabled();
  if (button("Save the partition…", -1)) ask_to_save_partition(model, dialog);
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

PartId Brush::part_to_paint(const Inspector& inspector, PartId under) const {
  if (painting_ != kNoPart) return painting_;
  return with_selected_ != 0 ? inspector.selected() : under;
}

void Brush::paint(Inspector& inspector, const Sheet& sheet, PartId under) {
  // Another partition may arrive during a stroke.
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left) ||
      painting_ >= inspector.current()->metrics.part_count()) {
    painting_ = kNoPart;
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && painting_ == kNoPart) {
    painting_ = part_to_paint(inspector, under);
    inspector.list.begin_stroke();
    last_ = sheet.pointer();
  } else if (sheet.pointer() == last_) {
    return;
  }
  if (painting_ == kNoPart) return;
  const Vec2 from = std::exchange(last_, sheet.pointer());
  std::vector<VertexId> touched =
      vertices_along(*sheet.picture.geometry, sheet.picture.view, from, last_, reach());
  if (const PartId giver = inspector.selected();
      masked_ && giver != kNoPart && giver != painting_) {
    const std::vector<PartId>& parts = inspector.current()->outcome.partition.parts;
    std::erase_if(touched, [&](VertexId v) { return parts[v] != giver; });
  }
  inspector.list.paint(std::move(touched), painting_);
}

void Brush::draw_cursor(const Inspector& inspector, PartId under) const {
  const PartId part = part_to_paint(inspector, under);
  const Colour colour = part < inspector.colours().size() ? inspector.colours()[part] : rgb(kMuted);
  const float radius = reach() / density();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddCircleFilled(ImGui::GetMousePos(), radius, ink(colour, 0.22F));
  draw.AddCircle(ImGui::GetMousePos(), radius, ink(palette::kCanvas, 0.8F), 0, em(0.27F));
  draw.AddCircle(ImGui::GetMousePos(), radius, ink(colour), 0, em(1) / 8);
  if (part == kNoPart) return;
  chip(ImGui::GetMousePos() + ImVec2{radius + em(0.4F), -em(0.7F)}, fmt::format("Part {}", part));
}

}  // namespace wavecut::ui
