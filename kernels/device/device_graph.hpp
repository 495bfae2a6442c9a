// A graph's arrays on the device, in the file's order.
#pragma once

#include "core/graph/nets.hpp"
#include "kernels/device/device_array.hpp"

namespace wavecut {

struct DeviceCsr {
  DeviceArray<EdgeId> offsets;
  DeviceArray<VertexId> targets;

  DeviceCsr() = default;
  DeviceCsr(Device& device, const Csr& csr)
      : offsets(device, csr.offsets), targets(device, csr.targets) {}

  DeviceCsr(DeviceArray<EdgeId> starts, DeviceArray<VertexId> entries)
      : offsets(std::move(starts)), targets(std::move(entries)) {}

  [[nodiscard]] Device& device() const { return offsets.device(); }
  [[nodiscard]] VertexId vertex_count() const { return static_cast<VertexId>(offsets.size() - 1); }
  [[nodiscard]] EdgeId entry_count() const { return targets.size(); }
};

// The members mean what `Graph`'s do.
struct DeviceGraph {
  DeviceCsr edges;
  DeviceCsr out;
  DeviceCsr in;
  DeviceArray<Weight> edge_weights;
  DeviceArray<Weight> vertex_weights;
  DeviceArray<Weight> vertex_sizes;
  std::uint32_t constraints = 1;
  DeviceCsr pins;  // of its nets, if it has any
  DeviceArray<Weight> net_weights;

  DeviceGraph(Device& device, const Graph& graph)
      : edges(device, graph.edges),
        out(device, graph.out),
        in(device, graph.in),
        edge_weights(device, graph.edge_weights),
        vertex_weights(device, graph.vertex_weights),
        vertex_sizes(device, graph.vertex_sizes),
        constraints(graph.constraints),
        pins(graph.nets ? DeviceCsr(device, graph.nets->pins) : DeviceCsr()),
        net_weights(device,
                    graph.nets ? std::span(graph.nets->weights) : std::span<const Weight>()) {}

  // An undirected one, without weights so far.
  explicit DeviceGraph(DeviceCsr rows)
      : edges(std::move(rows)), out(edges.device(), Csr()), in(edges.device(), Csr()) {}

  [[nodiscard]] Device& device() const { return edges.device(); }
  [[nodiscard]] VertexId vertex_count() const { return edges.vertex_count(); }
  [[nodiscard]] bool has_nets() const { return !pins.offsets.empty(); }
  [[nodiscard]] bool directed() const { return out.entry_count() > 0; }
};

}  // namespace wavecut
