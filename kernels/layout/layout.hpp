// Where the vertices of a graph without coordinates go: a first picture, and how it settles.
#pragma once

#include <functional>

#include "core/graph/communities.hpp"
#include "kernels/layout/pivot_mds.hpp"
#include "kernels/layout/settings.hpp"
#include "kernels/layout/stress.hpp"

namespace wavecut {

// What the host knows of the graph. A layout does without what is null.
struct LayoutHints {
  const Csr* edges = nullptr;
  const Communities* communities = nullptr;
};

// The same settings give the same layout on one back end. It refers to `graph` and `components`.
class Layouter {
 public:
  // Makes the first picture, by PivotMDS.
  Layouter(const DeviceGraph& graph, const Components& components, LayoutSettings settings,
           Progress& progress);

  // `stepped` is called whenever `points` would show something new.
  void settle(Progress& progress, const std::function<void()>& stepped, LayoutHints hints = {});

  // With the components packed side by side. An edge is about 1 long.
  [[nodiscard]] DeviceArray<Vec3> points() const;
  // With nothing left to the graph.
  [[nodiscard]] const LayoutSettings& settings() const { return settings_; }

 private:
  // Gives a start without the folds of PivotMDS, and the triangles of a mesh that must stay open.
  std::optional<DeviceTriangles> unfold(const Csr* edges, Progress& progress);
  void settle_by_stress(const Csr* edges, Progress& progress, const std::function<void()>& stepped);

  const DeviceGraph& graph_;
  const Components& components_;
  LayoutSettings settings_;
  PivotMds mds_;
  DeviceArray<Vec3> points_;  // each component about the origin
};

}  // namespace wavecut
