#include "kernels/bfs/host_levels.hpp"

#include <algorithm>

namespace wavecut {

HostLevels::HostLevels(const Csr& out, const Csr& in, std::vector<Level> levels, Level level)
    : out_(out), in_(in), levels_(std::move(levels)), level_(level) {
  for (VertexId v = 0; v < levels_.size(); ++v) {
    if (levels_[v] == level_) frontier_.push_back(v);
  }
}

HostLevels::Step HostLevels::expand(Direction direction) {
  next_.clear();
  Step step{.examined = direction == Direction::kPush ? push() : pull()};
  frontier_.swap(next_);
  ++level_;
  step.vertices = static_cast<VertexId>(frontier_.size());
  for (const VertexId v : frontier_) {
    step.edges += out_.degree(v);
    __builtin_prefetch(out_.neighbours(v).data());
  }
  return step;
}

EdgeId HostLevels::push() {
  EdgeId examined = 0;
  for (const VertexId u : frontier_) {
    examined += out_.degree(u);
    for (const VertexId v : out_.neighbours(u)) {
      if (levels_[v] != kUnreached) continue;
      levels_[v] = level_ + 1;
      next_.push_back(v);
    }
  }
  return examined;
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
    next_.push_back(v);
  }
  return examined;
}

}  // namespace wavecut
