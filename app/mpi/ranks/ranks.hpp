// The job's ranks, and what they do together. Every rank must make the same calls in the same
// order.
#pragma once

#include <mpi.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace wavecut::mpi {

using Count = std::uint64_t;

enum Tag : std::uint8_t { kListTag, kHaloTag, kEvenLevelTag, kOddLevelTag };

int own_rank();
int rank_count();
inline bool is_first_rank() { return own_rank() == 0; }

// One that every rank throws, so that only one need report it.
class SharedError : public Error {
 public:
  using Error::Error;
};

// `work` must not communicate. If it fails anywhere, all throw the lowest rank's failure.
void together(const std::function<void()>& work);

std::string broadcast(std::string text, int from = 0);

void reduce(std::span<Count> values, MPI_Op operation);
inline Count reduced(Count value, MPI_Op operation) {
  reduce({&value, 1}, operation);
  return value;
}
double reduced_real(double value, MPI_Op operation);
// Over the ranks before this one.
Count sum_before(Count value);

// Forgets them too.
void wait_for(std::vector<MPI_Request>& requests);

// Sends `out[i]` to rank i. `make_room` says where to put what comes from each rank.
void exchange_bytes(const std::vector<std::span<const std::byte>>& out,
                    const std::function<void*(std::size_t from, std::size_t bytes)>& make_room);

// A list for each rank.
template <class T>
using ByRank = std::vector<std::vector<T>>;

template <class T>
ByRank<T> exchange(const ByRank<T>& out) {
  std::vector<std::span<const std::byte>> bytes;
  for (const std::vector<T>& list : out) bytes.push_back(std::as_bytes(std::span(list)));
  ByRank<T> in(out.size());
  exchange_bytes(bytes, [&](std::size_t from, std::size_t size) {
    in[from].resize(size / sizeof(T));
    return static_cast<void*>(in[from].data());
  });
  return in;
}

// Empty lists, except on the first rank.
template <class T>
ByRank<T> gather(std::vector<T> own) {
  ByRank<T> out(rank_count());
  out[0] = std::move(own);
  return exchange(out);
}

// Calls `produce(i, out)` for each i below `count`, and `take` with each list that arrives. It
// works in rounds, which bounds what is on its way. One rank's items arrive in order.
template <class T, class Produce, class Take>
void deliver(std::size_t count, Produce produce, Take take) {
  constexpr std::size_t kCallsARound = 1 << 17;
  const Count rounds = reduced(count / kCallsARound + 1, MPI_MAX);
  ByRank<T> out(rank_count());
  for (Count round = 0; round < rounds; ++round) {
    for (std::vector<T>& list : out) list.clear();
    for (std::size_t i = count * round / rounds; i < count * (round + 1) / rounds; ++i)
      produce(i, out);
    for (std::vector<T>& list : exchange(out)) take(std::move(list));
  }
}

}  // namespace wavecut::mpi
