// Atomics for either back end, and the keys that let them compare pairs and floats.
#pragma once

#include <atomic>
#include <bit>
#include <cstring>

#include "core/types.hpp"

#ifdef __CUDACC__
#define WAVECUT_BACKEND on_cuda
#else
#define WAVECUT_BACKEND on_cpu
#endif

namespace wavecut::WAVECUT_BACKEND {

#ifdef __CUDA_ARCH__
// CUDA's 64-bit atomics take `unsigned long long`, which is not `uint64_t` on Linux.
template <class T>
using Atom = std::conditional_t<std::is_same_v<T, std::uint64_t>, unsigned long long, T>;
#endif

// These two return the value before.
template <class T>
WAVECUT_HD T atomic_add(T& target, std::type_identity_t<T> value) {
#ifdef __CUDA_ARCH__
  return atomicAdd(reinterpret_cast<Atom<T>*>(&target), static_cast<Atom<T>>(value));
#else
  return std::atomic_ref(target).fetch_add(value, std::memory_order_relaxed);
#endif
}

WAVECUT_HD inline std::uint32_t atomic_or(std::uint32_t& target, std::uint32_t bits) {
#ifdef __CUDA_ARCH__
  return atomicOr(&target, bits);
#else
  return std::atomic_ref(target).fetch_or(bits, std::memory_order_relaxed);
#endif
}

// Stores `value` if `target` is `expected`. Returns the value before.
WAVECUT_HD inline std::uint32_t atomic_replace(std::uint32_t& target, std::uint32_t expected,
                                               std::uint32_t value) {
#ifdef __CUDA_ARCH__
  return atomicCAS(&target, expected, value);
#else
  std::atomic_ref(target).compare_exchange_strong(expected, value, std::memory_order_relaxed);
  return expected;
#endif
}

// True if `target` was `expected`, and is now `value`.
WAVECUT_HD inline bool atomic_swap(std::uint32_t& target, std::uint32_t expected,
                                   std::uint32_t value) {
  return atomic_replace(target, expected, value) == expected;
}

// Plain accesses to a word that other threads may be writing, where any of its values will do.
WAVECUT_HD inline std::uint32_t racy_load(const std::uint32_t& word) {
#ifdef __CUDA_ARCH__
  return word;
#else
  return std::atomic_ref(const_cast<std::uint32_t&>(word)).load(std::memory_order_relaxed);
#endif
}

WAVECUT_HD inline void racy_store(std::uint32_t& word, std::uint32_t value) {
#ifdef __CUDA_ARCH__
  word = value;
#else
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
#endif
}

template <class T>
WAVECUT_HD void atomic_min(T& target, std::type_identity_t<T> value) {
#ifdef __CUDA_ARCH__
  if (value < target) atomicMin(reinterpret_cast<Atom<T>*>(&target), static_cast<Atom<T>>(value));
#else
  const std::atomic_ref atom(target);
  for (T seen = atom.load(std::memory_order_relaxed);
       value < seen && !atom.compare_exchange_weak(seen, value, std::memory_order_relaxed);) {
  }
#endif
}

template <class T>
WAVECUT_HD void atomic_max(T& target, std::type_identity_t<T> value) {
#ifdef __CUDA_ARCH__
  if (value > target) atomicMax(reinterpret_cast<Atom<T>*>(&target), static_cast<Atom<T>>(value));
#else
  const std::atomic_ref atom(target);
  for (T seen = atom.load(std::memory_order_relaxed);
       value > seen && !atom.compare_exchange_weak(seen, value, std::memory_order_relaxed);) {
  }
#endif
}

// `atomic_max(targets[index], value)`, made once for adjacent lanes that have the same index.
WAVECUT_HD inline void atomic_max_by_warp(std::uint64_t* targets, std::uint32_t index,
                                          std::uint64_t value) {
#ifdef __CUDA_ARCH__
  const unsigned active = __activemask();
  const unsigned lane = threadIdx.x % 32;
  const unsigned alike = __match_any_sync(active, index);
  for (unsigned gap = 1; gap < 32; gap *= 2) {
    const std::uint64_t other = __shfl_down_sync(active, value, gap);
    if ((alike >> lane >> gap & 1) != 0 && other > value) value = other;
  }
  if ((alike << 1 >> lane & 1) != 0) return;
#endif
  atomic_max(targets[index], value);
}

WAVECUT_HD inline std::uint32_t count_ones(std::uint32_t bits) {
#ifdef __CUDA_ARCH__
  return __popc(bits);
#else
  return std::popcount(bits);
#endif
}

// Two 32-bit numbers as one key that sorts by the first.
WAVECUT_HD inline std::uint64_t pack(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32 | low;
}
WAVECUT_HD inline std::uint32_t high_half(std::uint64_t key) {
  return static_cast<std::uint32_t>(key >> 32);
}
WAVECUT_HD inline std::uint32_t low_half(std::uint64_t key) {
  return static_cast<std::uint32_t>(key);
}

// A float as an integer of the same order, since only integers have an atomic minimum.
WAVECUT_HD inline std::uint32_t to_ordered(float value) {
  std::uint32_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits >> 31 != 0 ? ~bits : bits | 1U << 31;
}
WAVECUT_HD inline float from_ordered(std::uint32_t ordered) {
  const std::uint32_t bits = ordered >> 31 != 0 ? ordered ^ 1U << 31 : ~ordered;
  float value = 0;
  memcpy(&value, &bits, sizeof value);
  return value;
}

}  // namespace wavecut::WAVECUT_BACKEND
