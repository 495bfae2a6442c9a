// The view that a viewport's camera gives, with a flight whenever that is moved by other than hand.
#pragma once

#include <functional>
#include <optional>

#include "core/timing.hpp"
#include "render/camera.hpp"

namespace wavecut::ui {

class CameraAnimator {
 public:
  // Without a camera, the view follows the whole graph.
  explicit CameraAnimator(std::optional<Camera>& camera) : camera_(camera) {}

  // Call every frame. `frame` has the size, the ink and the theme.
  void update(const View& frame, Box whole, bool may_fly);

  void fly_to(Box place);
  // The camera stays wherever `move` leaves the view.
  void by_hand(const std::function<void(View&)>& move);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] bool flying() const { return flight_.has_value() || camera_ != followed_; }

 private:
  struct Flight {
    View from;
    Stopwatch clock{};
  };

  std::optional<Camera>& camera_;
  std::optional<Camera> followed_;
  View view_;
  std::optional<Flight> flight_;
};

}  // namespace wavecut::ui
