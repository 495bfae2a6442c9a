#include "app/mpi/ranks/ranks.hpp"

#include <algorithm>

namespace wavecut::mpi {

int own_rank() {
  static const int rank = [] {
    int found = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &found);
    return found;
  }();
  return rank;
}

int rank_count() {
  static const int count = [] {
    int found = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &found);
    return found;
  }();
  return count;
}

void together(const std::function<void()>& work) {
  std::string failure;
  Count failed = rank_count();
  try {
    work();
  } catch (const std::exception& thrown) {
    failure = describe(thrown);
    failed = own_rank();
  }
  const auto first = static_cast<int>(reduced(failed, MPI_MIN));
  if (first < rank_count()) throw SharedError("{}", broadcast(failure, first));
}

std::string broadcast(std::string text, int from) {
  text.resize(reduced(own_rank() == from ? text.size() : 0, MPI_MAX));
  MPI_Bcast(text.data(), static_cast<int>(text.size()), MPI_CHAR, from, MPI_COMM_WORLD);
  return text;
}

void reduce(std::span<Count> values, MPI_Op operation) {
  MPI_Allreduce(MPI_IN_PLACE, values.data(), static_cast<int>(values.size()), MPI_UINT64_T,
                operation, MPI_COMM_WORLD);
}

double reduced_real(double value, MPI_Op operation) {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, operation, MPI_COMM_WORLD);
  return value;
}

Count sum_before(Count value) {
  Count sum = 0;
  MPI_Scan(&value, &sum, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  return sum - value;
}

void exchange_bytes(const std::vector<std::span<const std::byte>>& out,
                    const std::function<void*(std::size_t, std::size_t)>& make_room) {
  constexpr Count kLongest = 1 << 30;  // MPI counts in ints
  std::vector<Count> sizes(out.size());
  std::ranges::transform(out, sizes.begin(), [](auto bytes) { return bytes.size(); });
  std::vector<Count> coming(out.size());
  MPI_Alltoall(sizes.data(), 1, MPI_UINT64_T, coming.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
  std::vector<MPI_Request> requests;
  for (int rank = 0; rank < rank_count(); ++rank) {
    auto* room = static_cast<std::byte*>(make_room(rank, coming[rank]));
    for (Count at = 0; at < coming[rank]; at += kLongest) {
      MPI_Irecv(room + at, static_cast<int>(std::min(kLongest, coming[rank] - at)), MPI_BYTE, rank,
                kListTag, MPI_COMM_WORLD, &requests.emplace_back());
    }
    for (Count at = 0; at < sizes[rank]; at += kLongest) {
      MPI_Isend(out[rank].data() + at, static_cast<int>(std::min(kLongest, sizes[rank] - at)),
                MPI_BYTE, rank, kListTag, MPI_COMM_WORLD, &requests.emplace_back());
    }
  }
  wait_for(requests);
}

void wait_for(std::vector<MPI_Request>& requests) {
  MPI_Waitall(static_cast<int>(requests.size()), requests.data(), MPI_STATUSES_IGNORE);
  requests.clear();
}

}  // namespace wavecut::mpi
