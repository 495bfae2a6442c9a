#include "kernels/bfs/part_search.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

SearchGraph arrange_part(Device& device, const Csr& out, const Csr* in, bool alone) {
  if (out.entry_count() > SearchGraph::kMaxEntries) {
    throw Error("a rank takes at most {} arcs, and this one has {}; use more ranks",
                grouped(SearchGraph::kMaxEntries), grouped(out.entry_count()));
  }
  const DeviceCsr arriving(device, in != nullptr ? *in : out);
  // In the given order, ghosts join in sequence and lie past all that pull visits, and watched
  // vertices keep their numbers.
  const VertexOrder order = alone ? choose_order(arriving) : VertexOrder::kFile;
  if (in == nullptr) return arrange_for_search(arriving, nullptr, order, {});
  return arrange_for_search({device, out}, &arriving, order, {});
}

}  // namespace

PartSearch::PartSearch(Device& device, Csr in, bool symmetric, std::span<const VertexId> watched,
                       Parents parents)
    : out_(symmetric ? std::exchange(in, {}) : transpose(in, in.vertex_count())),
      graph_(arrange_part(device, out_, symmetric ? nullptr : &in, watched.empty())),
      traversal_(make_tuned_traversal(graph_, parents)),
      watched_(device, watched) {
  if (watched.empty()) return;
  watched_bits_.resize(ceil_div<std::size_t>(watched.size(), 32));
  pinned_ = device.pin(std::as_bytes(std::span(watched_bits_)));
}

void PartSearch::reset(std::span<const VertexId> sources) {
  traversal_->reset({});
  has_frontier_ = false;
  late_ghosts_.clear();
  late_arcs_.clear();
  join(0, sources);
  graph_.device().synchronize();
}

void PartSearch::join(Level level, std::span<const VertexId> vertices) {
  traversal_->join(level, vertices);
  has_frontier_ |= !vertices.empty();
}

PartSearch::Found PartSearch::expand(Direction direction) {
  if (!has_frontier_) return {};
  BfsRun run;
  const Policy policy = direction == Direction::kPull ? Policy::kPull : Policy::kPush;
  has_frontier_ = traversal_->advance({{policy}}, 1, run, nullptr);
  const Wavefront left = traversal_->frontier();
  return {left.vertices, left.edges, run.edges_examined()};
}

PartSearch::Found PartSearch::push_late(Level level, std::span<const VertexId> ghosts) {
  if (ghosts.empty()) return {};

  std::vector<Edge> arcs =
      arcs_to_unreached(graph_, traversal_->levels(), {graph_.device(), ghosts}).download();
  std::ranges::sort(arcs, {}, &Edge::head);
  arcs.erase(std::ranges::unique(arcs, {}, &Edge::head).begin(), arcs.end());
  late_arcs_.insert(late_arcs_.end(), arcs.begin(), arcs.end());
  std::vector<VertexId> reached(arcs.size());
  std::ranges::transform(arcs, reached.begin(), &Edge::head);
  join(level + 1, reached);
  Found found{static_cast<VertexId>(reached.size())};
  for (const VertexId v : reached) found.edges += out_.degree(v);
  for (const VertexId ghost : ghosts) {
    found.examined += out_.degree(ghost);
    late_ghosts_.emplace_back(ghost, level);
  }
  return found;
}

std::span<const std::uint32_t> PartSearch::watched_on(Level level) {
  if (watched_bits_.empty()) return {};
  const DeviceArray<std::uint32_t> bits = bits_on_level(traversal_->levels(), watched_, level);
  graph_.device().download(watched_bits_.data(), bits.data(), bits.size() * sizeof(std::uint32_t));
  return watched_bits_;
}

void PartSearch::read_tree(std::size_t count, BfsTree& tree) const {
  const Level* levels = traversal_->levels().data();
  const VertexId* parents = traversal_->parents();
  DeviceTree renumbered;
  if (graph_.order != VertexOrder::kFile) {
    renumbered = finds_parents() ? tree_by_vertex(graph_, traversal_->levels(), parents)
                                 : DeviceTree{levels_by_vertex(graph_, traversal_->levels()), {}};
    levels = renumbered.levels.data();
    parents = renumbered.parents.data();
  }
  if (count == 0) return;
  tree.levels.resize(count);
  graph_.device().download(tree.levels.data(), levels, count * sizeof(Level));
  for (const auto& [ghost, level] : late_ghosts_) {
    if (ghost < count) tree.levels[ghost] = level;
  }
  if (!finds_parents()) return;
  tree.parents.resize(count);
  graph_.device().download(tree.parents.data(), parents, count * sizeof(VertexId));
  for (std::size_t v = 0; v < count; ++v)
    tree.parents[v] = tree.levels[v] == kUnreached ? kNoVertex : tree.parents[v];
  for (const auto [tail, head] : late_arcs_) tree.parents[head] = tail;
}

}  // namespace wavecut
