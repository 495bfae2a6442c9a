#include "core/partition/runs/rank_run.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {

RankStep& RankStep::operator+=(const RankStep& other) {
  work += other.work;
  messages += other.messages;
  updates += other.updates;
  bytes += other.bytes;
  compute_ms += other.compute_ms;
  overlap_ms += other.overlap_ms;
  send_ms += other.send_ms;
  wait_ms += other.wait_ms;
  return *this;
}

std::array<RankStep::Span, 4> RankStep::spans() const {
  const double early_ms = std::min(overlap_ms, compute_ms);
  return {{{Activity::kSend, send_ms},
           {Activity::kCompute, early_ms},
           {Activity::kWait, wait_ms},
           {Activity::kCompute, compute_ms - early_ms}}};
}

RankStep RankLog::total() const {
  RankStep sum;
  for (const RankStep& step : steps) sum += step;
  return sum;
}

std::span<const Message> RankRun::messages_on(std::size_t step) const {
  const auto level = static_cast<Level>(workload == Workload::kSearch ? step : 0);
  return std::ranges::equal_range(messages, level, {}, &Message::level);
}

PartId RankRun::busiest_rank() const {
  std::vector<double> waits(ranks.size());
  std::ranges::transform(ranks, waits.begin(),
                         [](const RankLog& rank) { return rank.total().wait_ms; });
  return static_cast<PartId>(std::ranges::min_element(waits) - waits.begin());
}

void check_run_is_of(const RankRun& run, const Graph& graph, std::span<const PartId> parts) {
  if (!run.is_of(graph)) {
    throw Error("the run was of {} and {}, but {} has {} and {}",
                counted(run.vertices, "vertex", "vertices"), counted(run.edges, "edge"), graph.name,
                grouped(graph.vertex_count()), grouped(graph.edge_count()));
  }
  std::vector<std::uint64_t> ghosts(run.rank_count());
  std::vector<VertexId> last_counted(run.rank_count(), kNoVertex);
  std::uint64_t arc_hash = 0;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    for (const VertexId u : graph.forward().neighbours(v)) arc_hash += hash_of_arc(v, u);
    for (const VertexId u : graph.edges.neighbours(v)) {
      if (parts[u] != parts[v] && std::exchange(last_counted[parts[u]], v) != v) ++ghosts[parts[u]];
    }
  }
  if (arc_hash != run.arc_hash)
    throw Error("the run was not of {} as it is now: it had other edges", graph.name);
  if (!std::ranges::equal(ghosts, run.ranks, {}, {}, &RankLog::ghosts))
    throw Error("its parts are not those of the run, whose ranks had other ghosts");
}

}  // namespace wavecut
