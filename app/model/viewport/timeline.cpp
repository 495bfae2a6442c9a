#include "app/model/viewport/timeline.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/text.hpp"

namespace wavecut {

void Timeline::set_steps(std::string noun, std::size_t count,
                         const std::function<Step(std::size_t)>& step_at) {
  noun_ = std::move(noun);
  spans_.clear();
  sentences_.clear();
  size_ = count;
  for (std::size_t i = 0; i < count; ++i) {
    const auto [label, colour, words] = step_at(i);
    if (spans_.empty() || spans_.back().label != label) spans_.push_back({0, label, colour});
    ++spans_.back().steps;
    if (words.empty()) continue;
    sentences_.resize(i);
    sentences_.emplace_back(words);
  }
  position_ = std::min(position_, static_cast<double>(size_));
}

std::size_t Timeline::step() const {
  return std::min(static_cast<std::size_t>(position_), std::max<std::size_t>(size_, 1) - 1);
}

std::string Timeline::caption(std::size_t step) const {
  return fmt::format("{} {} of {}", noun_, grouped(step), grouped(size_ - 1));
}

std::string Timeline::sentence() const {
  return step() < sentences_.size() ? sentences_[step()] : "";
}

float Timeline::phase() const {
  return playing_ ? static_cast<float>(std::min(position_ - static_cast<double>(step()), 1.0)) : 1;
}

// Slow enough to follow a few steps, and never tedious with thousands.
double Timeline::seconds() const {
  const auto steps = static_cast<double>(size_);
  return std::min({1.1 * steps, (6 + 0.1 * steps) * longest_seconds / 20, longest_seconds}) / speed;
}

std::optional<std::size_t> Timeline::find(std::string_view label, bool last) const {
  std::optional<std::size_t> found;
  std::size_t first = 0;
  for (const Span& span : spans_) {
    if (span.label == label && (last || !found)) found = last ? first + span.steps - 1 : first;
    first += span.steps;
  }
  return found;
}

void Timeline::seek(std::ptrdiff_t step) {
  const auto last = static_cast<std::ptrdiff_t>(std::max<std::size_t>(size_, 1) - 1);
  position_ = static_cast<double>(std::clamp<std::ptrdiff_t>(step, 0, last));
  playing_ = false;
}

void Timeline::play() {
  if (step() + 1 >= size_) position_ = 0;
  playing_ = size_ > 1;
}

void Timeline::toggle() {
  if (playing_) {
    step_by(0);
  } else {
    play();
  }
}

void Timeline::advance(double elapsed_seconds) {
  if (!playing_ || size_ == 0) return;
  constexpr double kRestSeconds = 1.2;  // on the last step, before a loop starts over
  const auto steps = static_cast<double>(size_);
  const double steps_per_second = steps / seconds();
  position_ += elapsed_seconds * steps_per_second;
  if (!loop && position_ >= steps) step_by(0);
  if (position_ >= steps + kRestSeconds * steps_per_second) position_ = 0;
}

}  // namespace wavecut
