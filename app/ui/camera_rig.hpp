// The window's camera: fitted to the graph, moved by hand, or in flight.
#pragma once

#include <optional>

#include "core/timing.hpp"
#include "kernels/draw/view.hpp"

namespace wavecut::ui {

class CameraRig {
 public:
  // Call every frame, with the size in pixels and the box around the graph.
  void update(Vec2 size, float ink, Box whole);

  void fit();
  // Without a box, to the whole graph, which it then follows.
  void fly_to(std::optional<Box> place);
  // The view to change; the camera stays wherever that leaves it.
  View& by_hand();

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] bool flying() const { return flight_.has_value(); }

 private:
  struct Flight {
    View from;
    std::optional<Box> to;
    Stopwatch clock{};
  };

  View view_;
  bool fitted_ = true;  // and so follows the window's size
  std::optional<Flight> flight_;
};

}  // namespace wavecut::ui
