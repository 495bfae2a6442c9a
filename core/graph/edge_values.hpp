// From the values that a file gives its edges to whole weights.
#pragma once

#include <cmath>

#include "core/graph/graph.hpp"

namespace wavecut {

inline constexpr Weight kMaxWeight = 0x7FFFFFFF;

// Whole numbers up to `kMaxWeight` stay; otherwise the largest becomes 1,000.
class WeightScale {
 public:
  WeightScale(double largest, bool all_whole);

  [[nodiscard]] WAVECUT_HD double scaled(double size) const {
    return keeps_ ? size : std::round(std::fmin(size / largest_, 1.0) * kLargest);
  }
  // Only a size of 0 can have the `least` weight of 0.
  [[nodiscard]] WAVECUT_HD Weight weight(double size, Weight least) const {
    return static_cast<Weight>(std::fmax(scaled(size), size == 0 ? least : 1.0));
  }
  // `what` names one weight, and `raised` says that some weight is above its scaled size.
  void note(Notes& notes, std::string_view what, bool raised) const;

 private:
  static constexpr double kLargest = 1000;

  double largest_;
  bool keeps_;
};

// On their `WeightScale`. The result is empty if all are 1.
std::vector<Weight> to_weights(const std::vector<double>& sizes, std::string_view what,
                               Notes& notes, Weight least = 1);

// Signs are dropped, repeats add up, and of an arc and its reverse the larger counts.
// `graph.edges` must have been built from `batches`.
void weigh_edges(Graph& graph, const EdgeBatches& batches, const EdgeValues& values, EdgeKind kind);
void note_merged_values(Notes& notes, EdgeId negative, EdgeId unequal);

// One of `graph.constraints`, from values that are not negative. `source` is for the message if all
// are 0.
void set_vertex_weights(Graph& graph, std::uint32_t constraint, const std::vector<double>& values,
                        std::string_view source);

}  // namespace wavecut
