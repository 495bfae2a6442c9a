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

std::vector<VertexId> FrontierExchange::watched() const {
  std::vector<VertexId> vertices;
  for (const Link& link : links_) {
    vertices.insert(vertices.end(), link.sent.begin(), link.sent.end());
    vertices.resize(32 * words_for(vertices), kNoVertex);
  }
  return vertices;
}

Count FrontierExchange::send(std::span<const std::uint32_t> bits, Level level, OwnLog& log) {
  RankStep& step = log.steps.back();
  Count arcs = 0;
  for (std::size_t i = 0; i < links_.size() && !bits.empty(); ++i) {
    const Link& link = links_[i];
    const auto bitmap = bits.first(words_for(link.sent));
    bits = bits.subspan(bitmap.size());
    std::vector<std::uint32_t>& message = messages_[i];
    message.clear();
    VertexId updates = 0;
    for_set_bits(bitmap, [&](std::uint32_t position) {
      if (message.size() < bitmap.size()) message.push_back(position);
      arcs += link.arcs[position];
      ++updates;
    });
    if (message.empty()) continue;
    if (message.size() == bitmap.size()) std::ranges::copy(bitmap, message.begin());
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
