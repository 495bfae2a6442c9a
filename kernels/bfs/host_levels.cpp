#include "kernels/bfs/host_levels.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>

#include "core/threads.hpp"

namespace wavecut {

HostLevels::HostLevels(const Csr& out, const Csr& in, std::vector<Level> levels, Level level)
    : out_(out),
      in_(in),
      levels_(std::move(levels)),
      level_(level),
      visited_(levels_.size() / 64 + 1),
      next_(most_threads()) {
  for (VertexId v = 0; v < levels_.size(); ++v) {
    if (levels_[v] != kUnreached) mark_visited(v);
    if (levels_[v] == level_) frontier_.push_back(v);
  }
}

HostLevels::Step HostLevels::expand(Direction direction, EdgeId frontier_edges) {
  for (Piece& piece : next_) piece.found.clear();
  Step step{.examined = direction == Direction::kPush ? frontier_edges : pull()};
  if (direction == Direction::kPush) {
    step.edges = push(frontier_edges);
  } else {
    for (const VertexId v : next_[0].found) step.edges += out_.degree(v);
  }
  frontier_.clear();
  for (const Piece& piece : next_)
    frontier_.insert(frontier_.end(), piece.found.begin(), piece.found.end());
  step.vertices = static_cast<VertexId>(frontier_.size());
  ++level_;
  return step;
}

// Threads take equal shares in order, so each mostly gets back the rows that it has in its cache.
EdgeId HostLevels::push(EdgeId frontier_edges) {
  constexpr EdgeId kParallelEdges = 1024;  // below which waking the others costs more than it saves
  const bool shared = frontier_edges >= kParallelEdges && adapt_threads() > 1;
  if (!shared) return push_from(frontier_, next_[0].found, false);
  EdgeId edges = 0;
#pragma omp parallel reduction(+ : edges)
  {
    const std::size_t thread = omp_get_thread_num();
    const std::size_t threads = omp_get_num_threads();
    const std::size_t begin = frontier_.size() * thread / threads;
    const std::size_t end = frontier_.size() * (thread + 1) / threads;
    edges += push_from(std::span(frontier_).subspan(begin, end - begin), next_[thread].found, true);
  }
  return edges;
}

EdgeId HostLevels::push_from(std::span<const VertexId> share, std::vector<VertexId>& found,
                             bool shared) {
  for (const VertexId u : share) {
    for (const VertexId v : out_.neighbours(u)) {
      const std::atomic_ref word(visited_[v / 64]);
      const std::uint64_t bit = std::uint64_t{1} << v % 64;
      const std::uint64_t seen = word.load(std::memory_order_relaxed);
      if ((seen & bit) != 0) continue;
      if (!shared) word.store(seen | bit, std::memory_order_relaxed);
      if (shared && (word.fetch_or(bit, std::memory_order_relaxed) & bit) != 0) continue;
      __builtin_prefetch(&out_.offsets[v]);
      found.push_back(v);
    }
  }
  // Apart from that loop, because an atomic would wait for each of these cache misses in turn.
  EdgeId edges = 0;
  for (const VertexId v : found) {
    levels_[v] = level_ + 1;
    edges += out_.degree(v);
    __builtin_prefetch(out_.neighbours(v).data());
  }
  return edges;
}

EdgeId HostLevels::pull() {
  if (!unvisited_) {
    unvisited_.emplace();
    for (VertexId v = 0; v < levels_.size(); ++v) {
      if (levels_[v] == kUnreached && in_.degree(v) > 0) unvisited_->push_back(v);
    }
  }
  std::erase_if(*unvisited_, [&](VertexId v) { return levels_[v] != kUnreached; });
  EdgeId examined = 0;
  const auto in_frontier = [&](VertexId u) {
    ++examined;
    return levels_[u] == level_;
  };
  for (const VertexId v : *unvisited_) {
    if (std::ranges::none_of(in_.neighbours(v), in_frontier)) continue;
    levels_[v] = level_ + 1;
    mark_visited(v);
    next_[0].found.push_back(v);
  }
  return examined;
}

}  // namespace wavecut
