// The picture of the graph, and the pointer on it.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/widgets.hpp"
#include "render/renderer.hpp"

namespace wavecut::ui {

class Canvas {
 public:
  explicit Canvas(Device& device) : renderer_(device) {}

  // Fills the current ImGui window.
  void draw(Model& model, bool device_free);
  void fit() { fitted_ = true; }

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const VertexFacts& hovered() const { return hovered_; }
  // Whether another frame would show more.
  [[nodiscard]] bool unfinished() const { return behind_ || !renderer_.complete(); }

 private:
  void follow_size(const Model& model);
  void handle_pointer(Model& model);
  void draw_marks(const Model& model) const;
  [[nodiscard]] ImVec2 on_screen(Vec2 pixel) const;

  Renderer renderer_;
  View view_;
  Area area_{};
  std::weak_ptr<const Geometry> geometry_;
  bool fitted_ = true;  // and so follows the window's size
  bool behind_ = false;
  VertexFacts hovered_;
};

}  // namespace wavecut::ui
