// A message is a bitmap over the link's vertices or, if that is shorter, a list of their positions.
#include "app/mpi/run/frontier_exchange.hpp"

#include <array>
#include <bit>

namespace wavecut::mpi {
namespace {

std::size_t words_for(const std::vector<VertexId>& vertices) {
  return ceil_div<std::size_t>(vertices.size(), 32);
}

template <class Visit>
void for_set_bits(std::span<const std::uint32_t> words, Visit visit) {
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    for (std::uint32_t bits = words[word]; bits != 0; bits &= bits - 1)
      visit(32 * word + std::countr_zero(bits));
  }
}

// A fast rank may send the next level while a slow one still listens for this one.
int tag_of(Level level) { return level % 2 == 0 ? kEvenLevelTag : kOddLevelTag; }

}  // namespace

FrontierExchange::FrontierExchange(std::vector<Link> links)
    : links_(std::move(links)), messages_(links_.size()) {
  std::vector<std::size_t> next;  // for each own vertex: its slots, and then where they go
  for (const Link& link : links_) {
    if (!link.sent.empty()) next.resize(std::max<std::size_t>(next.size(), link.sent.back() + 1));
    for (const VertexId v : link.sent) ++next[v];
  }
  std::vector<VertexId> arcs(next.size());
  first_slots_ = {0};
  for (VertexId v = 0; v < next.size(); ++v) {
    if (next[v] == 0) continue;
    watched_.push_back(v);
    const std::size_t first = first_slots_.back();
    first_slots_.push_back(first + std::exchange(next[v], first));
  }
  slots_.resize(first_slots_.back());
  for (std::uint32_t i = 0; i < links_.size(); ++i) {
    for (VertexId position = 0; position < links_[i].sent.size(); ++position) {
      const VertexId v = links_[i].sent[position];
      slots_[next[v]++] = {i, position};
      arcs[v] += links_[i].arcs[position];
    }
  }
  for (const VertexId v : watched_) crossing_arcs_.push_back(arcs[v]);
}

Count FrontierExchange::send(std::span<const std::uint32_t> bits, Level level, OwnLog& log) {
  for (std::vector<std::uint32_t>& message : messages_) message.clear();
  Count arcs = 0;
  for_set_bits(bits, [&](std::uint32_t i) {
    arcs += crossing_arcs_[i];
    for (std::size_t slot = first_slots_[i]; slot < first_slots_[i + 1]; ++slot)
      messages_[slots_[slot].link].push_back(slots_[slot].position);
  });
  RankStep& step = log.steps.back();
  for (std::size_t i = 0; i < links_.size(); ++i) {
    const Link& link = links_[i];
    std::vector<std::uint32_t>& message = messages_[i];
    const auto updates = static_cast<VertexId>(message.size());
    if (updates == 0) continue;
    if (updates >= words_for(link.sent)) {
      bitmap_.assign(words_for(link.sent), 0);
      for (const std::uint32_t position : message) bitmap_[position / 32] |= 1U << position % 32;
      message = bitmap_;
    }
    MPI_Issend(message.data(), static_cast<int>(message.size()), MPI_UINT32_T, link.rank,
               tag_of(level), MPI_COMM_WORLD, &sends_.emplace_back());
    log.messages.push_back(
        {level, static_cast<PartId>(own_rank()), static_cast<PartId>(link.rank), updates});
    step.updates += updates;
    ++step.messages;
    step.bytes += message.size() * sizeof(std::uint32_t);
  }
  return arcs;
}

FrontierSize FrontierExchange::receive(FrontierSize own, Level level,
                                       std::vector<VertexId>& ghosts) {
  std::array sums{own.vertices, own.edges};
  MPI_Request sum = MPI_REQUEST_NULL;
  int sent = 0;
  for (int summed = 0; summed == 0;) {
    int arrived = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, tag_of(level), MPI_COMM_WORLD, &arrived, &status);
    if (arrived != 0) take(status, ghosts);
    if (sent == 0) {
      MPI_Testall(static_cast<int>(sends_.size()), sends_.data(), &sent, MPI_STATUSES_IGNORE);
      if (sent != 0)
        MPI_Iallreduce(MPI_IN_PLACE, sums.data(), 2, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD, &sum);
    }
    if (sent != 0) MPI_Test(&sum, &summed, MPI_STATUS_IGNORE);
  }
  sends_.clear();
  return {sums[0], sums[1]};
}

void FrontierExchange::take(const MPI_Status& status, std::vector<VertexId>& ghosts) {
  int size = 0;
  MPI_Get_count(&status, MPI_UINT32_T, &size);
  incoming_.resize(size);
  MPI_Recv(incoming_.data(), size, MPI_UINT32_T, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  const Link& link = *std::ranges::lower_bound(links_, status.MPI_SOURCE, {}, &Link::rank);
  const auto add = [&](std::uint32_t position) { ghosts.push_back(link.received[position]); };
  if (incoming_.size() == words_for(link.received)) return for_set_bits(incoming_, add);
  std::ranges::for_each(incoming_, add);
}

}  // namespace wavecut::mpi
