#include "app/ui/camera_rig.hpp"

#include "render/camera.hpp"

namespace wavecut::ui {

void CameraRig::update(Vec2 size, float ink, Box whole) {
  constexpr double kFlightMs = 650;
  view_.width = std::max(static_cast<int>(size.x), 16);
  view_.height = std::max(static_cast<int>(size.y), 16);
  view_.ink = ink;
  if (fitted_) wavecut::fit(view_, whole);
  if (!flight_) return;
  if (flight_->to) wavecut::fit(view_, *flight_->to, 1e-6F);
  view_.zoom = limited_zoom(view_.zoom);
  const auto t = static_cast<float>(flight_->clock.ms() / kFlightMs);
  if (t >= 1) return flight_.reset();
  view_ = between(flight_->from, view_, t);
}

void CameraRig::fit() {
  fitted_ = true;
  flight_.reset();
}

void CameraRig::fly_to(std::optional<Box> place) {
  if (fitted_ && !place) return;
  flight_ = {view_, place};
  fitted_ = !place;
}

View& CameraRig::by_hand() {
  fitted_ = false;
  flight_.reset();
  return view_;
}

}  // namespace wavecut::ui
