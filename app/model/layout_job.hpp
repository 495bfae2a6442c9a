// One layout of a document, from its first picture to its last.
#pragma once

#include "app/model/document.hpp"
#include "kernels/layout/layout.hpp"

namespace wavecut {

// One thread at a time may use it. It refers to the document.
class LayoutRun {
 public:
  // By default, the graph's own coordinates if it has any.
  LayoutRun(Document& document, LayoutSettings settings, Progress& progress);
  // One that is finished.
  LayoutRun(Document& document, Placed placement)
      : document_(document), latest_(std::move(placement)) {}

  [[nodiscard]] const Placed& latest() const { return latest_; }
  [[nodiscard]] bool settled() const { return !layouter_; }

  // `show` gets a picture several times a second.
  const Placed& settle(Progress& progress, const std::function<void(const Placed&)>& show = {});

 private:
  void take_picture();

  Document& document_;
  std::unique_ptr<DeviceGraph> trimmed_;  // what is laid out, if not the whole graph
  std::unique_ptr<Layouter> layouter_;
  Placed latest_;
};

// In the file's own units, or in lengths of an edge.
std::vector<Position> points_of(const Placement& placement, const Graph& graph);

}  // namespace wavecut
