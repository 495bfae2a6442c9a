#include "app/model/session/drawing_editor.hpp"

#include "app/model/session/captured_scene.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

bool has_vertex(const Sketch& sketch, const std::string& id) {
  return std::ranges::any_of(sketch.vertices,
                             [&](const Sketch::Dot& dot) { return std::to_string(dot.id) == id; });
}

}  // namespace

void DrawingEditor::open(Sketch drawn, std::optional<Camera> camera) {
  const Scene scene{
      .graph = {.sketch = std::make_shared<Sketch>(std::move(drawn))},
      .viewport = {.tab = Tab::kInside, .camera = camera, .inside = {InsideTool::kEdit}},
      .plan = {viewport_.document().searcher.settings().plan.rule}};
  unsaved_.unless_unsaved([this, scene] {
    loader_.show_scene(scene, [this] {
      lessons_.run.reset();
      viewport_.inside.change = {};
      unsaved_.keep(unsaved_.snapshot());
    });
  });
}

void DrawingEditor::start_new() { open({.vertices = {{1, "A", {0, 0}}}}, Camera()); }

void DrawingEditor::edit_a_copy() {
  const Geometry seen =
      seen_from(*viewport_.layout.placement(), viewport_.settings.view.orbit, false);
  open(sketch_of(viewport_.document().graph(), seen.positions.download()), {});
}

bool DrawingEditor::active() const {
  return viewport_.uses(InsideTool::kEdit) && sketch() && viewport_.arranger.shows_layout() &&
         !viewport_.arranger.orbits();
}

DrawingEditor::State DrawingEditor::state() const {
  return {sketch(), capture_without_positions(viewport_).sources};
}

void DrawingEditor::change_to(const State& wanted, History history) {
  if (jobs_.busy() != nullptr) return;
  Scene scene = capture_without_positions(viewport_);
  const auto comes_back = [&](const std::string& id) { return !has_vertex(*sketch(), id); };
  if (std::ranges::any_of(wanted.sources, comes_back)) scene.sources = wanted.sources;
  std::erase_if(scene.sources,
                [&](const std::string& id) { return !has_vertex(*wanted.sketch, id); });
  scene.graph.sketch = history.of = wanted.sketch;
  scene.layout = {};
  scene.found.clear();
  scene.plan.forced.clear();
  scene.partitions.clear();
  scene.chosen = {};
  scene.viewport.partition_tab = {};
  const Placement& old = *viewport_.layout.placement();
  const auto then = [this, history, as_drawn = old.settings.method == LayoutMethod::kCoordinates,
                     scale = old.scale, origin = old.origin] {
    history_ = history;
    std::optional<Camera>& camera = viewport_.settings.camera;
    if (!camera || !as_drawn) return;
    // The new placement is centred and scaled anew, and the vertices must stay where they are.
    const Placement& now = *viewport_.layout.placement();
    const auto [x, y, span] = *camera;
    camera = {(x / scale + origin.x - now.origin.x) * now.scale,
              (y / scale + origin.y - now.origin.y) * now.scale, span / scale * now.scale};
  };
  unsaved_.unless_painted([this, scene, then] { loader_.show_scene(scene, then); });
}

void DrawingEditor::step_through(bool back) {
  if (back ? !can_undo() : !can_redo()) return;
  History history = history_;
  std::vector<State>& from = back ? history.before : history.undone;
  const State wanted = from.back();
  from.pop_back();
  (back ? history.undone : history.before).push_back(state());
  change_to(wanted, std::move(history));
}

void DrawingEditor::edit(const std::function<void(Sketch&)>& change) {
  Sketch drawn = *sketch();
  // With the vertices where they have been dragged to, or laid out.
  const std::vector<Position> points =
      points_of(*viewport_.layout.placement(), viewport_.document().graph());
  for (std::size_t v = 0; v < points.size(); ++v)
    drawn.vertices[v].at = {static_cast<float>(points[v].x), static_cast<float>(points[v].y)};
  change(drawn);
  if (drawn.vertices.size() > kMostWalkedVertices || drawn.edges.size() > kMostWalkedEdges) {
    messages_.error = fmt::format("a drawing may have up to {} vertices and {} edges",
                                  grouped(kMostWalkedVertices), grouped(kMostWalkedEdges));
    return;
  }
  History history;
  if (can_undo()) history.before = history_.before;
  history.before.push_back(state());
  change_to({std::make_shared<Sketch>(std::move(drawn)), {}}, std::move(history));
}

}  // namespace wavecut
