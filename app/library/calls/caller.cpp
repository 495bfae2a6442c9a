#include "app/library/calls/caller.hpp"

#include <omp.h>
#include <pthread.h>

#include <cfenv>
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
thread_local std::optional<unsigned> callers_card;

// Of floating-point exceptions, on this thread and on those that OpenMP keeps for it.
void set_traps(int traps) {
#pragma omp parallel
  {
    std::feclearexcept(FE_ALL_EXCEPT);
    fedisableexcept(FE_ALL_EXCEPT);
    feenableexcept(traps);
  }
}

template <class T>
void copy_to(const DeviceArray<T>& values, const ArrayView& room) {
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
  const bool cpu = backend == Backend::kCpu;
  if (!cpu && !callers_card) callers_card = thread_card();
  const std::optional<unsigned> wanted = cpu ? std::nullopt : (card ? card : callers_card);
  const std::scoped_lock lock(mutex);
  // Asking for a card by its number must fail, where the default would take the CPU.
  Device*& known = devices[{card && !cpu ? Backend::kCuda : backend, wanted}];
  if (known != nullptr) return *known;
  std::unique_ptr<Device> opened = open_device({backend, cpu ? std::nullopt : card});
  const bool gpu = opened->backend() == Backend::kCuda;
  if (gpu) uses_gpu = true;
  Device*& same = devices[{opened->backend(), gpu ? wanted : std::nullopt}];
  if (same == nullptr) same = opened.release();
  return *(known = same);
}

ArrayView located(ArrayView array, bool on_gpu) {
  std::optional<unsigned> card;
  if (on_gpu && array.size > 0) {
    card = card_holding(array.data);
    if (!card) throw Error("{} is not in the memory of a GPU", array.name);
  }
  array.holder = &shared_device(on_gpu ? Backend::kCuda : Backend::kCpu, card);
  return array;
}

void deliver(const DeviceArray<std::uint32_t>& values, const ArrayView& room) {
  if (room.type == ArrayView::Type::kInt32) return copy_to(values, room);
  ArrayView with_signs = view_of(values);
  with_signs.type = ArrayView::Type::kInt32;
  copy_to(to_64_bits(with_signs), room);
}

void deliver(const DeviceArray<double>& values, const ArrayView& room) { copy_to(values, room); }

KeepCallersState::KeepCallersState()
    : threads_(omp_get_max_threads()), traps_(fegetexcept()), outer_card_(callers_card) {
  callers_card = uses_gpu ? std::optional(thread_card()) : std::nullopt;
  omp_set_num_threads(most_threads());
  if (traps_ > 0) set_traps(0);
}

KeepCallersState::~KeepCallersState() {
  if (traps_ > 0) set_traps(traps_);
  omp_set_num_threads(threads_);
  if (const auto card = std::exchange(callers_card, outer_card_); card && uses_gpu)
    set_thread_card(*card);
}

}  // namespace wavecut
