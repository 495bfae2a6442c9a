// A run of any algorithm as a list of steps, which can be played and sought in either direction.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernels/draw/palette.hpp"

namespace wavecut {

class Timeline {
 public:
  // A level of a search, a step of a partitioner, or an edge that an algorithm reads.
  struct Step {
    std::string_view label;
    Colour colour;
    std::string_view sentence{};  // on what it does, where a run is told in words
  };
  // A stretch of steps of one kind.
  struct Span {
    std::size_t steps;
    std::string_view label;
    Colour colour;
  };

  // `noun` is what a step is called, such as "level". Neighbouring steps of one label make a span.
  // The position stays, as far as it can.
  void set_steps(std::string noun, std::size_t count,
                 const std::function<Step(std::size_t)>& step_at);

  [[nodiscard]] const std::string& noun() const { return noun_; }
  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t step() const;
  // "level 3 of 7".
  [[nodiscard]] std::string caption(std::size_t step) const;
  // Of the current step; empty if it has none.
  [[nodiscard]] std::string sentence() const;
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
  // From that many steps in, which need not be whole.
  void play_from(double position) {
    position_ = position;
    playing_ = true;
  }
  void toggle();
  void advance(double elapsed_seconds);

  double speed = 1;
  double longest_seconds = 20;  // more where each step has a sentence to read
  bool loop = true;

 private:
  std::string noun_;
  std::vector<Span> spans_;
  std::vector<std::string> sentences_;  // up to the last step that has one
  std::size_t size_ = 0;
  double position_ = 0;
  bool playing_ = false;
};

}  // namespace wavecut
