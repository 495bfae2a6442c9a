// The view that winds the vertices up in the file's order.
#include "engine/views/view.hpp"

namespace wavecut {
namespace {

Arrangement arrange_spiral(const ViewRequest& request) {
  const Geometry& layout = *request.layout;
  std::vector<Vec2> places(request.graph.vertex_count());
  for (std::size_t v = 0; v < places.size(); ++v) {
    const float along = static_cast<float>(v + 1) / static_cast<float>(places.size());
    const float angle = kTau * static_cast<float>(request.settings.turns) * along;
    places[v] = {along * std::cos(angle), along * std::sin(angle)};
  }
  return {std::make_shared<Geometry>(Geometry{{layout.device(), places}, layout.spacing.clone(), layout.edges, {{-1, -1}, {1, 1}}, layout.directed})};
}

}  // namespace

extern const ViewKind kSpiralView{"spiral", "Spiral", "The vertices in the file's order",
                                  [](const ViewSettings&) { return ViewInputs{}; }, arrange_spiral, "turns"};

}  // namespace wavecut
