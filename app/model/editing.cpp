#include "app/model/editing.hpp"

#include "core/text.hpp"

namespace wavecut {
namespace {

void open_sketch(Model& model, Sketch sketch, std::optional<Camera> camera) {
  Scene scene{.graph = {.sketch = std::make_shared<Sketch>(std::move(sketch))},
              .mode = Tab::kInside,
              .camera = camera,
              .inside = {InsideTool::kEdit}};
  scene.plan.rule = model.search_settings().plan.rule;
  model.unless_unsaved([&model, scene] {
    model.show_scene(scene, [&model] {
      model.lesson.reset();
      model.inside.change = {};
      model.keep(model.work(), {});
    });
  });
}

bool has_vertex(const Sketch& sketch, const std::string& id) {
  return std::ranges::any_of(sketch.vertices,
                             [&](const Sketch::Dot& dot) { return std::to_string(dot.id) == id; });
}

SketchHistory::State state_of(const Model& model) {
  return {model.source().sketch, model.scene().sources};
}

void change_to(Model& model, const SketchHistory::State& state, const SketchHistory& history) {
  if (model.busy() != nullptr) return;
  Scene scene = model.scene();
  const auto comes_back = [&](const std::string& id) {
    return !has_vertex(*scene.graph.sketch, id);
  };
  if (std::ranges::any_of(state.sources, comes_back)) scene.sources = state.sources;
  scene.graph.sketch = state.sketch;
  scene.layout = {};
  scene.stored = {};
  scene.found.clear();
  scene.plan.forced.clear();
  scene.partitions.clear();
  scene.inspector = {};
  std::erase_if(scene.sources,
                [&](const std::string& id) { return !has_vertex(*state.sketch, id); });
  model.unless_painted([&model, scene, history, old = model.stage().placement()] {
    model.show_scene(scene, [&model, history, old] {
      model.sketches = history;
      if (!model.camera || old->settings.method != LayoutMethod::kCoordinates) return;
      // The new placement is centred and scaled anew, and the vertices must stay where they are.
      const Placement& now = *model.stage().placement();
      const auto [x, y, span] = *model.camera;
      model.camera = {(x / old->scale + old->origin.x - now.origin.x) * now.scale,
                      (y / old->scale + old->origin.y - now.origin.y) * now.scale,
                      span / old->scale * now.scale};
    });
  });
}

void step_through(Model& model, bool back) {
  SketchHistory history = model.sketches;
  auto& from = back ? history.before : history.undone;
  if (from.empty()) return;
  const SketchHistory::State state = from.back();
  from.pop_back();
  (back ? history.undone : history.before).push_back(state_of(model));
  change_to(model, state, history);
}

}  // namespace

void start_drawing(Model& model) { open_sketch(model, {.vertices = {{1, "A", {0, 0}}}}, Camera()); }

void edit_a_copy(Model& model) {
  const Graph& graph = model.document()->graph();
  const Geometry seen = seen_from(*model.stage().placement(), model.stage().view.orbit, false);
  open_sketch(model, sketch_of(graph, seen.positions.download()), {});
}

bool is_drawing(const Model& model) {
  return model.uses(InsideTool::kEdit) && model.source().sketch &&
         model.stage().target_view().kind == ViewKind::kLayout && !model.stage().orbits();
}

void edit_sketch(Model& model, const std::function<void(Sketch&)>& edit) {
  Sketch sketch = *model.source().sketch;
  // With the vertices where they have been dragged to, or laid out.
  const std::vector<Position> points =
      points_of(*model.stage().placement(), model.document()->graph());
  for (std::size_t v = 0; v < points.size(); ++v)
    sketch.vertices[v].at = {static_cast<float>(points[v].x), static_cast<float>(points[v].y)};
  edit(sketch);
  if (sketch.vertices.size() > kMostWalkedVertices || sketch.edges.size() > kMostWalkedEdges) {
    model.error = fmt::format("a drawing may have up to {} vertices and {} edges",
                              grouped(kMostWalkedVertices), grouped(kMostWalkedEdges));
    return;
  }
  SketchHistory history{model.sketches.before, {}};
  history.before.push_back(state_of(model));
  change_to(model, {std::make_shared<Sketch>(std::move(sketch)), {}}, history);
}

void undo_edit(Model& model) { step_through(model, true); }
void redo_edit(Model& model) { step_through(model, false); }

}  // namespace wavecut
