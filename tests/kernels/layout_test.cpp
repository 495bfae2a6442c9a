#include "kernels/layout/layout.hpp"

#include <algorithm>

#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

class Layout : public OnBackend {
 protected:
  std::vector<Vec2> positions_of(const Graph& graph) {
    Progress progress;
    return lay_out(graph, {device(), graph}, find_components(graph.edges), progress).download();
  }
};

TEST_P(Layout, RecoversAGridFromItsEdgesAlone) {
  Graph grid = load("gen:grid2d:n=2500");
  const std::vector<Vec3> truth = std::exchange(grid.coordinates, {});
  const std::vector<Vec2> found = positions_of(grid);
  // The cosine between true and drawn distances, which no rotation or scale changes.
  double products = 0;
  double true_squares = 0;
  double drawn_squares = 0;
  for (std::size_t u = 0; u < truth.size(); ++u) {
    const std::size_t v = u * 977 % truth.size();
    const double real = length({truth[u].x - truth[v].x, truth[u].y - truth[v].y});
    const double drawn = length(found[u] - found[v]);
    products += real * drawn;
    true_squares += real * real;
    drawn_squares += drawn * drawn;
  }
  EXPECT_GT(products / std::sqrt(true_squares * drawn_squares), 0.99);
  EXPECT_TRUE(found == positions_of(grid));
}

TEST_P(Layout, IsFiniteAndKeepsOthersOutOfTheLargestComponent) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 150, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected);
    const std::vector<VertexId> component = find_components(graph.edges).of_vertex;
    const std::vector<Vec2> at = positions_of(graph);
    Box box{{1e9F, 1e9F}, {-1e9F, -1e9F}};
    for (std::size_t v = 0; v < at.size(); ++v) {
      ASSERT_TRUE(std::isfinite(at[v].x) && std::isfinite(at[v].y));
      if (component[v] != 0) continue;
      box = {{std::min(box.low.x, at[v].x), std::min(box.low.y, at[v].y)},
             {std::max(box.high.x, at[v].x), std::max(box.high.y, at[v].y)}};
    }
    for (std::size_t v = 0; v < at.size(); ++v) {
      const bool inside = at[v].x >= box.low.x && at[v].x <= box.high.x && at[v].y >= box.low.y &&
                          at[v].y <= box.high.y;
      ASSERT_EQ(inside, component[v] == 0);
    }
  });
}

TEST_P(Layout, PartsTheLeavesOfAStar) {
  std::vector<Vec2> at = positions_of(star_graph(200));
  std::ranges::sort(at, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
  EXPECT_EQ(std::ranges::adjacent_find(at), at.end());
}

ON_BOTH_BACKENDS(Layout);

}  // namespace
}  // namespace wavecut::test
