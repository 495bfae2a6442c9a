// When a search pushes from its frontier, and when the unvisited vertices pull instead.
#pragma once

#include <array>
#include <string_view>

#include "core/types.hpp"

namespace wavecut {

enum class Direction : std::uint8_t { kPush, kPull };
enum class Policy : std::uint8_t { kBeamer, kDensity, kPush, kPull };

// In the order of `Policy`, as the command line and JSON spell them.
inline constexpr std::array<std::string_view, 4> kPolicyNames{"beamer", "density", "push", "pull"};

constexpr std::string_view name_of(Direction direction) {
  return direction == Direction::kPush ? "push" : "pull";
}
constexpr std::string_view name_of(Policy policy) {
  return kPolicyNames[static_cast<std::size_t>(policy)];
}

struct Rule {
  Policy policy = Policy::kBeamer;
  double alpha = 15;
  double beta = 18;
  double density = 0.1;

  friend bool operator==(const Rule&, const Rule&) = default;
};

// What a rule may look at. None of it but `direction` depends on earlier choices.
struct Wavefront {
  VertexId graph_vertices;
  VertexId vertices;           // in the frontier
  VertexId previous_vertices;  // in the frontier before it
  Direction direction;         // of the level before
  EdgeId edges;                // leaving the frontier
  EdgeId unexplored_edges;     // leaving unvisited vertices

  // What stands before level 0, for `advance` to give the sources to.
  WAVECUT_HD static Wavefront start(VertexId graph_vertices, EdgeId graph_entries) {
    return {graph_vertices, 0, 0, Direction::kPush, 0, graph_entries};
  }

  WAVECUT_HD void advance(Direction taken, VertexId found_vertices, EdgeId found_edges) {
    direction = taken;
    previous_vertices = vertices;
    vertices = found_vertices;
    edges = found_edges;
    unexplored_edges -= found_edges;
  }
};

// Beamer's rule is that of Beamer, Asanović and Patterson, "Direction-Optimizing Breadth-First
// Search" (2012). Asking for growth keeps a mesh's last, shrinking levels from flickering.
WAVECUT_HD inline Direction choose_direction(const Rule& rule, const Wavefront& wave) {
  const auto vertices = static_cast<double>(wave.vertices);
  bool pull = rule.policy == Policy::kPull;
  if (rule.policy == Policy::kDensity) {
    pull = vertices > rule.density * wave.graph_vertices;
  } else if (rule.policy == Policy::kBeamer && wave.direction == Direction::kPush) {
    pull = wave.vertices > wave.previous_vertices && static_cast<double>(wave.edges) * rule.alpha >
                                                         static_cast<double>(wave.unexplored_edges);
  } else if (rule.policy == Policy::kBeamer) {
    pull = wave.vertices >= wave.previous_vertices || vertices * rule.beta > wave.graph_vertices;
  }
  return pull ? Direction::kPull : Direction::kPush;
}

}  // namespace wavecut
