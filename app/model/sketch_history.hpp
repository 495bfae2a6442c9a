// Every state of the drawing on screen, for undo and redo.
#pragma once

#include <memory>
#include <vector>

#include "core/walk/sketch.hpp"

namespace wavecut {

struct SketchHistory {
  std::vector<std::shared_ptr<const Sketch>> before;
  std::vector<std::shared_ptr<const Sketch>> undone;
};

}  // namespace wavecut
