// The one owner of a block of device memory.
#pragma once

#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "kernels/device/device.hpp"

namespace wavecut {

// Move-only and uninitialised: every copy between host and device is spelled out.
template <class T>
class DeviceArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  DeviceArray() = default;
  DeviceArray(Device& device, std::size_t size)
      : device_(&device), data_(static_cast<T*>(device.allocate(size * sizeof(T)))), size_(size) {}
  DeviceArray(Device& device, std::span<const T> values) : DeviceArray(device, values.size()) {
    device.upload(data_, values.data(), values.size_bytes());
  }
  DeviceArray(DeviceArray&& other) noexcept { swap(other); }
  DeviceArray& operator=(DeviceArray&& other) noexcept {
    DeviceArray(std::move(other)).swap(*this);
    return *this;
  }
  ~DeviceArray() {
    if (data_ != nullptr) device_->release(data_, size_ * sizeof(T));
  }

  static DeviceArray filled(Device& device, std::size_t size, std::uint8_t byte) {
    DeviceArray array(device, size);
    array.fill_async(byte);
    return array;
  }

  [[nodiscard]] Device& device() const { return *device_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  // Null when empty.
  [[nodiscard]] T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }

  void fill_async(std::uint8_t byte) {
    if (size_ > 0) device_->fill_async(data_, byte, size_ * sizeof(T));
  }

  [[nodiscard]] DeviceArray clone() const {
    if (device_ == nullptr) return {};
    DeviceArray copy(*device_, size_);
    if (size_ > 0) device_->copy_within(copy.data_, data_, size_ * sizeof(T));
    return copy;
  }

  template <class Vector = std::vector<T>>
  [[nodiscard]] Vector download(std::size_t count) const {
    Vector values(count);
    if (count > 0) device_->download(values.data(), data_, count * sizeof(T));
    return values;
  }
  template <class Vector = std::vector<T>>
  [[nodiscard]] Vector download() const {
    return download<Vector>(size_);
  }

  [[nodiscard]] T download_at(std::size_t index) const {
    T value{};
    device_->download(&value, data_ + index, sizeof(T));
    return value;
  }

 private:
  void swap(DeviceArray& other) noexcept {
    std::swap(device_, other.device_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
  }

  Device* device_ = nullptr;
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace wavecut
