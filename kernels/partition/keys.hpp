// Sets of pairs, as sorted 64-bit keys. Holding only the pairs that occur keeps memory in step with
// the cut, never with k squared.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

using Keys = DeviceArray<std::uint64_t>;

struct Tally {
  std::uint64_t key;
  std::uint64_t count;
};

// These two sort `keys`, and return each once.
WAVECUT_KERNEL(distinct, Keys(Keys& keys));
WAVECUT_KERNEL(tally, DeviceArray<Tally>(Keys& keys));

// Each distinct (vertex, other part among its neighbours).
WAVECUT_KERNEL(find_contacts, Keys(const DeviceCsr& csr, const DeviceArray<PartId>& parts));

// The place of the first of `count` sorted keys that is not below `key`.
WAVECUT_HD inline std::size_t place_of_key(const std::uint64_t* keys, std::size_t count,
                                           std::uint64_t key) {
  return first_not(count, [=](std::size_t i) { return keys[i] < key; });
}

}  // namespace wavecut
