// Everything that decides what a frame shows.
#pragma once

#include <memory>

#include "kernels/bfs/search_graph.hpp"
#include "kernels/draw/geometry.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

struct DeviceParts {
  DeviceArray<PartId> of_vertex;
  DeviceArray<std::uint32_t> colours;  // a palette index for each part
};

// The edges that each vertex examines on one level.
struct DeviceWork {
  Level level;
  Direction direction;
  DeviceArray<std::uint32_t> edges;
};

// The arrays never change, so equal pictures look the same, and nothing has to flag a redraw.
struct Picture {
  std::shared_ptr<const Geometry> geometry;
  View view;

  // Colours come from the last of `tree`, `work` and `parts` that is set.
  std::shared_ptr<const DeviceTree> tree{};
  Moment moment{};
  std::shared_ptr<const DeviceWork> work{};
  std::shared_ptr<const DeviceParts> parts{};
  PartId focus = kNoPart;

  [[nodiscard]] Look look() const {
    Look look{.view = view,
              .positions = geometry->positions.data(),
              .spacing = geometry->spacing.data(),
              .moment = moment,
              .focus = focus};
    if (parts) {
      look.colouring = Colouring::kPart;
      look.parts = parts->of_vertex.data();
      look.part_colours = parts->colours.data();
    } else if (work) {
      look.colouring = Colouring::kWork;
      look.work = work->edges.data();
      look.workers = work->direction == Direction::kPush ? moment.frontier : kMaxVertices;
    } else if (tree) {
      look.colouring = Colouring::kLevel;
      look.levels = tree->levels.data();
      look.parents = tree->parents.data();
    }
    return look;
  }

  friend bool operator==(const Picture&, const Picture&) = default;
};

}  // namespace wavecut
