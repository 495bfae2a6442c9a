// The parts of a scene file, one source file each.
#pragma once

#include "app/scene/json_binder.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

inline constexpr Limits kAnyCount{0, kMaxVertices};
inline constexpr Limits kSomeCount{1, kMaxVertices};
inline constexpr Limits kAnyPositive{1e-300, 1e300};
inline constexpr Limits kAnyCoordinate{-2 * kFarthest, 2 * kFarthest};

template <class Range, class Name = std::identity>
std::vector<std::string_view> names_in(const Range& range, Name name = {}) {
  std::vector<std::string_view> names;
  names.reserve(range.size());
  for (const auto& item : range) names.emplace_back(std::invoke(name, item));
  return names;
}

void bind_graph(JsonBinder& binder, Scene& scene);
void bind_partition(JsonBinder& binder, ScenePartition& partition);
void bind_inspector(JsonBinder& binder, InspectorScene& inspector, std::size_t partitions);

}  // namespace wavecut
