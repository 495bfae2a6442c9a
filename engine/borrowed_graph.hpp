// A graph in arrays that the caller owns.
#pragma once

#include "kernels/device/device_graph.hpp"

namespace wavecut {

// Compressed sparse rows with every edge at both ends, without loops or repeats. The arrays must
// stay as they are for as long as the engine lives.
struct BorrowedGraph {
  enum class Memory : std::uint8_t { kHost, kDevice };

  Memory memory = Memory::kHost;  // of all the arrays
  std::span<const EdgeId> offsets;
  std::span<const VertexId> targets;
  std::span<const Weight> edge_weights{};    // beside `targets`, or empty
  std::span<const Weight> vertex_weights{};  // `constraints` a vertex, or empty
  std::uint32_t constraints = 1;
};

// Arrays that the device can read are used in place, and others are copied to it. Throws if their
// sizes or rows do not fit. That each edge stands at both ends is not checked.
DeviceGraph borrow(Device& device, const BorrowedGraph& arrays);

// Of an undirected graph. Its ids count from 0.
Graph download(const DeviceGraph& graph);

}  // namespace wavecut
