// Square and cubic lattices.
#include <cmath>

#include "core/generators/families.hpp"

namespace wavecut {
namespace {

Graph make_lattice(VertexId side, VertexId layers, Progress& progress) {
  std::vector<Vec3> points;
  EdgeBatches rows;
  for (VertexId z = 0; z < layers; ++z) {
    for (VertexId y = 0; y < side; ++y) {
      progress.advance((z + static_cast<double>(y) / side) / layers);
      std::vector<Edge>& edges = rows.emplace_back();
      for (VertexId x = 0; x < side; ++x) {
        const auto v = static_cast<VertexId>(points.size());
        points.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
        if (x + 1 < side) edges.push_back({v, v + 1});
        if (y + 1 < side) edges.push_back({v, v + side});
        if (z + 1 < layers) edges.push_back({v, v + side * side});
      }
    }
  }
  return make_embedded(std::move(points), rows);
}

}  // namespace

Graph make_grid2d(const GeneratorSettings& settings, Progress& progress) {
  const auto side = static_cast<VertexId>(std::lround(std::sqrt(settings.vertices)));
  return make_lattice(side, 1, progress);
}

Graph make_grid3d(const GeneratorSettings& settings, Progress& progress) {
  const auto side = static_cast<VertexId>(std::lround(std::cbrt(settings.vertices)));
  return make_lattice(side, side, progress);
}

}  // namespace wavecut
