// A graph in a caller's arrays. It is checked, and then taken as it would be from a file.
#pragma once

#include "core/progress.hpp"
#include "kernels/arrays/array_view.hpp"
#include "kernels/device/device_graph.hpp"

namespace wavecut {

// The arrays of its edges are all in one memory.
struct GraphArrays {
  ArrayView starts;  // the offsets of the rows, or else the tail of each arc
  ArrayView heads;
  bool by_rows = true;
  std::optional<std::int64_t> vertices{};  // without rows; by default one more than the highest id
  EdgeKind kind = EdgeKind::kDirected;
  std::optional<ArrayView> edge_weights{};

  std::optional<ArrayView> vertex_weights{};  // `constraints` a vertex
  std::uint32_t constraints = 1;
  std::optional<ArrayView> positions{};  // `dimensions` a vertex
  std::uint32_t dimensions = 2;
};

// Its ids count from 0.
Graph import_graph(const GraphArrays& arrays, Progress& progress);
// Only the edges and their weights, on the device that holds them.
DeviceGraph import_on_device(const GraphArrays& arrays, Notes& notes);

// These throw, and name the array and its first wrong entry. `each` says what an entry is for.
void check_length(const ArrayView& values, std::size_t length, std::string_view each);
void check_integers(const ArrayView& values, std::int64_t low, std::int64_t high);

}  // namespace wavecut
