#include "app/mpi/ranks/rank_device.hpp"

#include <sched.h>

#include <algorithm>
#include <cstdlib>

#include "app/mpi/ranks/ranks.hpp"
#include "kernels/device/cards.hpp"

#ifdef OPEN_MPI
#include <mpi-ext.h>
#endif

namespace wavecut::mpi {
namespace {

unsigned count_cards() {
  try {
    return static_cast<unsigned>(describe_cards().size()) - 1;
  } catch (const Error&) {
    return 0;  // opening the device says why, if that matters
  }
}

}  // namespace

RankDevice::RankDevice(DeviceChoice choice) {
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
  int place = 0;
  int threads = most_threads();
  MPI_Comm_rank(node, &place);
  MPI_Allreduce(MPI_IN_PLACE, &threads, 1, MPI_INT, MPI_SUM, node);
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  MPI_Allreduce(MPI_IN_PLACE, &cores, sizeof cores, MPI_BYTE, MPI_BOR, node);

  shares_cores_ = threads > CPU_COUNT(&cores) && std::getenv("OMP_NUM_THREADS") == nullptr;
  serial_.emplace(shares_cores_);
  if (!choice.card && choice.backend != Backend::kCpu) {
    if (const unsigned cards = count_cards(); cards > 1) choice.card = place % cards;
  }
  together([&] { device_ = open_device(choice); });

  int size = 0;
  MPI_Comm_size(node, &size);
  std::vector<int> cards(size);
  const int card =
      device_->backend() == Backend::kCpu ? -1 : static_cast<int>(choice.card.value_or(0));
  MPI_Allgather(&card, 1, MPI_INT, cards.data(), 1, MPI_INT, node);
  MPI_Comm_free(&node);
  if (reduced(size > CPU_COUNT(&cores) ? 1 : 0, MPI_MAX) > 0)
    contention_.emplace_back(
        "there were more ranks than cores, so their times include taking turns");
  if (reduced(card >= 0 && std::ranges::count(cards, card) > 1 ? 1 : 0, MPI_MAX) > 0)
    contention_.emplace_back("ranks shared a card, so their times include taking turns");
}

std::string RankDevice::name() const {
  return shares_cores_ && device_->backend() == Backend::kCpu ? "CPU, 1 thread" : device_->name();
}

bool RankDevice::sends_directly() const {
#if defined(MPIX_CUDA_AWARE_SUPPORT) && MPIX_CUDA_AWARE_SUPPORT
  if (MPIX_Query_cuda_support() != 0) return true;
#endif
  return device_->backend() == Backend::kCpu;
}

}  // namespace wavecut::mpi
