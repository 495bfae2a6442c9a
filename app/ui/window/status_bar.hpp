// The bottom line: the graph on the left, and how it reaches the screen on the right.
#pragma once

#include "app/model/viewport/viewport.hpp"
#include "render/renderer.hpp"

namespace wavecut::ui {

struct FrameCost {
  double ms = 0;
  std::uint64_t bytes_to_host = 0;
};

// "NVIDIA H100 · CUDA · interop · density".
std::string describe_path(const Device& device, const Renderer& renderer);

void draw_status_bar(const Viewport& viewport, const Renderer& renderer, FrameCost cost);

}  // namespace wavecut::ui
