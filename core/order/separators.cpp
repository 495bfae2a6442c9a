#include "core/order/separators.hpp"

#include <algorithm>

#include "core/order/elimination_tree.hpp"

namespace wavecut {
namespace {

// In postorder, and with one more root above all others.
struct Tree {
  std::vector<VertexId> sizes;
  std::vector<VertexId> heights;

  explicit Tree(const std::vector<VertexId>& parent)
      : sizes(parent.size() + 1, 1), heights(parent.size() + 1, 1) {
    for (VertexId row = 0; row < parent.size(); ++row) {
      sizes[parent[row]] += sizes[row];
      heights[parent[row]] = std::max(heights[parent[row]], heights[row] + 1);
    }
  }

  [[nodiscard]] std::vector<VertexId> children(VertexId row, VertexId least_size) const {
    std::vector<VertexId> found;
    for (VertexId end = row; end > row + 1 - sizes[row]; end -= sizes[end - 1]) {
      if (sizes[end - 1] >= least_size) found.push_back(end - 1);
    }
    return found;
  }
};

// Follows the tree down from `root` to its first fork. A twig on the way is no domain.
void split(const Tree& tree, std::size_t index, VertexId root, Dissection& dissection) {
  const Domain domain = dissection.domains[index];
  std::vector<VertexId> path;
  std::vector<VertexId> below{root};
  while (below.size() == 1) {
    if (below[0] < dissection.order.size()) path.push_back(below[0]);
    below = tree.children(below[0], std::max(domain.size / 16, 1U));
  }
  if (below.empty()) return;
  const auto length = static_cast<VertexId>(path.size());
  dissection.domains[index].separator = length;
  dissection.domains[index].split = true;
  for (const VertexId row : path) dissection.separates[dissection.order[row]] = true;
  std::ranges::reverse(below);
  for (const VertexId row : below) {
    const VertexId top = domain.top + length;
    const VertexId first = row + 1 - tree.sizes[row];
    for (VertexId i = first; i <= row; ++i)
      dissection.domain_of[dissection.order[i]] =
          static_cast<std::uint32_t>(dissection.domains.size());
    dissection.domains.push_back(
        {first, tree.sizes[row], top, top + tree.heights[row], domain.level + 1, index});
  }
}

}  // namespace

Dissection find_separators(const Csr& edges, const Permutation& order, const Progress& progress) {
  constexpr unsigned kMostLevels = 6;
  constexpr VertexId kLeastSplit = 7;
  const VertexId n = edges.vertex_count();
  Permutation rows = postorder(elimination_tree({edges, order, inverse(order)}, progress));
  for (VertexId& row : rows) row = order[row];
  const Tree tree(elimination_tree({edges, rows, inverse(rows)}, progress));
  Dissection dissection{std::move(rows),
                        {{0, n, 0, tree.heights[n] - 1, 0, 0}},
                        std::vector<std::uint32_t>(n),
                        std::vector<bool>(n)};
  for (std::size_t i = 0; i < dissection.domains.size(); ++i) {
    const Domain& domain = dissection.domains[i];
    if (domain.level < kMostLevels && domain.size >= kLeastSplit)
      split(tree, i, i == 0 ? n : domain.first_row + domain.size - 1, dissection);
  }
  return dissection;
}

}  // namespace wavecut
