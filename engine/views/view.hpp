// The views of a graph: ways to place its vertices. Each is an entry of the registry, and makes a
// `Geometry` from the layout, so that any two can be blended and all colourings work in all.
#pragma once

#include "core/order/order.hpp"
#include "core/registry.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut {

// The names of those entries that other code has to know.
namespace views {
inline constexpr const char* kLayout = "layout";
inline constexpr const char* kRings = "rings";
inline constexpr const char* kMatrix = "matrix";
}  // namespace views

// What a view is made from. It is made again when one of these, or of its options, changes.
struct ViewInputs {
  bool search = false;
  bool parts = false;
  bool positions = false;  // of the layout
};

struct ViewKind;

struct ViewSettings {
  std::string kind{};  // without one, rings for a search that no layout would show
  MatrixOrder order = MatrixOrder::kFile;
  Orbit orbit{};
  bool filled = true;
  std::optional<bool> tree_only{};  // by default, for all but small graphs
  unsigned hops = 1;                // around a vertex that has been found
  bool both_directions = false;     // a level of the search by push, beside the same by pull

  // The layout's, while the kind is open.
  [[nodiscard]] const ViewKind& entry() const;
  [[nodiscard]] ViewInputs inputs() const;
  // The values of the entry's options.
  [[nodiscard]] std::vector<Setting::Value> options() const;
  // With nothing left open. `first` is the graph's default layout, settled or not.
  [[nodiscard]] ViewSettings decided(const Graph& graph, const LayoutSettings& first,
                                     bool shows_search) const;
};

Settings settings_of(ViewSettings& view);
// Whether some view names it among its options, so that the others do not take it.
bool is_view_option(std::string_view key);

// Each may be null unless the view needs it.
struct ViewSubject {
  std::shared_ptr<const Search> search;
  Scored scored;

  [[nodiscard]] bool has(ViewInputs inputs) const {
    return (!inputs.search || search) && (!inputs.parts || scored);
  }
  [[nodiscard]] std::vector<VertexId> level_sizes() const;
  [[nodiscard]] std::vector<VertexId> part_sizes() const;
};

struct Arrangement {
  std::shared_ptr<const Geometry> geometry;
  std::shared_ptr<const Permutation> rows{};  // of a matrix
};

struct ViewRequest {
  const Engine& engine;
  const std::shared_ptr<const Geometry>& layout;
  const ViewSettings& settings;  // decided
  const ViewSubject& subject;
  Progress& progress;
};

struct ViewKind {
  std::string_view name;
  const char* title;
  const char* caption;  // what its shape means; empty where the picture speaks for itself
  ViewInputs (*inputs)(const ViewSettings& settings);
  Arrangement (*arrange)(const ViewRequest& request);
  // The keys of those settings that shape it, between blanks.
  std::string_view options{};

  [[nodiscard]] bool takes(std::string_view option) const;
};

Registry<ViewKind> view_kinds();

Arrangement arrange(const ViewRequest& request);

// The rows of the matrix view.
Permutation order_for(const Graph& graph, MatrixOrder order, const ViewSubject& subject,
                      Progress& progress);

}  // namespace wavecut
