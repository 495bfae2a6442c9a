#include "app/library/calls/caller.hpp"

#include <omp.h>
#include <pthread.h>

#include <map>

#include "core/threads.hpp"
#include "kernels/device/cards.hpp"

namespace wavecut {
namespace {

// A forked child would wait for ever for OpenMP's threads, which it does not inherit.
[[maybe_unused]] const int kForkPrepared =
    pthread_atfork([] { omp_pause_resource_all(omp_pause_soft); }, nullptr, nullptr);

// Asking for the current card starts the driver, which a caller on the CPU must not pay for.
std::atomic<bool> uses_gpu = false;

template <class T>
void copy_to(const DeviceArray<T>& values, const CallerArray& room) {
  // A GPU copies between any two memories.
  Device& copier = room.device().backend() == Backend::kCuda ? room.device() : values.device();
  values.device().synchronize();
  copier.copy_within(const_cast<void*>(room.data), values.data(), values.size() * sizeof(T));
}

}  // namespace

Device& shared_device(std::optional<Backend> backend, std::optional<unsigned> card) {
  static std::mutex mutex;
  static auto& devices =
      *new std::map<std::pair<std::optional<Backend>, std::optional<unsigned>>, Device*>;
  if (backend == Backend::kCpu) card.reset();
  const std::scoped_lock lock(mutex);
  Device*& known = devices[{backend, card}];
  if (known != nullptr) return *known;
  const std::shared_ptr<void> kept = backend == Backend::kCpu ? nullptr : keep_current_card();
  std::unique_ptr<Device> opened = open_device({backend, card});
  const bool gpu = opened->backend() == Backend::kCuda;
  if (gpu) uses_gpu = true;
  Device*& same =
      devices[{opened->backend(), gpu ? std::optional(card.value_or(0)) : std::nullopt}];
  if (same == nullptr) same = opened.release();
  return *(known = same);
}

CallerArray located(CallerArray array, bool on_gpu) {
  std::optional<unsigned> card;
  if (on_gpu && array.size > 0) {
    card = card_holding(array.data);
    if (!card) throw Error("{} is not in the memory of a GPU", array.name);
  }
  array.holder = &shared_device(on_gpu ? Backend::kCuda : Backend::kCpu, card);
  return array;
}

void deliver(const DeviceArray<std::uint32_t>& values, const CallerArray& room) {
  if (room.type == CallerArray::Type::kInt32) return copy_to(values, room);
  copy_to(to_64_bits(view_of(values, CallerArray::Type::kInt32)), room);
}

void deliver(const DeviceArray<double>& values, const CallerArray& room) { copy_to(values, room); }

KeepCallersState::KeepCallersState()
    : threads_(omp_get_max_threads()), card_(uses_gpu ? keep_current_card() : nullptr) {
  omp_set_num_threads(most_threads());
}

KeepCallersState::~KeepCallersState() { omp_set_num_threads(threads_); }

}  // namespace wavecut
