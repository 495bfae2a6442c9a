// Where a graph comes from.
#pragma once

#include "core/io/read_options.hpp"
#include "core/walk/sketch.hpp"

namespace wavecut {

struct GraphSource {
  std::string name{};  // of a file or a generator
  ReadOptions options{};
  std::shared_ptr<const Sketch> sketch{};  // instead

  [[nodiscard]] bool same_as(const GraphSource& other) const {
    if (sketch || other.sketch) return sketch && other.sketch && *sketch == *other.sketch;
    return name == other.name && options == other.options;
  }
};

}  // namespace wavecut
