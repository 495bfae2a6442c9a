#include "kernels/draw/tree_spread.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Each vertex's parent. The sources hang from a root n, and the unreached from n + 1.
DeviceArray<VertexId> rooted_parents(const DeviceTree& tree) {
  const auto n = static_cast<VertexId>(tree.levels.size());
  auto rooted = DeviceArray<VertexId>::filled(tree.device(), n + 2, 0xFF);
  const Level* level = tree.levels.data();
  const VertexId* parent = tree.parents.data();
  VertexId* above = rooted.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    above[v] = level[v] == 0 ? n : (level[v] == kUnreached ? n + 1 : parent[v]);
  });
  return rooted;
}

enum class Toward : std::uint8_t { kRoots, kLeaves };

// Adds to each value those of all its descendants, or of all its ancestors. A round doubles the
// reach, since a launch for each level would take seconds on a long path.
void accumulate_along(const DeviceArray<VertexId>& parents, std::size_t depth, Toward toward,
                      DeviceArray<VertexId>& values) {
  DeviceArray<VertexId> ancestors = parents.clone();
  DeviceArray<VertexId> farther(parents.device(), parents.size());
  for (std::size_t reach = 1; reach <= depth; reach *= 2) {
    const DeviceArray<VertexId> so_far = values.clone();
    const VertexId* old = so_far.data();
    const VertexId* up = ancestors.data();
    VertexId* next_up = farther.data();
    VertexId* sum = values.data();
    for_each(parents.size(), [=] WAVECUT_HD(std::size_t v) {
      next_up[v] = up[v] == kNoVertex ? kNoVertex : up[up[v]];
      if (up[v] == kNoVertex) return;
      if (toward == Toward::kLeaves) {
        sum[v] += old[up[v]];
      } else if (old[v] != 0) {
        atomic_add(sum[up[v]], old[v]);
      }
    });
    std::swap(ancestors, farther);
  }
}

DeviceArray<VertexId> count_leaves(const DeviceArray<VertexId>& parents, std::size_t depth) {
  DeviceArray<VertexId> counts(parents.device(), parents.size());
  const VertexId* above = parents.data();
  VertexId* leaves = counts.data();
  for_each(parents.size(), [=] WAVECUT_HD(std::size_t v) { leaves[v] = 1; });
  for_each(parents.size() - 2, [=] WAVECUT_HD(std::size_t v) { racy_store(leaves[above[v]], 0); });
  accumulate_along(parents, depth, Toward::kRoots, counts);
  return counts;
}

// The leaves under each vertex's elder siblings.
DeviceArray<VertexId> leaves_of_elders(const DeviceArray<VertexId>& parents,
                                       const DeviceArray<VertexId>& leaf_counts) {
  Device& device = parents.device();
  const std::size_t n = parents.size() - 2;
  DeviceArray<std::uint64_t> by_parent(device, n);
  DeviceArray<VertexId> sums(device, n);
  DeviceArray<VertexId> family_starts(device, n + 2);
  auto counts = DeviceArray<VertexId>::filled(device, n + 2, 0);
  const VertexId* above = parents.data();
  const VertexId* leaves = leaf_counts.data();
  std::uint64_t* siblings = by_parent.data();
  VertexId* before = sums.data();
  VertexId* eldest = family_starts.data();
  VertexId* count = counts.data();
  for_each(
      n, [=] WAVECUT_HD(std::size_t v) { siblings[v] = pack(above[v], static_cast<VertexId>(v)); });
  WAVECUT_BACKEND::sort_keys(by_parent);
  // Sums may wrap, but their differences within a family do not.
  for_each(n, [=] WAVECUT_HD(std::size_t i) { before[i] = leaves[low_half(siblings[i])]; });
  WAVECUT_BACKEND::scan32(sums);
  for_each(n, [=] WAVECUT_HD(std::size_t i) {
    if (i == 0 || high_half(siblings[i]) != high_half(siblings[i - 1]))
      eldest[high_half(siblings[i])] = before[i];
  });
  for_each(n, [=] WAVECUT_HD(std::size_t i) {
    count[low_half(siblings[i])] = before[i] - eldest[high_half(siblings[i])];
  });
  return counts;
}

}  // namespace

TreeSpread spread_tree(const DeviceTree& tree, std::size_t level_count) {
  const DeviceArray<VertexId> parents = rooted_parents(tree);
  const DeviceArray<VertexId> leaf_counts = count_leaves(parents, level_count);
  DeviceArray<VertexId> first_leaves = leaves_of_elders(parents, leaf_counts);
  accumulate_along(parents, level_count, Toward::kLeaves, first_leaves);

  const std::size_t n = tree.levels.size();
  TreeSpread spread{{parents.device(), n}, {parents.device(), n}};
  const Level* level = tree.levels.data();
  const VertexId* leaves = leaf_counts.data();
  const VertexId* first_leaf = first_leaves.data();
  float* middle = spread.middle.data();
  float* width = spread.width.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const auto all = static_cast<double>(leaves[level[v] == kUnreached ? n + 1 : n]);
    middle[v] = static_cast<float>((first_leaf[v] + leaves[v] / 2.0) / all);
    width[v] = static_cast<float>(leaves[v] / all);
  });
  return spread;
}

}  // namespace wavecut::WAVECUT_BACKEND
