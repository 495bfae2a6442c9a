// The views of a graph, and what those other than its layout are made from.
#pragma once

#include "app/model/scoring.hpp"
#include "core/order/order.hpp"

namespace wavecut {

enum class ViewKind : std::uint8_t { kLayout, kRings, kLayers, kParts, kMatrix };

inline constexpr std::array<std::string_view, 5> kViewNames{"layout", "rings", "layers", "parts",
                                                            "matrix"};

struct ViewSettings {
  std::optional<ViewKind> kind;  // without one, rings for a search that no layout would show
  MatrixOrder order = MatrixOrder::kFile;
  Orbit orbit{};
  bool filled = true;
  std::optional<bool> tree_only{};  // in rings and layers; by default, for all but small graphs

  [[nodiscard]] bool needs_parts() const {
    return kind == ViewKind::kParts ||
           (kind == ViewKind::kMatrix && order == MatrixOrder::kPartition);
  }
  [[nodiscard]] bool needs_search() const {
    return kind == ViewKind::kRings || kind == ViewKind::kLayers ||
           (kind == ViewKind::kMatrix && order == MatrixOrder::kBfs);
  }
  // With nothing left open. `first` is the graph's default layout, settled or not.
  [[nodiscard]] ViewSettings decided(const Graph& graph, const LayoutSettings& first,
                                     bool shows_search) const;
};

// Each may be null unless the view needs it.
struct ViewSubject {
  std::shared_ptr<const Search> search;
  Scored scored;
};

Permutation order_for(const Graph& graph, MatrixOrder order, const ViewSubject& subject,
                      Progress& progress);

struct Arrangement {
  std::shared_ptr<const Geometry> geometry;
  std::shared_ptr<const Permutation> rows{};  // of a matrix
};

// `view` must be decided.
Arrangement arrange(const Graph& graph, const std::shared_ptr<const Geometry>& layout,
                    const ViewSettings& view, const ViewSubject& subject, Progress& progress);

}  // namespace wavecut
