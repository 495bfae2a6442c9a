#include "kernels/multilevel/hierarchy.hpp"
#include "core/random.hpp"
#include "core/tasks.hpp"

#include <algorithm>
#include <optional>

namespace wavecut {
namespace {

constexpr std::uint64_t kFewestAPart = 3;

// More vertices give the first split more choice, but the host is slow. Even a small graph is
// merged a little, so that there is something to watch.
std::uint64_t most_to_split(std::uint64_t k, std::uint64_t vertices) {
  return std::min(std::max<std::uint64_t>(600, 10 * k), std::max(vertices / 3, 6 * k));
}

// Where merging removes few edges, as in a random graph, keeping every level would take memory and
// time in proportion to their number.
bool worth_keeping(const LevelGraph& coarse, const LevelGraph& kept) {
  const auto size = [](const LevelGraph& level) {
    return level.entries + 4.0 * level.vertex_count();
  };
  return size(coarse) <= 0.78 * size(kept) || coarse.vertex_count() <= kept.vertex_count() / 16 ||
         kept.entries < 1 << 16;
}

}  // namespace

Hierarchy::Hierarchy(LevelGraph finest, std::uint32_t seed) : seed_(seed) {
  levels_.push_back(std::move(finest));
}

bool Hierarchy::deepen(const Progress& progress) {
  std::optional<LevelGraph> passing;
  while (!exhausted_ && !(passing && worth_keeping(*passing, levels_.back()))) {
    progress.check();
    const LevelGraph& finer = passing ? *passing : levels_.back();
    LevelGraph coarse =
        contract(finer, match_vertices(finer, scramble(seed_, finer.vertex_count())));
    exhausted_ = coarse.vertex_count() > 0.97 * finer.vertex_count();
    if (exhausted_) break;
    if (passing) coarse.of_finer = gather(coarse.of_finer, passing->of_finer);
    passing = std::move(coarse);
  }
  if (passing) levels_.push_back(std::move(*passing));
  return passing.has_value();
}

std::size_t Hierarchy::reach(PartId k, const Progress& progress) {
  std::size_t level = 0;
  while (levels_[level].vertex_count() > most_to_split(k, levels_[0].vertex_count()) &&
         (level + 1 < levels_.size() || deepen(progress)) &&
         levels_[level + 1].vertex_count() >= kFewestAPart * k) {
    ++level;
  }
  return level;
}

std::size_t Hierarchy::shrink_to(VertexId vertices, const Progress& progress) {
  std::size_t level = 0;
  while (levels_[level].vertex_count() > vertices &&
         (level + 1 < levels_.size() || deepen(progress)))
    ++level;
  return level;
}

WeightedGraph download(const LevelGraph& level) {
  const std::vector<std::uint32_t> offsets = level.offsets.download();
  const std::vector<Weight> weights = level.edge_weights.download();
  std::vector<VertexId> targets(level.entries);
  level.device().download(targets.data(), level.targets, targets.size() * sizeof(VertexId));
  WeightedGraph graph{{offsets.begin(), offsets.end()}, {}, level.vertex_weights.download()};
  graph.weights.resize(level.vertex_count(), 1);
  graph.links.resize(targets.size());
  constexpr std::size_t kGrain = 1 << 16;
  run_ranges(targets.size(), kGrain, [&](std::size_t begin, std::size_t end) {
    for (std::size_t e = begin; e < end; ++e) graph.links[e] = {targets[e], weight_at(weights, e)};
  });
  return graph;
}

}  // namespace wavecut
