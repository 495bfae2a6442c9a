// A buffer that kernels write and shaders read.
#pragma once

#include <functional>
#include <memory>

#include "kernels/device/device.hpp"
#include "render/gl.hpp"

namespace wavecut {

class InteropBuffer;

enum class Sharing : std::uint8_t {
  kMapped,    // the CPU writes into GL's memory
  kInterop,   // CUDA does
  kHostCopy,  // GL runs on another GPU, or in software
};

std::string_view name_of(Sharing sharing);

// The best way for this device and the current GL context.
Sharing choose_sharing(Device& device);

class SharedBuffer {
 public:
  // Shaders see a buffer texture of this format.
  SharedBuffer(Device& device, Sharing sharing, GLenum format);

  // `fill` gets device memory for `bytes`. What was in the buffer is lost.
  void write(std::size_t bytes, const std::function<void(void*)>& fill);

  void bind() const;

 private:
  void grow(std::size_t bytes);

  Device& device_;
  Sharing sharing_;
  GLenum format_;
  GlObject buffer_ = GlObject::buffer();
  GlObject texture_ = GlObject::texture();
  std::size_t capacity_ = 0;
  std::shared_ptr<InteropBuffer> interop_;
};

}  // namespace wavecut
