#include "kernels/device/primitives.hpp"

#include <thrust/scan.h>
#include <thrust/sort.h>

#include <algorithm>

#include "kernels/device/parallel.hpp"
#ifdef __CUDACC__
#include <thrust/system/cuda/execution_policy.h>

#include <cub/device/device_segmented_sort.cuh>
#else
#include <thrust/system/omp/execution_policy.h>
#endif

namespace wavecut::WAVECUT_BACKEND {
namespace {

#ifdef __CUDACC__
// Puts Thrust's temporary memory on the device's books. On the CPU it allocates inside parallel
// regions, out of which nothing may be thrown.
struct Scratch {
  using value_type = char;
  Device& device;

  [[nodiscard]] char* allocate(std::ptrdiff_t bytes) const {
    return static_cast<char*>(device.allocate(bytes));
  }
  void deallocate(char* memory, std::size_t bytes) const {
    if (memory != nullptr) device.release(memory, bytes);
  }
};
#endif

// `call(policy)`, with Thrust's failures turned into ours.
template <class T, class Call>
void with_thrust(DeviceArray<T>& values, Call call) {
#ifdef __CUDACC__
  Scratch scratch{values.device()};
  try {
    call(thrust::cuda::par_nosync(scratch).on(current_stream()));
  } catch (const thrust::system_error& failure) {
    check_cuda(static_cast<cudaError_t>(failure.code().value()), "scanning or sorting");
    throw;
  }
#else
  const SerialIf serial(values.size() <= kRun || adapt_threads() == 1);
  call(thrust::omp::par);
#endif
}

template <class T>
void scan(DeviceArray<T>& values) {
  with_thrust(values, [&](auto policy) {
    thrust::exclusive_scan(policy, values.data(), values.data() + values.size(), values.data());
  });
}

}  // namespace

void scan32(DeviceArray<std::uint32_t>& values) { scan(values); }
void scan64(DeviceArray<std::uint64_t>& values) { scan(values); }

void sort_keys(DeviceArray<std::uint64_t>& keys) {
  if (keys.empty()) return;
  with_thrust(keys,
              [&](auto policy) { thrust::sort(policy, keys.data(), keys.data() + keys.size()); });
}

void sort_rows(DeviceArray<std::uint32_t>& entries, const DeviceArray<std::uint32_t>& offsets) {
  if (entries.empty()) return;
  const std::size_t rows = offsets.size() - 1;
  const std::uint32_t* starts = offsets.data();
#ifdef __CUDACC__
  DeviceArray<std::uint32_t> spare(entries.device(), entries.size());
  cub::DoubleBuffer<std::uint32_t> buffers(entries.data(), spare.data());
  std::size_t bytes = 0;
  const auto sort = [&](void* scratch) {
    check_cuda(cub::DeviceSegmentedSort::SortKeys(
                   scratch, bytes, buffers, static_cast<std::int64_t>(entries.size()),
                   static_cast<std::int64_t>(rows), starts, starts + 1, current_stream()),
               "sorting neighbours");
  };
  sort(nullptr);  // only measures
  sort(DeviceArray<char>(entries.device(), bytes).data());
  if (buffers.Current() == spare.data()) entries = std::move(spare);
#else
  std::uint32_t* values = entries.data();
  for_each(rows,
           [=](std::size_t row) { std::sort(values + starts[row], values + starts[row + 1]); });
#endif
}

}  // namespace wavecut::WAVECUT_BACKEND
