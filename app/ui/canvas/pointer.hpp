// What the mouse does on the canvas: move the camera, point, choose, drag, paint and draw.
#pragma once

#include "app/model/session/drawing_editor.hpp"
#include "app/model/session/homework.hpp"
#include "app/ui/canvas/camera_animator.hpp"
#include "app/ui/partition/brush.hpp"
#include "render/renderer.hpp"

namespace wavecut::ui {

// The owners that a click can change, beside the viewport.
struct PointerTargets {
  Searcher& searcher;
  Partitions& partitions;
  DrawingEditor& drawing;
  Messages& messages;
  Homework& homework;
  Brush& brush;
};

class Pointer {
 public:
  void handle(Viewport& viewport, const PointerTargets& targets, CameraAnimator& camera,
              const Tile& tile, const Renderer& renderer);

  VertexFacts hovered;
  bool brushing = false;
  PartId disc = kNoPart;         // of the graph of parts, under it
  VertexId joining = kNoVertex;  // the first end of an edge that is being drawn

 private:
  // True while a vertex is being dragged.
  bool drag_vertex(Viewport& viewport, DrawingEditor& drawing, CameraAnimator& camera,
                   const Tile& tile);
  void draw_by_hand(const Viewport& viewport, const PointerTargets& targets, CameraAnimator& camera,
                    const Tile& tile);

  VertexId held_ = kNoVertex;
  bool dragged_ = false;
};

}  // namespace wavecut::ui
