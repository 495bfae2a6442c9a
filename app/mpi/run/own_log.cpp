#include "app/mpi/run/own_log.hpp"

#include <sys/resource.h>

#include "app/mpi/graph/halo.hpp"
#include "app/mpi/run/step_clock.hpp"

namespace wavecut::mpi {
namespace {

Count peak_resident_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return Count{1024} * usage.ru_maxrss;
}

Count count_neighbours(const RankGraph& graph) {
  Count count = 0;
  for (auto ghost = graph.ghosts.begin(); ghost != graph.ghosts.end(); ++count)
    ghost = std::lower_bound(ghost, graph.ghosts.end(),
                             graph.blocks.starts[graph.blocks.owner(*ghost) + 1]);
  return count;
}

std::vector<Message> largest_of_each_step(std::vector<Message> messages) {
  std::ranges::stable_sort(messages, [](const Message& a, const Message& b) {
    return a.level != b.level ? a.level < b.level : a.updates > b.updates;
  });
  std::vector<Message> kept;
  for (std::size_t i = 0; i < messages.size(); ++i) {
    if (i < RankRun::kMostListed || messages[i - RankRun::kMostListed].level != messages[i].level)
      kept.push_back(messages[i]);
  }
  return kept;
}

// The quickest of a few rounds, since nothing makes one too quick.
double ring_ms(int bytes) {
  constexpr int kRounds = 5;
  constexpr int kMessages = 8;
  const std::vector<char> out(bytes, 1);
  std::vector<char> in(bytes);
  double least = INFINITY;
  for (int round = 0; round < kRounds; ++round) {
    const StepClock clock;
    for (int i = 0; i < kMessages; ++i) {
      MPI_Sendrecv(out.data(), bytes, MPI_CHAR, (own_rank() + 1) % rank_count(), kListTag,
                   in.data(), bytes, MPI_CHAR, (own_rank() + rank_count() - 1) % rank_count(),
                   kListTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    least = std::min(least, clock.total_ms() / kMessages);
  }
  return least;
}

}  // namespace

void gather_logs(const OwnLog& own, const RankGraph& graph, const std::string& device,
                 RankRun& run) {
  const ByRank<Count> sizes = gather<Count>(
      {graph.own_count(), graph.ghosts.size(), count_neighbours(graph), peak_resident_bytes()});
  const ByRank<char> devices = gather(std::vector(device.begin(), device.end()));
  std::vector<char> node(MPI_MAX_PROCESSOR_NAME);
  int length = 0;
  MPI_Get_processor_name(node.data(), &length);
  node.resize(length);
  const ByRank<char> nodes = gather(node);
  ByRank<RankStep> steps = gather(own.steps);
  const ByRank<Message> messages = gather(largest_of_each_step(own.messages));
  if (!is_first_rank()) return;
  for (int rank = 0; rank < rank_count(); ++rank) {
    const std::vector<Count>& size = sizes[rank];
    run.ranks.push_back({{devices[rank].begin(), devices[rank].end()},
                         size[0],
                         size[1],
                         size[2],
                         size[3],
                         std::move(steps[rank]),
                         {nodes[rank].begin(), nodes[rank].end()}});
    std::ranges::copy(messages[rank], std::back_inserter(run.messages));
  }
  std::ranges::stable_sort(run.messages, {}, &Message::level);
}

std::uint64_t hash_arcs(const RankGraph& graph) {
  const std::vector<GlobalId> places = with_ghosts(graph, links_of(graph, kBothWays), graph.places);
  std::uint64_t sum = 0;
  for (VertexId v = 0; v < graph.own_count(); ++v)
    graph.for_neighbours(v, kOut,
                         [&](VertexId u, EdgeId) { sum += hash_of_arc(places[v], places[u]); });
  return reduced(sum, MPI_SUM);
}

Network time_ring() {
  constexpr int kLongBytes = 1 << 18;
  if (rank_count() == 1) return {};
  const double short_ms = ring_ms(sizeof(double));
  const double long_ms = ring_ms(kLongBytes);
  // Ranks that take turns on a core can make the two alike.
  return {1e3 * short_ms, kLongBytes / (1e6 * std::max(long_ms - short_ms, long_ms / 2))};
}

}  // namespace wavecut::mpi
