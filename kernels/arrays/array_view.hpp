// Numbers of any type in somebody's array, which kernels read where they are.
#pragma once

#include "core/types.hpp"
#include "kernels/device/device_array.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

struct ArrayView {
  enum class Type : std::uint8_t {
    kInt8,
    kUint8,
    kInt16,
    kUint16,
    kInt32,
    kUint32,
    kInt64,
    kUint64,
    kFloat32,
    kFloat64
  };

  const char* name = "";     // in messages
  Device* holder = nullptr;  // whose kernels can read it
  const void* data = nullptr;
  std::size_t size = 0;
  Type type = Type::kInt32;
  std::ptrdiff_t stride = 1;  // in items

  [[nodiscard]] Device& device() const { return *holder; }
  [[nodiscard]] bool holds_integers() const { return type < Type::kFloat32; }

  // A double holds every id, offset and weight that could be right.
  WAVECUT_HD double operator[](std::size_t i) const {
    switch (type) {
      case Type::kInt8:
        return at<std::int8_t>(i);
      case Type::kUint8:
        return at<std::uint8_t>(i);
      case Type::kInt16:
        return at<std::int16_t>(i);
      case Type::kUint16:
        return at<std::uint16_t>(i);
      case Type::kInt32:
        return at<std::int32_t>(i);
      case Type::kUint32:
        return at<std::uint32_t>(i);
      case Type::kInt64:
        return at<std::int64_t>(i);
      case Type::kUint64:
        return at<std::uint64_t>(i);
      case Type::kFloat32:
        return at<float>(i);
      default:
        return at<double>(i);
    }
  }

 private:
  template <class T>
  [[nodiscard]] WAVECUT_HD double at(std::size_t i) const {
    return static_cast<double>(
        static_cast<const T*>(data)[static_cast<std::ptrdiff_t>(i) * stride]);
  }
};

template <class T>
ArrayView view_of(const DeviceArray<T>& values, const char* name = "") {
  using enum ArrayView::Type;
  static_assert(sizeof(T) >= 4);
  constexpr bool kWide = sizeof(T) == 8;
  constexpr ArrayView::Type kWhole =
      std::is_signed_v<T> ? (kWide ? kInt64 : kInt32) : (kWide ? kUint64 : kUint32);
  return {name, &values.device(), values.data(), values.size(),
          std::is_integral_v<T> ? kWhole : (kWide ? kFloat64 : kFloat32)};
}

struct ArrayEntry {
  std::size_t index;
  double value;
};

// NaN is outside any range.
WAVECUT_KERNEL(first_outside,
               std::optional<ArrayEntry>(const ArrayView& values, double low, double high));
// The first that is less than the one before it.
WAVECUT_KERNEL(first_fall, std::optional<ArrayEntry>(const ArrayView& values));
// Of numbers that are not negative; 0 if there are none.
WAVECUT_KERNEL(largest_of, double(const ArrayView& values));

// In the first two, -1 keeps its bits, and so becomes `kNoPart` or `kUnreached`.
WAVECUT_KERNEL(to_32_bits, DeviceArray<std::uint32_t>(const ArrayView& values));
WAVECUT_KERNEL(to_64_bits, DeviceArray<std::uint64_t>(const ArrayView& values));
WAVECUT_KERNEL(to_doubles, DeviceArray<double>(const ArrayView& values));

// These take arrays that have been checked.
WAVECUT_KERNEL(arcs_of_rows, DeviceArray<Edge>(const ArrayView& offsets, const ArrayView& heads));
WAVECUT_KERNEL(arcs_of_ends, DeviceArray<Edge>(const ArrayView& tails, const ArrayView& heads));

}  // namespace wavecut
