// The view that gathers each part into a disc.
#include "engine/views/view.hpp"
#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

Arrangement arrange_parts(const ViewRequest& request) {
  const ScoredPartition& scored = *request.subject.scored;
  const Geometry& layout = *request.layout;
  const std::vector<Vec2> centres =
      part_centres(layout, *scored.on_device, scored.metrics.part_count());
  return {std::make_shared<Geometry>(
      gather_parts(layout, *scored.on_device, pack_discs(centres, request.subject.part_sizes())))};
}

}  // namespace

extern const ViewKind kPartsView{
    "parts", "Parts", "A disc for each part",
    [](const ViewSettings&) { return ViewInputs{.parts = true, .positions = true}; },
    arrange_parts};

}  // namespace wavecut
