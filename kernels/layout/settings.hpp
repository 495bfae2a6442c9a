// How vertices are to be placed.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wavecut {

enum class LayoutMethod : std::uint8_t { kAuto, kCoordinates, kStress, kForce, kSpectral };

inline constexpr std::array<std::string_view, 5> kLayoutNames{"auto", "coordinates", "stress",
                                                              "force", "spectral"};

constexpr std::string_view name_of(LayoutMethod method) {
  return kLayoutNames[static_cast<std::size_t>(method)];
}

struct LayoutSettings {
  LayoutMethod method = LayoutMethod::kAuto;
  int dimensions = 0;  // 2 or 3 for stress; 0 lets the graph decide
  std::uint32_t seed = 1;

  friend bool operator==(const LayoutSettings&, const LayoutSettings&) = default;
};

}  // namespace wavecut
