// The families of graph behind `generate`.
#pragma once

#include "core/generators/generate.hpp"

namespace wavecut {

Graph make_grid2d(const GeneratorSettings& settings, Progress& progress);
Graph make_grid3d(const GeneratorSettings& settings, Progress& progress);
Graph make_mesh(const GeneratorSettings& settings, Progress& progress);
Graph make_geometric(const GeneratorSettings& settings, Progress& progress);
Graph make_road(const GeneratorSettings& settings, Progress& progress);
Graph make_kronecker(const GeneratorSettings& settings, Progress& progress);
Graph make_uniform(const GeneratorSettings& settings, Progress& progress);

GeneratedEdges grid2d_edges(const GeneratorSettings& settings, Portion portion, Progress& progress);
GeneratedEdges grid3d_edges(const GeneratorSettings& settings, Portion portion, Progress& progress);
GeneratedEdges kronecker_edges(const GeneratorSettings& settings, Portion portion,
                               Progress& progress);
GeneratedEdges uniform_edges(const GeneratorSettings& settings, Portion portion,
                             Progress& progress);

// An undirected graph on the given points.
Graph make_embedded(std::vector<Vec3> points, const EdgeBatches& edges);

}  // namespace wavecut
