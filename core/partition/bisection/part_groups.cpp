#include "core/partition/bisection/part_groups.hpp"

#include <numeric>
#include <utility>

#include "core/partition/bisection/first_split.hpp"
#include "core/random.hpp"
#include "core/tasks.hpp"

namespace wavecut {

PartGroups::PartGroups(const Quotas& parts) : parts_(parts), groups_{{}, {}, {0}} {
  constexpr PartId kPartsAGroup = 4;
  const PartId k = parts.part_count();
  // No group spans two nodes, unless each part is a node.
  const bool nodes = parts.node_starts.size() > 2 && parts.node_starts.size() <= k;
  for (const PartId end : nodes ? parts.node_starts : std::vector<PartId>{k}) {
    const PartId first = starts_.back();
    const std::size_t count = ceil_div(end - first, kPartsAGroup);
    for (std::size_t i = 1; i <= count; ++i)
      starts_.push_back(first + static_cast<PartId>((end - first) * i / count));
    if (count > 0) groups_.node_starts.push_back(static_cast<PartId>(starts_.size() - 1));
  }
  for (PartId group = 0; group + 1 < starts_.size(); ++group) {
    const Quotas within = quotas_within(group);
    const double target = std::reduce(within.targets.begin(), within.targets.end());
    const auto limit = static_cast<double>(std::reduce(within.limits.begin(), within.limits.end()));
    groups_.targets.push_back(target);
    // Half of the room is left for its parts.
    groups_.limits.push_back(static_cast<WeightSum>(std::ceil(std::midpoint(target, limit))));
  }
}

Quotas PartGroups::quotas_within(PartId group) const {
  const auto slice = [&](const auto& values) {
    return std::vector(values.begin() + starts_[group], values.begin() + starts_[group + 1]);
  };
  return {slice(parts_.targets), slice(parts_.limits), {0, size_of(group)}};
}

// Gives each group a vertex for each of its parts, and returns the groups' sizes.
std::vector<VertexId> PartGroups::fill_short_groups(std::vector<PartId>& groups) const {
  std::vector<VertexId> sizes(groups_.part_count());
  for (const PartId group : groups) ++sizes[group];
  PartId needy = 0;
  for (PartId& group : groups) {
    while (needy < sizes.size() && sizes[needy] >= size_of(needy)) ++needy;
    if (needy == sizes.size()) break;
    if (sizes[group] <= size_of(group)) continue;
    --sizes[std::exchange(group, needy)];
    ++sizes[needy];
  }
  return sizes;
}

std::vector<PartId> PartGroups::split(const WeightedGraph& graph, std::vector<PartId> groups,
                                      std::uint64_t seed, unsigned tries,
                                      const Progress& progress) const {
  std::vector<VertexId> firsts = fill_short_groups(groups);
  firsts.push_back(0);
  std::exclusive_scan(firsts.begin(), firsts.end(), firsts.begin(), VertexId{0});
  std::vector<VertexId> members(groups.size());
  std::vector<VertexId> places(groups.size());
  std::vector<VertexId> next = firsts;
  for (VertexId v = 0; v < groups.size(); ++v) members[places[v] = next[groups[v]]++] = v;

  std::vector<PartId> parts(groups.size());
  run_tasks(groups_.part_count(), [&](PartId group) {
    const VertexId first = firsts[group];
    const std::span own(members.data() + first, firsts[group + 1] - first);
    WeightedGraph piece;
    for (const VertexId v : own) {
      for (const auto [to, weight] : graph.neighbours(v)) {
        if (groups[to] == group) piece.links.push_back({places[to] - first, weight});
      }
      piece.add_vertex(graph.weights[v]);
    }
    const std::vector<PartId> within =
        first_split(piece, quotas_within(group), Random(seed, group).next(), tries, progress);
    for (VertexId i = 0; i < own.size(); ++i) parts[own[i]] = starts_[group] + within[i];
  });
  return parts;
}

}  // namespace wavecut
