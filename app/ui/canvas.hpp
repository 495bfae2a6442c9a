// The picture of the graph, or two under one camera, and the pointer on it.
#pragma once

#include "app/ui/camera_rig.hpp"
#include "app/ui/partition/brush.hpp"
#include "render/renderer.hpp"

namespace wavecut::ui {

class Canvas {
 public:
  explicit Canvas(Device& device) : renderer_(device) {}

  // Fills the current ImGui window.
  void draw(Model& model, Brush& brush, bool device_free);
  void fit() { camera_.fit(); }
  void fly_to_found(Model& model);

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const View& view() const { return camera_.view(); }
  [[nodiscard]] const VertexFacts& hovered() const { return hovered_; }
  // Whether another frame would show more.
  [[nodiscard]] bool unfinished() const {
    return behind_ || camera_.flying() || !renderer_.complete() ||
           (baseline_ && !baseline_->complete());
  }

 private:
  void move_camera(Model& model, ImVec2 size);
  // True while a vertex is being dragged.
  bool drag_vertex(Model& model, const Sheet& sheet);
  // True if the pointer is at rest on the sheet, or painting on it.
  bool pan_and_zoom(Model& model, const Sheet& sheet, bool painting);
  void handle_pointer(Model& model, Brush& brush, const Sheet& sheet);
  void draw_sheet(const Model& model, const Sheet& sheet, Renderer& renderer);

  Renderer renderer_;
  std::unique_ptr<Renderer> baseline_;  // while two partitions are compared
  CameraRig camera_;
  std::weak_ptr<const Document> document_;
  unsigned scene_ = 0;
  VertexId held_ = kNoVertex;
  bool behind_ = false;
  VertexFacts hovered_;
  PartId disc_ = kNoPart;  // of the graph of parts, under the pointer
  bool brushing_ = false;
};

}  // namespace wavecut::ui
