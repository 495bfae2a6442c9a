// Generated graphs, named as in "gen:kron:scale=20,seed=1".
#pragma once

#include <span>
#include <string_view>

#include "core/graph/graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

inline constexpr std::string_view kGeneratorPrefix = "gen:";

struct GeneratorSettings {
  VertexId vertices = 0;  // grids, meshes and Kronecker graphs come as close as their shape allows
  std::uint64_t seed = 1;
  std::uint32_t degree = 0;  // the mean, before loops and repeats are dropped
  std::uint32_t holes = 0;
};

// One of `count` that make up all of a graph's edges.
struct Portion {
  std::size_t index = 0;
  std::size_t count = 1;
};

// With loops and repeats.
struct GeneratedEdges {
  VertexId vertices;
  EdgeBatches batches;
};

struct Generator {
  std::string_view name;
  std::string_view title;
  Graph (*make)(const GeneratorSettings&, Progress&);
  GeneratorSettings defaults;  // `degree` and `holes` are settings only where these are not 0
  // Null if it can make only the whole graph.
  GeneratedEdges (*make_portion)(const GeneratorSettings&, Portion, Progress&) = nullptr;
};

std::span<const Generator> generators();

// The one that `spec` names, with the settings given there as its defaults.
Generator choose_generator(std::string_view spec);

// The same generator, with so much added to its seed.
std::string with_seed_added(std::string_view spec, std::uint64_t more);

// Vertices count from 1. The same text always gives the same graph.
Graph generate(std::string_view spec, Progress& progress);

}  // namespace wavecut
