#include "engine/borrowed_graph.hpp"

#include "core/error.hpp"
#include "kernels/device/check_csr.hpp"

namespace wavecut {

DeviceGraph borrow(Device& device, const BorrowedGraph& arrays) {
  if (arrays.offsets.size() < 2 || arrays.offsets.size() - 1 > kMaxVertices)
    throw Error("a graph has from 1 to {} vertices, and one offset more", kMaxVertices);
  const std::size_t n = arrays.offsets.size() - 1;
  if (!arrays.edge_weights.empty() && arrays.edge_weights.size() != arrays.targets.size())
    throw Error("there are {} edge weights for {} entries", arrays.edge_weights.size(),
                arrays.targets.size());
  if (arrays.vertex_weights.empty() ? arrays.constraints != 1
                                    : arrays.vertex_weights.size() != n * arrays.constraints) {
    throw Error("there are {} vertex weights for {} vertices with {} each",
                arrays.vertex_weights.size(), n, arrays.constraints);
  }
  const bool on_host = arrays.memory == BorrowedGraph::Memory::kHost;
  const bool cpu = device.backend() == Backend::kCpu;
  if (cpu && !on_host) throw Error("the CPU cannot read arrays in a GPU's memory");

  const auto array = [&]<class T>(std::span<const T> values) {
    if (!on_host && !values.empty() && !device.can_read(values.data()))
      throw Error("an array is not in the memory of {}", device.name());
    return on_host == cpu ? DeviceArray<T>::borrowed(device, values)
                          : DeviceArray<T>(device, values);
  };
  DeviceGraph graph({array(arrays.offsets), array(arrays.targets)});
  graph.edge_weights = array(arrays.edge_weights);
  graph.vertex_weights = array(arrays.vertex_weights);
  graph.constraints = arrays.constraints;
  if (const VertexId v = first_bad_row(graph.edges); v != kNoVertex) {
    throw Error(
        "row {} is wrong: the offsets must rise from 0 to the number of entries, and each entry "
        "must be another vertex, below {}",
        v, n);
  }
  return graph;
}

Graph download(const DeviceGraph& graph) {
  Graph copy;
  copy.ids = {0, graph.vertex_count()};
  copy.edges = {graph.edges.offsets.download(), graph.edges.targets.download<Unfilled<VertexId>>()};
  copy.edge_weights = graph.edge_weights.download();
  copy.vertex_weights = graph.vertex_weights.download();
  copy.constraints = graph.constraints;
  return copy;
}

}  // namespace wavecut
