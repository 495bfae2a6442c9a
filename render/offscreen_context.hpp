// A GL context that needs no display.
#pragma once

#include "kernels/device/device.hpp"

namespace wavecut {

// Current on its thread while it lives. It prefers the GPU that CUDA runs on, so that the two can
// share buffers, and takes software GL where there is nothing else.
class OffscreenContext {
 public:
  explicit OffscreenContext(Backend backend);
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

 private:
  bool open(void* egl_device);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace wavecut
