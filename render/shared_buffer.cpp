#include "render/shared_buffer.hpp"

#include "core/error.hpp"
#include "kernels/device/device_array.hpp"
#include "render/interop.hpp"

namespace wavecut {
namespace {

std::shared_ptr<void> map_for_host(GLuint buffer, std::size_t bytes) {
  void* memory = glMapBufferRange(GL_TEXTURE_BUFFER, 0, static_cast<GLsizeiptr>(bytes),
                                  GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT);
  if (memory == nullptr) throw Error("OpenGL could not map a buffer");
  return {memory, [buffer](void*) {
            glBindBuffer(GL_TEXTURE_BUFFER, buffer);
            glUnmapBuffer(GL_TEXTURE_BUFFER);
          }};
}

}  // namespace

std::string_view name_of(Sharing sharing) {
  if (sharing == Sharing::kMapped) return "mapped buffers";
  return sharing == Sharing::kInterop ? "interop" : "copy through host";
}

Sharing choose_sharing(Device& device) {
  if (device.backend() == Backend::kCpu) return Sharing::kMapped;
#if WAVECUT_HAS_CUDA
  device.make_current();
  if (gl_shares_cuda_device()) return Sharing::kInterop;
#endif
  return Sharing::kHostCopy;
}

SharedBuffer::SharedBuffer(Device& device, Sharing sharing, GLenum format)
    : device_(device), sharing_(sharing), format_(format) {}

void SharedBuffer::grow(std::size_t bytes) {
  interop_.reset();
  capacity_ = 0;
  // With room to spare, because registering with CUDA is slow.
  const std::size_t capacity = bytes + bytes / 2;
  glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_STREAM_DRAW);
  bind();
  glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.id());
  check_gl("allocating a buffer");
#if WAVECUT_HAS_CUDA
  if (sharing_ == Sharing::kInterop) interop_ = std::make_shared<InteropBuffer>(buffer_.id());
#endif
  capacity_ = capacity;
}

void SharedBuffer::write(std::size_t bytes, const std::function<void(void*)>& fill) {
  if (bytes == 0) return;
  device_.make_current();
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_.id());
  if (bytes > capacity_) grow(bytes);
#if WAVECUT_HAS_CUDA
  if (sharing_ == Sharing::kInterop) {
    fill(interop_->map().get());
    return;
  }
#endif
  const std::shared_ptr<void> mapped = map_for_host(buffer_.id(), bytes);
  if (sharing_ == Sharing::kMapped) {
    fill(mapped.get());
    return;
  }
  DeviceArray<std::byte> staging(device_, bytes);
  fill(staging.data());
  device_.download(mapped.get(), staging.data(), bytes);
}

void SharedBuffer::bind() const {
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_BUFFER, texture_.id());
}

}  // namespace wavecut
