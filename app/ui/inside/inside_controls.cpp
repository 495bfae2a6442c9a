#include "app/model/editing.hpp"
#include "app/scene/library.hpp"
#include "app/ui/inside/panels.hpp"
#include "app/ui/search/rule_editor.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

void draw_search_choices(Model& model) {
  SearchSettings settings = model.search_settings();
  bool changed = false;
  if (model.uses(InsideTool::kWarps)) {
    paragraph("The search, as a GPU's warps take it.");
    changed |= choose_variant("Kernel", kPushKernels, settings.setup.kernel);
    if (settings.setup.kernel == PushKernel::kTuned) settings.setup.visited = VisitedTest::kBitmap;
  } else {
    paragraph("Breadth-first search, one edge at a time.");
  }
  paragraph("Click a vertex to start there.");
  changed |= rule_heading(settings.plan);
  changed |= edit_rule(settings.plan.rule);
  if (changed) model.set_search(settings);
}

void draw_worker_choice(Inside& inside) {
  paragraph(
      "Depth-first search follows one path as far as it goes. Click a vertex to start there.");
  if (double workers = inside.settings.workers;
      slider("Workers", workers, {1, kMostWorkers, "%.0f"},
             "Each starts in a different place, and steals work when it has none."))
    inside.settings.workers = static_cast<unsigned>(workers);
}

void draw_drawing_controls(Model& model) {
  const float half = half_row();
  ImGui::BeginDisabled(model.sketches.before.empty());
  if (button("Undo", half)) undo_edit(model);
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(model.sketches.undone.empty());
  if (button("Redo", half)) redo_edit(model);
  ImGui::EndDisabled();
  if (bool arcs = model.source().sketch->directed; checkbox(
          "Edges have a direction", arcs, "From the first vertex that you click to the second."))
    edit_sketch(model, [arcs](Sketch& sketch) { sketch.set_directed(arcs); });
  if (!is_drawing(model)) return paragraph("Choose the flat Layout view to draw.", kWarning);
  for (const auto& [result, gesture] : {std::pair{"Add a vertex", "Click a free place"},
                                        {"Add or cut an edge", "Click both ends"},
                                        {"Move a vertex", "Drag it"},
                                        {"Delete it", "Right-click"},
                                        {"Start there", "Shift-click"}})
    stat(result, gesture, {});
}

void draw_edit_controls(Model& model) {
  if (model.source().sketch) {
    draw_drawing_controls(model);
  } else {
    paragraph("Change this graph by hand, and see the arrays follow. Its file stays as it is.");
    if (main_button("Edit a copy", -1)) edit_a_copy(model);
  }
  if (button("New drawing", -1)) start_drawing(model);
}

}  // namespace

void draw_inside_controls(Model& model) {
  constexpr std::array kTools{"Search", "Warps", "DFS", "SpMV", "Edit"};
  Inside& inside = model.inside;
  if (int tool = static_cast<int>(inside.settings.tool); tabs(kTools, tool))
    inside.settings.tool = static_cast<InsideTool>(tool);
  if (!inside.ready()) {
    paragraph(inside.problem(), kText);
    if (main_button("Open a small example", -1)) model.open(kSmallExample);
    if (button("New drawing", -1)) start_drawing(model);
    return;
  }
  switch (inside.tool()) {
    case InsideTool::kDepthFirst:
      return draw_worker_choice(inside);
    case InsideTool::kProduct:
      return paragraph(
          "The sparse matrix–vector product y = A x, row by row. It reads the arrays just as a "
          "search does.");
    case InsideTool::kEdit:
      return draw_edit_controls(model);
    default:
      return draw_search_choices(model);
  }
}

}  // namespace wavecut::ui
