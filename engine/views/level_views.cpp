// The views that place vertices by their level in a search.
#include "engine/engine.hpp"
#include "engine/views/view.hpp"
#include "kernels/draw/arrangements.hpp"

namespace wavecut {
namespace {

ViewInputs level_inputs(const ViewSettings& /*settings*/) { return {.search = true}; }

Arrangement arrange_levels(const ViewRequest& request, bool rings) {
  const DeviceTree& tree = *request.subject.search->tree;
  Geometry geometry = by_level(*request.layout, request.engine.on_device().edges, tree,
                               request.subject.level_sizes(), rings);
  if (request.settings.tree_only.value_or(false))
    geometry.edges = std::make_shared<DeviceArray<Edge>>(tree_edges(tree.levels, tree.parents));
  return {std::make_shared<Geometry>(std::move(geometry))};
}

}  // namespace

extern const ViewKind kRingsView{
    views::kRings,
    "Rings",
    "A ring for each level, its hubs inside",
    level_inputs,
    [](const ViewRequest& request) { return arrange_levels(request, true); },
    "tree_only"};

extern const ViewKind kLayersView{
    "layers",
    "Layers",
    "A layer for each level, its hubs on top",
    level_inputs,
    [](const ViewRequest& request) { return arrange_levels(request, false); },
    "tree_only"};

}  // namespace wavecut
