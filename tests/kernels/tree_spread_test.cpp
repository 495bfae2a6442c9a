#include "kernels/draw/tree_spread.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

struct Forest {
  std::vector<Level> levels;
  std::vector<VertexId> parents;
};

// A vertex hangs from one of the `choice` before it, so a small choice makes a deep tree.
Forest random_forest(VertexId n, VertexId sources, VertexId choice, Random& random) {
  Forest forest{std::vector<Level>(n, 0), std::vector<VertexId>(n, kNoVertex)};
  for (VertexId v = sources; v < n; ++v) {
    forest.parents[v] = v - 1 - static_cast<VertexId>(random.below(std::min(v, choice)));
    forest.levels[v] = forest.levels[forest.parents[v]] + 1;
  }
  return forest;
}

// The first leaf of each subtree and the one past its last, numbered by a depth-first walk.
using LeafRanges = std::vector<std::pair<int, int>>;
void number_leaves(const Forest& forest, VertexId parent, int& next, LeafRanges& ranges) {
  for (VertexId v = 0; v < forest.parents.size(); ++v) {
    if (forest.parents[v] != parent) continue;
    const int first = next;
    number_leaves(forest, v, next, ranges);
    next = std::max(next, first + 1);
    ranges[v] = {first, next};
  }
}

class TreeSpreading : public OnBackend {
 protected:
  TreeSpread spread_of(const Forest& forest, std::size_t level_count) {
    return spread_tree({{device(), forest.levels}, {device(), forest.parents}}, level_count);
  }
};

TEST_P(TreeSpreading, AgreesWithADepthFirstWalkAtEveryDepth) {
  Random random(1);
  for (VertexId n = 1; n <= 70; ++n) {
    for (const VertexId choice : {1, 3, 70}) {
      const Forest forest = random_forest(n, 1 + n % 3, choice, random);
      LeafRanges ranges(n);
      int leaves = 0;
      number_leaves(forest, kNoVertex, leaves, ranges);
      const TreeSpread spread = spread_of(forest, std::ranges::max(forest.levels) + 1);
      const std::vector<float> middle = spread.middle.download();
      const std::vector<float> width = spread.width.download();
      for (VertexId v = 0; v < n; ++v) {
        const auto [first, end] = ranges[v];
        ASSERT_NEAR(middle[v], (first + end) / 2.0 / leaves, 1e-6) << n << ", " << choice;
        ASSERT_NEAR(width[v], 1.0 * (end - first) / leaves, 1e-6) << n << ", " << choice;
      }
    }
  }
}

TEST_P(TreeSpreading, GivesTheUnreachedARingOfTheirOwn) {
  const Forest forest{{kUnreached, 0, 1, kUnreached}, {kNoVertex, kNoVertex, 1, kNoVertex}};
  EXPECT_EQ(spread_of(forest, 2).middle.download(), (std::vector{0.25F, 0.5F, 0.5F, 0.75F}));
}

ON_BOTH_BACKENDS(TreeSpreading);

}  // namespace
}  // namespace wavecut::test
