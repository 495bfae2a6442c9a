#include "app/ui/canvas/camera_animator.hpp"

#include <utility>

namespace wavecut::ui {

void CameraAnimator::update(const View& frame, Box whole, bool may_fly) {
  constexpr double kFlightMs = 650;
  if (std::exchange(followed_, camera_) != camera_) flight_ = {view_};
  view_ = frame;
  if (camera_) {
    aim(view_, *camera_);
  } else {
    fit(view_, whole);
  }
  if (!flight_) return;
  const auto t = static_cast<float>(flight_->clock.ms() / kFlightMs);
  if (t >= 1 || !may_fly) return flight_.reset();
  view_ = between(flight_->from, view_, t);
}

void CameraAnimator::fly_to(Box place) {
  View there = view_;
  fit(there, place, 1e-6F);
  there.zoom = limited_zoom(there.zoom);
  camera_ = camera_of(there);
}

void CameraAnimator::by_hand(const std::function<void(View&)>& move) {
  move(view_);
  followed_ = camera_ = camera_of(view_);
  flight_.reset();
}

}  // namespace wavecut::ui
