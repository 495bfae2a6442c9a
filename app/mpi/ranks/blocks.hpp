// Consecutive numbers dealt to the ranks.
#pragma once

#include <algorithm>
#include <numeric>

#include "app/mpi/ranks/ranks.hpp"

namespace wavecut::mpi {

// A vertex among all of the job's.
using GlobalId = std::uint64_t;

struct Blocks {
  std::vector<GlobalId> starts;  // of each rank, and then the total

  static Blocks even(GlobalId total, GlobalId ranks = rank_count()) {
    Blocks blocks;
    for (GlobalId rank = 0; rank <= ranks; ++rank)
      blocks.starts.push_back(total / ranks * rank + std::min(rank, total % ranks));
    return blocks;
  }

  [[nodiscard]] GlobalId total() const { return starts.back(); }
  [[nodiscard]] GlobalId own_first() const { return starts[own_rank()]; }
  [[nodiscard]] GlobalId own_count() const { return starts[own_rank() + 1] - own_first(); }
  [[nodiscard]] int owner(GlobalId number) const {
    return static_cast<int>(std::ranges::upper_bound(starts, number) - starts.begin()) - 1;
  }

  // The values of this rank's numbers, `each` a number. All ranks together give those of every
  // number once, and `number_of(i)` says whose this rank's i-th are.
  template <class T, class NumberOf>
  [[nodiscard]] std::vector<T> collect(std::span<const T> values, NumberOf number_of,
                                       std::size_t each = 1) const {
    struct Placed {
      Count place;
      T value;
    };
    std::vector<T> own(own_count() * each);
    deliver<Placed>(
        values.size(),
        [&](std::size_t i, ByRank<Placed>& out) {
          const GlobalId number = number_of(i / each);
          const int rank = owner(number);
          out[rank].push_back({(number - starts[rank]) * each + i % each, values[i]});
        },
        [&](const std::vector<Placed>& list) {
          for (const Placed& item : list) own[item.place] = item.value;
        });
    return own;
  }

  // The same where the ranks' values follow each other.
  template <class T>
  [[nodiscard]] std::vector<T> collect_in_order(const std::vector<T>& values,
                                                std::size_t each = 1) const {
    const GlobalId first = sum_before(values.size()) / each;
    return collect(std::span(values), [first](std::size_t i) { return first + i; }, each);
  }
};

}  // namespace wavecut::mpi
