#include "core/bfs/check.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::string level_words(Level level) {
  return level == kUnreached ? "unreached" : fmt::format("at level {}", level);
}

std::string why_level(const ResultCheck& check, const VertexIds& ids) {
  const VertexId v = check.first;
  const Level right = check.right.levels[v];
  const std::string is = "is " + level_words(check.given.levels[v]);
  if (right == 0) return is + ", but it is a source";
  if (right == kUnreached) return is + ", but no path leads to it from a source";
  if (check.given.levels[v] < right)
    return fmt::format("{}, but the shortest path to it has {}", is, counted(right, "edge"));
  return fmt::format("{}, but an edge leads to it from {} at level {}, so it belongs at level {}",
                     is, ids[check.right.parents[v]], right - 1, right);
}

std::string why_parent(const ResultCheck& check, const VertexIds& ids) {
  const VertexId v = check.first;
  const VertexId parent = check.given.parents[v];
  const Level level = check.right.levels[v];
  if (parent == kNoVertex) return fmt::format("is {}, but has no parent", level_words(level));
  std::string has =
      fmt::format("is {} and has {}", level_words(level),
                  parent == v ? "itself for its parent" : "the parent " + ids[parent]);
  if (level == kUnreached) return has;
  if (level == 0) return has + ", but a source is its own";
  if (check.right.levels[parent] != level - 1)
    return fmt::format("{}, which is {} and not at level {}", has,
                       level_words(check.right.levels[parent]), level - 1);
  return has + ", but no edge leads from there to it";
}

void compare_with_search(const Csr& followed, ResultCheck& check) {
  const std::vector<VertexId>& parents = check.given.parents;
  const VertexId n = followed.vertex_count();
  check.right = serial_bfs(followed, check.sources);
  const std::vector<Level>& levels = check.right.levels;
  std::vector<bool> has_parent(n, parents.empty());
  for (VertexId u = 0; u < n && !parents.empty(); ++u) {
    if (levels[u] == kUnreached) {
      has_parent[u] = parents[u] == kNoVertex;
      continue;
    }
    // Many programs give a source no parent.
    if (levels[u] == 0) has_parent[u] = parents[u] == u || parents[u] == kNoVertex;
    for (const VertexId v : followed.neighbours(u)) {
      if (parents[v] == u && levels[v] == levels[u] + 1) has_parent[v] = true;
    }
  }
  check.wrong.assign(n, Wrong::kNothing);
  for (VertexId v = 0; v < n; ++v) {
    if (check.given.levels[v] == levels[v] && has_parent[v]) continue;
    check.wrong[v] = check.given.levels[v] != levels[v] ? Wrong::kLevel : Wrong::kParent;
    if (check.wrong_count++ == 0 || check.parting_level(v) < check.parting_level(check.first))
      check.first = v;
  }
}

}  // namespace

ResultCheck check_result(const Graph& graph, bool ignore_direction, BfsTree given,
                         Sources sources) {
  ResultCheck check{std::move(sources), std::move(given), {}, {}};
  if (check.sources.empty()) {
    for (VertexId v = 0; v < graph.vertex_count(); ++v) {
      if (check.given.levels[v] == 0) check.sources.push_back(v);
    }
    if (check.sources.empty())
      throw Error(
          "no vertex is at level 0, so the search has no source; if its levels count from 1, "
          "subtract 1 from each");
    const auto touches_source = [&](VertexId v) {
      return std::ranges::any_of(graph.edges.neighbours(v),
                                 [&](VertexId u) { return check.given.levels[u] == 0; });
    };
    if (std::ranges::any_of(check.sources, touches_source)) {
      throw Error(
          "{} vertices are at level 0, and some are neighbours, as if their levels were never set; "
          "write -1 for unreached, or name the sources with --source",
          grouped(check.sources.size()));
    }
    if (check.sources.size() > 1) {
      check.assumptions.push_back(
          fmt::format("took all {} vertices at level 0 for sources; if 0 also stands for "
                      "unreached, write -1 for that",
                      grouped(check.sources.size())));
    }
  }
  check.ignore_direction = ignore_direction;
  compare_with_search(graph.forward(ignore_direction), check);
  if (check.valid()) return check;
  check.why = fmt::format("vertex {} {}", graph.ids[check.first],
                          check.wrong[check.first] == Wrong::kLevel ? why_level(check, graph.ids)
                                                                    : why_parent(check, graph.ids));
  if (!graph.directed()) return check;
  ResultCheck other{check.sources, check.given, {}, {}};
  compare_with_search(graph.forward(!ignore_direction), other);
  check.right_in_other_direction = other.valid();
  return check;
}

std::vector<std::string> ResultCheck::warnings() const {
  std::vector<std::string> all = assumptions;
  if (right_in_other_direction) {
    all.emplace_back(
        ignore_direction
            ? "it is right for a search that follows arcs only forwards"
            : "it is right for a search that follows arcs both ways, as --undirected does");
  }
  return all;
}

}  // namespace wavecut
