// One layout of an engine, from its first picture to its last.
#pragma once

#include "engine/engine.hpp"
#include "kernels/layout/layout.hpp"

namespace wavecut {

// One thread at a time may use it. It refers to the engine.
class LayoutRun {
 public:
  // By default, the graph's own coordinates if it has any.
  LayoutRun(const Engine& engine, LayoutSettings settings, Progress& progress);
  // One that is finished.
  LayoutRun(const Engine& engine, Placed placement)
      : engine_(engine), latest_(std::move(placement)) {}

  [[nodiscard]] const Placed& latest() const { return latest_; }
  [[nodiscard]] bool settled() const { return !layouter_; }

  // `show` gets a picture several times a second.
  const Placed& settle(Progress& progress, const std::function<void(const Placed&)>& show = {});

 private:
  void take_picture();

  const Engine& engine_;
  std::unique_ptr<DeviceGraph> trimmed_;  // what is laid out, if not the whole graph
  std::unique_ptr<Layouter> layouter_;
  Placed latest_;
};

Settings settings_of(LayoutSettings& settings);

// From the usual angle, and without cells.
inline std::shared_ptr<const Geometry> plain_geometry(const Placement& placement) {
  return std::make_shared<Geometry>(seen_from(placement, {}, false));
}

// In the file's own units, or in lengths of an edge.
std::vector<Position> points_of(const Placement& placement, const Graph& graph);

}  // namespace wavecut
