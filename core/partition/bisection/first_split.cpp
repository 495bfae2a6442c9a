// Recursive bisection of a thinned copy, with several tries at each piece in parallel.
#include "core/partition/bisection/first_split.hpp"

#include <algorithm>
#include <utility>

#include "core/partition/bisection/multilevel_bisection.hpp"
#include "core/tasks.hpp"

namespace wavecut {
namespace {

// Priority sampling keeps the heavy edges, and the expected weight of every cut. It also sorts the
// rows, whose order on the device depends on timing.
WeightedGraph thinned(const WeightedGraph& graph) {
  constexpr WeightSum kMeanDegree = 24;
  const VertexId n = graph.vertex_count();
  WeightSum total = 0;
  for (const auto link : graph.links) total += link.weight;
  const auto least =
      static_cast<Weight>(graph.links.size() > kMeanDegree * n ? total / (kMeanDegree * n) : 0);
  WeightedGraph thin;
  for (VertexId v = 0; v < n; ++v) {
    for (const auto [to, weight] : graph.neighbours(v)) {
      if (weight >= least || scramble(std::min(v, to), std::max(v, to)) % least < weight)
        thin.links.push_back({to, std::max(weight, least)});
    }
    std::ranges::sort(std::span(thin.links).subspan(thin.offsets.back()), {},
                      &WeightedGraph::Link::to);
    thin.add_vertex(graph.weights[v]);
  }
  return thin;
}

}  // namespace

std::vector<PartId> first_split(const WeightedGraph& graph, const Quotas& quotas,
                                std::uint64_t seed, unsigned tries, const Progress& progress) {
  Recursion recursion(thinned(graph), quotas);
  for (const auto& pieces = recursion.pieces(); !pieces.empty();) {
    std::vector<Halves> found(pieces.size() * tries);
    run_tasks(found.size(), [&](std::size_t i) {
      progress.check();
      const Piece& piece = pieces[i / tries];
      Random random(seed + piece.parts, std::uint64_t{piece.first} * tries + i % tries);
      found[i] = bisect_by_levels(piece.graph, piece.left_target, random);
    });
    std::vector<Sides> sides;
    for (auto first = found.begin(); first != found.end(); first += tries) {
      sides.push_back(
          std::move(std::ranges::min_element(first, first + tries, {}, &Halves::merit)->sides));
    }
    recursion.split(std::move(sides));
  }
  return recursion.parts();
}

}  // namespace wavecut
