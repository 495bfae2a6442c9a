// The picture of the graph, or two under one camera, with all that is written on it.
#pragma once

#include "app/ui/canvas/camera_animator.hpp"
#include "app/ui/canvas/pointer.hpp"
#include "render/renderer.hpp"

namespace wavecut::ui {

class Canvas {
 public:
  Canvas(Viewport& viewport, Device& device, Purpose purpose = Purpose::kScreen)
      : viewport_(viewport),
        device_(device),
        purpose_(purpose),
        renderer_(device, purpose),
        camera_(viewport.settings.camera) {}

  // Without `targets`, it takes no input.
  void draw(Area area, const PointerTargets* targets = nullptr, bool device_free = true);
  void fly_to_found();

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const View& view() const { return camera_.view(); }
  [[nodiscard]] const VertexFacts& hovered() const { return pointer_.hovered; }
  [[nodiscard]] bool flying() const { return camera_.flying(); }
  // Whether another frame would show more.
  [[nodiscard]] bool unfinished() const { return behind_ || camera_.flying() || !complete(); }
  [[nodiscard]] bool complete() const {
    return renderer_.complete() && (!baseline_ || baseline_->complete());
  }

  bool captioned = true;  // says what the view's shape means

 private:
  void move_camera(ImVec2 size);
  void draw_tile(const Tile& tile, Renderer& renderer);
  void draw_marks(const Tile& tile, std::span<const Spot> labels);

  Viewport& viewport_;
  Device& device_;
  Purpose purpose_;
  Renderer renderer_;
  std::unique_ptr<Renderer> baseline_;  // of the left picture, while there are two
  CameraAnimator camera_;
  Pointer pointer_;
  std::weak_ptr<const Engine> engine_;
  bool behind_ = false;
};

}  // namespace wavecut::ui
