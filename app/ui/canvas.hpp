// The picture of the graph, or two under one camera, and the pointer on it.
#pragma once

#include "app/ui/partition/brush.hpp"
#include "render/renderer.hpp"

namespace wavecut::ui {

class Canvas {
 public:
  explicit Canvas(Device& device) : renderer_(device) {}

  // Fills the current ImGui window.
  void draw(Model& model, Brush& brush, bool device_free);
  void fit();

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const VertexFacts& hovered() const { return hovered_; }
  // Whether another frame would show more.
  [[nodiscard]] bool unfinished() const {
    return behind_ || flight_ || !renderer_.complete() || (baseline_ && !baseline_->complete());
  }

 private:
  struct Flight {
    View from;
    Box to;
    Stopwatch clock{};
  };

  void move_camera(Model& model, ImVec2 size);
  // True if the pointer is at rest on the sheet, or painting on it.
  bool pan_and_zoom(const Sheet& sheet, bool painting);
  void handle_pointer(Model& model, Brush& brush, const Sheet& sheet);
  void draw_sheet(const Model& model, const Sheet& sheet, Renderer& renderer);

  Renderer renderer_;
  std::unique_ptr<Renderer> baseline_;  // while two partitions are compared
  View view_;
  std::weak_ptr<const Geometry> geometry_;
  bool fitted_ = true;  // and so follows the window's size
  std::optional<Flight> flight_;
  bool behind_ = false;
  VertexFacts hovered_;
  PartId disc_ = kNoPart;  // of the graph of parts, under the pointer
  bool brushing_ = false;
};

}  // namespace wavecut::ui
