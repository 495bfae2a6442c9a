// Where somebody else's result parts from a breadth-first search, and why.
#pragma once

#include "core/bfs/run.hpp"
#include "core/bfs/validate.hpp"

namespace wavecut {

enum class Wrong : std::uint8_t { kNothing, kLevel, kParent };

struct ResultCheck {
  Sources sources;
  BfsTree given;  // without parents, if it had none
  BfsTree right;
  std::vector<Wrong> wrong;
  VertexId wrong_count = 0;
  bool ignore_direction = false;
  // Of the wrong vertices, the one that is nearest to a source in either search. Later ones may
  // only follow from it.
  VertexId first = kNoVertex;
  std::string why{};                       // in a sentence that names it
  std::vector<std::string> assumptions{};  // about the result's file
  bool right_in_other_direction = false;

  [[nodiscard]] std::vector<std::string> warnings() const;

  [[nodiscard]] bool valid() const { return wrong_count == 0; }
  // On which a wrong vertex first shows.
  [[nodiscard]] Level parting_level(VertexId v) const {
    return std::min(given.levels[v], right.levels[v]);
  }
};

// By Graph500's rules, which any parent one level up satisfies. Without `sources`, they are the
// vertices at level 0.
ResultCheck check_result(const Graph& graph, bool ignore_direction, BfsTree given, Sources sources);

}  // namespace wavecut
