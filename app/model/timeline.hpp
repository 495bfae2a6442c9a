// A run of any algorithm as a list of steps, which can be played and sought in either direction.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernels/draw/palette.hpp"

namespace wavecut {

class Timeline {
 public:
  // A stretch of steps of one kind.
  struct Span {
    std::size_t steps;
    std::string_view label;
    Colour colour;
  };

  // `noun` is what a step is called, such as "level". Neighbouring spans of one label become one.
  // The position stays, as far as it can.
  void set_steps(std::string noun, const std::vector<Span>& spans);

  [[nodiscard]] const std::string& noun() const { return noun_; }
  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t step() const;
  // "level 3 of 7".
  [[nodiscard]] std::string caption(std::size_t step) const;
  // How far the current step has got, from 0 to 1. A paused step is shown finished.
  [[nodiscard]] float phase() const;
  [[nodiscard]] bool playing() const { return playing_; }
  // How long all steps take to play, at the current speed.
  [[nodiscard]] double seconds() const;

  // These two pause, and stop at the ends.
  void seek(std::ptrdiff_t step);
  void step_by(std::ptrdiff_t steps) { seek(static_cast<std::ptrdiff_t>(step()) + steps); }

  // The first or the last step with this label, if there is one.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view label, bool last) const;

  // From the last step, playing starts over.
  void play();
  void toggle();
  void advance(double elapsed_seconds);

  double speed = 1;
  double longest_seconds = 20;  // more where each step has a sentence to read
  bool loop = true;

 private:
  std::string noun_;
  std::vector<Span> spans_;
  std::size_t size_ = 0;
  double position_ = 0;
  bool playing_ = false;
};

}  // namespace wavecut
