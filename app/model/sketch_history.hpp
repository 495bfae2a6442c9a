// Every state of the drawing on screen, for undo and redo.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/walk/sketch.hpp"

namespace wavecut {

struct SketchHistory {
  struct State {
    std::shared_ptr<const Sketch> sketch;
    std::vector<std::string> sources;  // so that one which is deleted comes back as a source
  };
  std::vector<State> before;
  std::vector<State> undone;
};

}  // namespace wavecut
