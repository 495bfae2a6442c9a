// A GL buffer that CUDA may write to.
#pragma once

#include <memory>

#include "render/gl.hpp"

struct cudaGraphicsResource;

namespace wavecut {

// Whether the current GL context runs on the card of the current device.
bool gl_shares_cuda_device();

class InteropBuffer {
 public:
  explicit InteropBuffer(GLuint buffer);

  // GL must leave the buffer alone until the result is destroyed. Mapping takes a third of a
  // millisecond: do it once a frame.
  [[nodiscard]] std::shared_ptr<void> map();

 private:
  std::shared_ptr<cudaGraphicsResource> resource_;
};

}  // namespace wavecut
