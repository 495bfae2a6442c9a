// Points and boxes, usable in kernels.
#pragma once

#include <cmath>

#include "core/types.hpp"

namespace wavecut {

inline constexpr float kTau = 6.2831853F;
// The limit on coordinates, so that squared distances stay finite.
inline constexpr double kFarthest = 1e18;

struct alignas(8) Vec2 {
  float x;
  float y;

  friend bool operator==(Vec2, Vec2) = default;
};

struct Vec3 {
  float x;
  float y;
  float z;

  friend bool operator==(Vec3, Vec3) = default;
};

// In a file's own units and precision.
struct Position {
  double x;
  double y;
  double z;

  friend bool operator==(Position, Position) = default;
};

inline double distance(Position a, Position b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) +
                   (a.z - b.z) * (a.z - b.z));
}

struct Box {
  Vec2 low;
  Vec2 high;
};

WAVECUT_HD inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
WAVECUT_HD inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
WAVECUT_HD inline Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
WAVECUT_HD inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
WAVECUT_HD inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
WAVECUT_HD inline float length(Vec2 a) { return sqrtf(dot(a, a)); }

WAVECUT_HD inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
WAVECUT_HD inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
WAVECUT_HD inline Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
WAVECUT_HD inline float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
WAVECUT_HD inline Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
WAVECUT_HD inline float length(Vec3 a) { return sqrtf(dot(a, a)); }
WAVECUT_HD inline Vec2 flat(Vec3 a) { return {a.x, a.y}; }

WAVECUT_HD inline Vec2 heading(float angle) { return {cosf(angle), sinf(angle)}; }
WAVECUT_HD inline float clamp(float value, float low, float high) {
  return value < low ? low : (value > high ? high : value);
}
// From 0 at `low` to 1 at `high`, without a kink at either.
WAVECUT_HD inline float smooth_step(float value, float low = 0, float high = 1) {
  const float t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

}  // namespace wavecut
