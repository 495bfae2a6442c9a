#include "core/partition/exact/minimum_cut.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace wavecut {
namespace {

// `kway::FlowNetwork` looks for balanced cuts, and has only 32 bits for an arc.
class ResidualGraph {
 public:
  explicit ResidualGraph(const WeightedGraph& graph)
      : is_sink(graph.vertex_count()),
        rows_(graph.vertex_count()),
        came_by_(graph.vertex_count(), kUnseen) {
    for (VertexId v = 0; v < graph.vertex_count(); ++v) {
      for (const auto [u, weight] : graph.neighbours(v)) {
        if (u < v) continue;
        for (const auto& [from, to] : {std::pair(v, u), std::pair(u, v)}) {
          rows_[from].push_back(arcs_.size());
          arcs_.push_back({to, weight});
        }
      }
    }
  }

  // Sends flow from `sources` to the sinks until there is `enough`. If there is less, `reached` is
  // the sources' side of a minimum cut.
  WeightSum send(const std::vector<VertexId>& sources, WeightSum enough, const Progress& progress) {
    WeightSum sent = 0;
    while (sent < enough) {
      progress.check();
      const VertexId end = find_path(sources);
      if (end == kNoVertex) break;
      WeightSum most = enough - sent;
      for (VertexId v = end; came_by_[v] != kStart; v = arcs_[came_by_[v] ^ 1].to)
        most = std::min(most, arcs_[came_by_[v]].room);
      for (VertexId v = end; came_by_[v] != kStart; v = arcs_[came_by_[v] ^ 1].to) {
        arcs_[came_by_[v]].room -= most;
        arcs_[came_by_[v] ^ 1].room += most;
      }
      sent += most;
    }
    return sent;
  }

  std::vector<bool> is_sink;
  std::vector<VertexId> reached;

 private:
  static constexpr EdgeId kUnseen = ~EdgeId{0};
  static constexpr EdgeId kStart = kUnseen - 1;

  // Arcs 2i and 2i + 1 are each other's reverse.
  struct Arc {
    VertexId to;
    WeightSum room;
  };

  // Returns the nearest sink, or `kNoVertex`.
  VertexId find_path(const std::vector<VertexId>& sources) {
    for (const VertexId v : std::exchange(reached, sources)) came_by_[v] = kUnseen;
    for (const VertexId v : sources) came_by_[v] = kStart;
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const EdgeId arc : rows_[reached[i]]) {
        const auto [u, room] = arcs_[arc];
        if (room == 0 || came_by_[u] != kUnseen) continue;
        came_by_[u] = arc;
        reached.push_back(u);
        if (is_sink[u]) return u;
      }
    }
    return kNoVertex;
  }

  std::vector<std::vector<EdgeId>> rows_;
  std::vector<Arc> arcs_;
  std::vector<EdgeId> came_by_;
};

}  // namespace

// Without sources, each vertex in turn is one, and then joins the sinks (after Hao and Orlin,
// 1994). The flow so far can stay, since it only runs among sinks, and later paths are short.
MinimumCut find_minimum_cut(const WeightedGraph& graph, std::span<const PartId> fixed,
                            Progress& progress) {
  const VertexId n = graph.vertex_count();
  const PartId sinks_part =
      std::ranges::count(fixed, 0) == 0 && std::ranges::count(fixed, 1) > 0 ? 1 : 0;
  ResidualGraph residual(graph);
  std::vector<VertexId> sources;
  for (VertexId v = 0; v < fixed.size(); ++v) {
    residual.is_sink[v] = fixed[v] == sinks_part;
    if (fixed[v] == 1 - sinks_part) sources.push_back(v);
  }
  if (std::ranges::count(residual.is_sink, true) == 0) residual.is_sink[0] = true;
  WeightSum least = ~WeightSum{0};
  std::vector<VertexId> side;
  const auto try_from = [&](const std::vector<VertexId>& from) {
    if (const WeightSum flow = residual.send(from, least, progress); flow < least)
      std::tie(least, side) = std::pair(flow, residual.reached);
  };
  if (!sources.empty()) try_from(sources);
  for (VertexId v = 0; v < n && sources.empty(); ++v) {
    progress.advance(static_cast<double>(v) / n);
    if (!residual.is_sink[v]) try_from({v});
    residual.is_sink[v] = true;
  }
  if (side.empty()) throw Error("all vertices are fixed in one part, so there is no cut");
  MinimumCut cut{std::vector(n, sinks_part), least};
  for (const VertexId v : side) cut.parts[v] = 1 - sinks_part;
  return cut;
}

}  // namespace wavecut
