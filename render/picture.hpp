// Everything that decides what a frame shows.
#pragma once

#include <memory>
#include <optional>

#include "kernels/bfs/wasted_edges.hpp"
#include "kernels/draw/geometry.hpp"
#include "kernels/draw/look.hpp"
#include "kernels/draw/neighbourhood.hpp"
#include "kernels/fields/values.hpp"

namespace wavecut {

// The screen gives up detail to stay quick. A file looks the same from any GL, at any speed.
enum class Purpose : std::uint8_t { kScreen, kFile };

struct PartPicture {
  std::shared_ptr<const DeviceParts> arrays;
  std::shared_ptr<const DeviceArray<Tint>> tints;
  std::shared_ptr<const Layers> layers{};  // if what `emphasis` shows needs them
  PartEmphasis emphasis{};

  [[nodiscard]] PartLook look() const {
    return {arrays->of_vertex.data(), arrays->marks.data(), tints->data(),
            layers ? layers->data() : nullptr, emphasis};
  }

  friend bool operator==(const PartPicture&, const PartPicture&) = default;
};

// The edges that each vertex examines on one level.
struct DeviceWork {
  Level level;
  Direction direction;
  DeviceArray<std::uint32_t> edges;
};

// A colour for each vertex, a tree, and the one vertex that glows.
struct OwnColours {
  DeviceArray<Colour> colours;
  DeviceArray<VertexId> parents;  // `kNoVertex` outside the tree
  VertexId busy = kNoVertex;
};

// The arrays never change, so equal pictures look the same, and nothing has to flag a redraw.
struct Picture {
  std::shared_ptr<const Geometry> geometry;
  View view;

  // Colours come from the last of `tree`, `work`, `parts`, `own` and `field` that is set.
  std::shared_ptr<const DeviceTree> tree{};
  Moment moment{};
  std::shared_ptr<const DeviceWork> work{};
  std::optional<PartPicture> parts{};
  std::shared_ptr<const OwnColours> own{};
  std::shared_ptr<const Neighbourhood> neighbourhood{};
  std::shared_ptr<const DeviceArray<Colour>> field{};
  std::shared_ptr<const WastedEdges> wasted{};  // at the `moment`
  std::shared_ptr<const DeviceCsr> nets{};      // their pins, to draw instead of the edges
  VertexId first_net = kNoVertex;               // as in `Look`
  std::shared_ptr<const VertexSizes> sizes{};
  float room = 0;  // these two are for those sizes, as in `Look`
  float clear_radius = 1e6;
  bool exact_colours = false;  // of the `field`, so that no theme changes them
  VertexId separators = 0;     // as in `Look`
  std::shared_ptr<const DeviceArray<VertexId>> ranking{};  // the vertices, those to name first

  void size_by(std::shared_ptr<const VertexSizes> given) {
    sizes = std::move(given);
    room = equal_room(geometry->bounds, geometry->positions.size());
  }

  [[nodiscard]] const DeviceArray<Edge>& wasted_edges() const {
    static const DeviceArray<Edge> none;
    return wasted && geometry->fold == 0 ? wasted->sample : none;
  }

  [[nodiscard]] Look look() const {
    Look look{.view = view,
              .positions = geometry->positions.data(),
              .spacing = geometry->spacing.data(),
              .light = geometry->light.data(),
              .fold = geometry->fold,
              .directed = geometry->directed,
              .moment = moment};
    if (geometry->periodic) {
      look.periodic = geometry->periodic->data();
      look.periodic_count = geometry->periodic->size();
    }
    look.first_net = first_net;
    if (sizes) {
      look.shares = sizes->shares.data();
      look.largest_share = sizes->largest;
      look.equal_room = room;
      look.clear_radius = clear_radius;
    }
    if (field) {
      look.colouring = Colouring::kField;
      look.colours = field->data();
      look.separators = separators;
      if (exact_colours && !geometry->cells && !neighbourhood) look.view.theme = Theme::kDark;
    } else if (own) {
      look.colouring = Colouring::kOwn;
      look.colours = own->colours.data();
      look.parents = own->parents.data();
      look.busy = own->busy;
    } else if (parts) {
      look.colouring = Colouring::kPart;
      look.parts = parts->look();
      if (tree) look.levels = tree->levels.data();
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
