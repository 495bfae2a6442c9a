#include "core/graph/communities.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "core/order/order.hpp"
#include "core/random.hpp"

namespace wavecut {
namespace {

// A graph whose vertices are the communities found so far.
struct Quotient {
  const Csr* edges;
  std::vector<EdgeId> links;    // beside the targets; empty where each is one edge
  std::vector<EdgeId> volumes;  // the sum of each vertex's members' degrees

  [[nodiscard]] EdgeId link(EdgeId entry) const { return links.empty() ? 1 : links[entry]; }
};

// The edges from some vertices to each community.
struct LinkTally {
  std::vector<EdgeId> to;
  std::vector<VertexId> touched{};

  void add(const Quotient& graph, VertexId v, const std::vector<VertexId>& community) {
    for (EdgeId e = graph.edges->offsets[v]; e < graph.edges->offsets[v + 1]; ++e) {
      const VertexId c = community[graph.edges->targets[e]];
      if (to[c] == 0) touched.push_back(c);
      to[c] += graph.link(e);
    }
  }
  void clear() {
    for (const VertexId c : touched) to[c] = 0;
    touched.clear();
  }
};

// Each vertex joins the neighbours with whom modularity gains most. As in the Leiden method (Traag
// and others, 2019), only those beside a move are looked at again.
std::vector<VertexId> join_neighbours(const Quotient& graph, double total,
                                      const Progress& progress) {
  constexpr std::size_t kMostLooks = 6;  // for each vertex; later ones gain next to nothing
  const auto n = static_cast<VertexId>(graph.volumes.size());
  std::vector<VertexId> community(n);
  std::iota(community.begin(), community.end(), 0);
  std::deque<VertexId> queue(community.begin(), community.end());
  Random random(n);
  for (VertexId i = 1; i < n; ++i) std::swap(queue[i], queue[random.below(i + 1)]);
  std::vector<bool> queued(n, true);
  std::vector<EdgeId> volumes = graph.volumes;
  LinkTally tally{std::vector<EdgeId>(n)};
  for (std::size_t looks = 0; !queue.empty() && looks < kMostLooks * n; ++looks) {
    if (looks % 1024 == 0) progress.check();
    const VertexId v = queue.front();
    queue.pop_front();
    queued[v] = false;
    tally.add(graph, v, community);
    volumes[community[v]] -= graph.volumes[v];
    const double share = static_cast<double>(graph.volumes[v]) / total;
    const auto gain = [&](VertexId c) {
      return static_cast<double>(tally.to[c]) - share * static_cast<double>(volumes[c]);
    };
    VertexId best = community[v];
    for (const VertexId c : tally.touched) best = gain(c) > gain(best) ? c : best;
    tally.clear();
    volumes[best] += graph.volumes[v];
    if (std::exchange(community[v], best) == best) continue;
    for (const VertexId u : graph.edges->neighbours(v)) {
      if (community[u] == best || queued[u]) continue;
      queued[u] = true;
      queue.push_back(u);
    }
  }
  return community;
}

// Numbers them from 0 by falling size, and returns how many there are.
VertexId number_by_size(std::vector<VertexId>& community) {
  std::vector<VertexId> absent(community.size(), static_cast<VertexId>(community.size()));
  for (const VertexId c : community) --absent[c];
  const Permutation number = inverse(order_by(absent));
  for (VertexId& c : community) c = number[c];
  return std::ranges::max(community) + 1;
}

// The result refers to `edges`, which it fills.
Quotient merge_communities(const Quotient& graph, const std::vector<VertexId>& community,
                           VertexId count, Csr& edges) {
  Quotient merged{&edges, {}, std::vector<EdgeId>(count)};
  Csr rows;
  rows.offsets.assign(std::size_t{count} + 1, 0);
  LinkTally tally{std::vector<EdgeId>(count)};
  const Permutation members = order_by(community);
  auto member = members.begin();
  for (VertexId c = 0; c < count; ++c) {
    for (; member != members.end() && community[*member] == c; ++member) {
      tally.add(graph, *member, community);
      merged.volumes[c] += graph.volumes[*member];
    }
    for (const VertexId other : tally.touched) {
      if (other == c) continue;
      rows.targets.push_back(other);
      merged.links.push_back(tally.to[other]);
    }
    tally.clear();
    rows.offsets[c + 1] = rows.targets.size();
  }
  edges = std::move(rows);
  return merged;
}

}  // namespace

Communities find_communities(const Csr& edges, const Progress& progress) {
  const auto total = static_cast<double>(edges.entry_count());
  Communities found{std::vector<VertexId>(edges.vertex_count())};
  std::iota(found.of_vertex.begin(), found.of_vertex.end(), 0);
  if (total == 0) return found;
  Quotient graph{&edges, {}, {}};
  for (const VertexId v : found.of_vertex) graph.volumes.push_back(edges.degree(v));
  Csr coarse;
  for (std::size_t before = 0;
       std::exchange(before, graph.volumes.size()) != graph.volumes.size();) {
    std::vector<VertexId> joined = join_neighbours(graph, total, progress);
    const VertexId count = number_by_size(joined);
    for (VertexId& c : found.of_vertex) c = joined[c];
    graph = merge_communities(graph, joined, count, coarse);
  }
  number_by_size(found.of_vertex);
  found.modularity =
      1 - static_cast<double>(std::reduce(graph.links.begin(), graph.links.end())) / total;
  for (const EdgeId volume : graph.volumes)
    found.modularity -=
        (static_cast<double>(volume) / total) * (static_cast<double>(volume) / total);
  return found;
}

}  // namespace wavecut
