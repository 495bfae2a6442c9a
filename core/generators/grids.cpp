// Square and cubic lattices.
#include <cmath>

#include "core/generators/families.hpp"

namespace wavecut {
namespace {

struct Lattice {
  VertexId side;
  VertexId layers;

  static Lattice square(const GeneratorSettings& settings) {
    return {static_cast<VertexId>(std::lround(std::sqrt(settings.vertices))), 1};
  }
  static Lattice cube(const GeneratorSettings& settings) {
    const auto edge = static_cast<VertexId>(std::lround(std::cbrt(settings.vertices)));
    return {edge, edge};
  }

  [[nodiscard]] GeneratedEdges edges(Portion portion, Progress& progress) const {
    const std::size_t rows = std::size_t{side} * layers;
    GeneratedEdges made{side * side * layers, {}};
    for (std::size_t row = rows * portion.index / portion.count;
         row < rows * (portion.index + 1) / portion.count; ++row) {
      progress.advance(static_cast<double>(row) / static_cast<double>(rows));
      std::vector<Edge>& batch = made.batches.emplace_back();
      for (VertexId x = 0; x < side; ++x) {
        const auto v = static_cast<VertexId>(row * side + x);
        if (x + 1 < side) batch.push_back({v, v + 1});
        if (row % side + 1 < side) batch.push_back({v, v + side});
        if (row / side + 1 < layers) batch.push_back({v, v + side * side});
      }
    }
    return made;
  }

  [[nodiscard]] Graph graph(Progress& progress) const {
    std::vector<Vec3> points;
    for (VertexId z = 0; z < layers; ++z) {
      for (VertexId y = 0; y < side; ++y) {
        for (VertexId x = 0; x < side; ++x)
          points.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
      }
    }
    return make_embedded(std::move(points), edges({}, progress).batches);
  }
};

}  // namespace

GeneratedEdges grid2d_edges(const GeneratorSettings& settings, Portion portion,
                            Progress& progress) {
  return Lattice::square(settings).edges(portion, progress);
}

GeneratedEdges grid3d_edges(const GeneratorSettings& settings, Portion portion,
                            Progress& progress) {
  return Lattice::cube(settings).edges(portion, progress);
}

Graph make_grid2d(const GeneratorSettings& settings, Progress& progress) {
  return Lattice::square(settings).graph(progress);
}

Graph make_grid3d(const GeneratorSettings& settings, Progress& progress) {
  return Lattice::cube(settings).graph(progress);
}

}  // namespace wavecut
