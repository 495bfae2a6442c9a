#include "core/graph/communities.hpp"

#include "core/graph/cores.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

// By the definition, over all pairs.
double modularity_of(const Csr& edges, const std::vector<VertexId>& community) {
  const auto total = static_cast<double>(edges.entry_count());
  double sum = 0;
  for (VertexId u = 0; u < edges.vertex_count(); ++u) {
    for (VertexId v = 0; v < edges.vertex_count(); ++v) {
      if (community[u] != community[v]) continue;
      sum += static_cast<double>(std::ranges::count(edges.neighbours(u), v)) -
             edges.degree(u) / total * edges.degree(v);
    }
  }
  return sum / total;
}

TEST(Communities, AreTheCliquesOfARing) {
  std::vector<Edge> edges;
  for (VertexId v = 0; v < 48; ++v) {
    for (VertexId u = v / 8 * 8; u < v; ++u) edges.push_back({u, v});
    if (v % 8 == 0) edges.push_back({v, (v + 9) % 48});
  }
  const Communities found = find_communities(graph_of(48, edges).edges, {});
  for (VertexId u = 0; u < 48; ++u)
    for (VertexId v = 0; v < 48; ++v)
      ASSERT_EQ(found.of_vertex[u] == found.of_vertex[v], u / 8 == v / 8);
  EXPECT_TRUE(found.distinct());
  EXPECT_FALSE(find_communities(load("gen:kron:scale=10").edges, {}).distinct());
}

TEST(Communities, HaveTheModularityThatTheyStateAndFallInSize) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 80, EdgeKind::kUndirected);
    const Communities found = find_communities(graph.edges, {});
    if (graph.edge_count() > 0) {
      EXPECT_NEAR(found.modularity, modularity_of(graph.edges, found.of_vertex), 1e-9);
    }
    std::vector<VertexId> sizes(graph.vertex_count());
    for (const VertexId community : found.of_vertex) ++sizes.at(community);
    EXPECT_TRUE(std::ranges::is_sorted(sizes, std::greater{}));
  });
}

TEST(Cores, AreWhatPeelingLeaves) {
  for_random_seeds([](std::uint64_t seed) {
    const Csr edges = random_graph(seed, 60, EdgeKind::kUndirected).edges;
    std::vector<VertexId> expected(edges.vertex_count());
    std::vector<bool> left(expected.size(), true);
    for (VertexId k = 1; std::ranges::count(left, true) > 0; ++k) {
      for (std::size_t round = 0; round < left.size(); ++round) {
        for (VertexId v = 0; v < left.size(); ++v)
          if (std::ranges::count_if(edges.neighbours(v), [&](VertexId u) { return left[u]; }) < k)
            left[v] = false;
      }
      for (VertexId v = 0; v < left.size(); ++v) expected[v] += left[v] ? 1 : 0;
    }
    EXPECT_EQ(core_numbers(edges, {}), expected);
  });
}

}  // namespace
}  // namespace wavecut::test
