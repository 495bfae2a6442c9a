// A layout as plain host values, for a scene's file and to outlive a device.
#pragma once

#include "engine/engine.hpp"

namespace wavecut {

// A `Placement`, on the host.
struct StoredLayout {
  std::vector<float> points;  // x and y, and z in a solid; empty if there is none
  std::vector<float> spacing;
  float usual_spacing = 0;
  Vec3 half{1, 1, 1};
  Vec3 origin{};
  float scale = 1;
  bool edited = false;
};

StoredLayout stored(const Placement& placement);

// Throws if it does not fit the engine's graph.
Placed restore_placement(const StoredLayout& kept, LayoutSettings settings, const Engine& engine);

// Throws "it has `count` `what`, and needs `wanted`", unless they are equal.
void expect_each(std::size_t count, std::size_t wanted, std::string_view what);

}  // namespace wavecut
