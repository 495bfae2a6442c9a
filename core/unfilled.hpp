// A vector whose `resize` leaves new elements unset, so that the threads that fill a large array
// also share its page faults.
#pragma once

#include <sys/mman.h>

#include <memory>
#include <vector>

namespace wavecut {

template <class T>
struct UnfilledAllocator : std::allocator<T> {
  using std::allocator<T>::allocator;

  // Huge pages save most of the faults, and most TLB misses of a scatter.
  T* allocate(std::size_t count) {
    T* values = std::allocator<T>::allocate(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t kHugePage = 2 << 20;
    void* start = values;
    if (std::size_t bytes = count * sizeof(T);
        std::align(kHugePage, kHugePage, start, bytes) != nullptr)
      madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
    return values;
  }

  template <class U>
  void construct(U* at) {
    ::new (static_cast<void*>(at)) U;
  }
};

template <class T>
using Unfilled = std::vector<T, UnfilledAllocator<T>>;

}  // namespace wavecut
