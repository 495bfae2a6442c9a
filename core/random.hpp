// Seeded random numbers that are the same on every platform, back end and thread count.
#pragma once

#include "core/types.hpp"

namespace wavecut {

// SplitMix64 (Steele, Lea and Flood, 2014). Give each item of a parallel loop its own `stream`.
class Random {
 public:
  WAVECUT_HD explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + kGamma) + stream)) {}

  WAVECUT_HD std::uint64_t next() { return mix(state_ += kGamma); }

  // In [0, 1).
  WAVECUT_HD double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  WAVECUT_HD std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(((next() >> 32) * bound) >> 32);
  }

 private:
  static constexpr std::uint64_t kGamma = 0x9E3779B97F4A7C15;

  WAVECUT_HD static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};

WAVECUT_HD inline std::uint32_t scramble(std::uint32_t a, std::uint32_t b) {
  std::uint32_t x = a * 0x9E3779B1U + b;
  x = (x ^ x >> 16) * 0x21F0AAADU;
  x = (x ^ x >> 15) * 0x735A2D97U;
  return x ^ x >> 15;
}

// Uniform between 0 and 1, which it never reaches. Far cheaper than `Random`.
WAVECUT_HD inline float noise(std::uint32_t a, std::uint32_t b) {
  return (static_cast<float>(scramble(a, b) >> 9) + 0.5F) * 0x1p-23F;
}

}  // namespace wavecut
