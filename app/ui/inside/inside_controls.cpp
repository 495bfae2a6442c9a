#include "app/model/lesson/library.hpp"

#include "app/ui/inside/panels.hpp"
#include "app/ui/search/rule_editor.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"

namespace wavecut::ui {
namespace {

void draw_search_choices(Searcher& searcher, bool warps) {
  SearchSettings settings = searcher.settings();
  bool changed = false;
  if (warps) {
    paragraph("The search, as a GPU's warps take it.");
    Settings setup = settings_of(settings.setup);
    changed |= edit(take(setup, "kernel"));
    if (settings.setup.kernel == PushKernel::kTuned) settings.setup.visited = VisitedTest::kBitmap;
  } else {
    paragraph("Breadth-first search, one edge at a time.");
  }
  paragraph("Click a vertex to start there.");
  changed |= rule_heading(settings.plan);
  changed |= edit(settings_of(settings.plan.rule));
  if (changed) searcher.search(settings);
}

void draw_drawing_controls(DrawingEditor& drawing) {
  const float half = half_row();
  ImGui::BeginDisabled(!drawing.can_undo());
  if (button("Undo", half)) drawing.undo();
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(!drawing.can_redo());
  if (button("Redo", half)) drawing.redo();
  ImGui::EndDisabled();
  if (bool arcs = drawing.sketch()->directed; checkbox(
          "Edges have a direction", arcs, "From the first vertex that you click to the second."))
    drawing.edit([arcs](Sketch& sketch) { sketch.set_directed(arcs); });
  if (!drawing.active()) return paragraph("Choose the flat Layout view to draw.", kWarning);
  for (const auto& [result, gesture] : {std::pair{"Add a vertex", "Click a free place"},
                                        {"Add or cut an edge", "Click both ends"},
                                        {"Move a vertex", "Drag it"},
                                        {"Delete it", "Right-click"},
                                        {"Start there", "Shift-click"}})
    stat(result, gesture, {});
}

void draw_edit_controls(DrawingEditor& drawing) {
  if (drawing.sketch()) {
    draw_drawing_controls(drawing);
  } else {
    paragraph("Change this graph by hand, and see the arrays follow. Its file stays as it is.");
    if (main_button("Edit a copy", -1)) drawing.edit_a_copy();
  }
  if (button("New drawing", -1)) drawing.start_new();
}

}  // namespace

void draw_inside_controls(const Inside& inside, InsideSettings& settings, Searcher& searcher,
                          DrawingEditor& drawing, Opener& opener) {
  Settings declared = settings_of(settings);
  if (int tool = static_cast<int>(settings.tool); tabs(titles_of(take(declared, "tool")), tool))
    settings.tool = static_cast<InsideTool>(tool);
  if (settings.tool == InsideTool::kDissection) {
    paragraph(
        "Factoring the graph's matrix makes new entries, the fill. How many depends on the order "
        "of the rows.");
    paragraph(
        "Nested dissection splits the graph again and again, and puts each separator after the "
        "domains that it parts. Point at a block or a subtree to find it in the graph.");
    dot(palette::part(kFillHue));
    return text("fill, in the matrices below", kMuted);
  }
  if (!inside.ready()) {
    if (settings.tool == InsideTool::kDepthFirst)
      paragraph(
          "This is a real search by all of the device's workers, which steal work from one "
          "another. Click a vertex to start there, and Shift-click for more roots.",
          kText);
    paragraph(inside.problem(), settings.tool == InsideTool::kDepthFirst ? kMuted : kText);
    if (main_button("Open a small example", -1)) opener.open(kSmallExample);
    if (button("New drawing", -1)) drawing.start_new();
    return;
  }
  if (inside.tool() == InsideTool::kDepthFirst) {
    paragraph(
        "Depth-first search follows one path as far as it goes. Click a vertex to start there.");
  } else if (inside.tool() == InsideTool::kProduct) {
    paragraph(
        "The sparse matrix–vector product y = A x, row by row. It reads the arrays just as a "
        "search does.");
  } else if (inside.tool() == InsideTool::kEdit) {
    draw_edit_controls(drawing);
  } else {
    draw_search_choices(searcher, inside.tool() == InsideTool::kWarps);
  }
  edit(declared);
}

}  // namespace wavecut::ui
