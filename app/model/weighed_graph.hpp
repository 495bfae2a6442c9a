// A graph with one set of vertex weights, and the hierarchy that the multilevel method keeps for
// it.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "kernels/multilevel/hierarchy.hpp"

namespace wavecut {

// Safe for any number of threads.
class PartitionProblem {
 public:
  // Refers to both.
  PartitionProblem(const Graph& graph, const DeviceGraph& on_device)
      : graph_(graph), on_device_(on_device) {}
  PartitionProblem(Graph graph, Device& device);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const DeviceGraph& on_device() const { return on_device_; }

  // One caller at a time has it. It is kept while the seed stays the same. Returns the
  // milliseconds taken, without the wait for another caller.
  double with_hierarchy(std::uint32_t seed, const std::function<void(Hierarchy&)>& use);
  void forget_hierarchy();

 private:
  std::unique_ptr<Graph> own_graph_;
  std::unique_ptr<DeviceGraph> own_on_device_;
  const Graph& graph_;
  const DeviceGraph& on_device_;
  std::mutex mutex_;
  std::unique_ptr<Hierarchy> hierarchy_;
};

}  // namespace wavecut
