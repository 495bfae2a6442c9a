#include "app/model/weighed_graph.hpp"

namespace wavecut {

PartitionProblem::PartitionProblem(Graph graph, Device& device)
    : own_graph_(std::make_unique<Graph>(std::move(graph))),
      own_on_device_(std::make_unique<DeviceGraph>(device, *own_graph_)),
      graph_(*own_graph_),
      on_device_(*own_on_device_) {}

double PartitionProblem::with_hierarchy(std::uint32_t seed,
                                        const std::function<void(Hierarchy&)>& use) {
  const std::scoped_lock lock(mutex_);
  const Stopwatch watch;
  if (!hierarchy_ || hierarchy_->seed() != seed) {
    hierarchy_.reset();  // first, so that its memory is free for the next
    hierarchy_ = std::make_unique<Hierarchy>(on_device_, seed);
  }
  // The next caller may be on another stream, so no kernel may outlast the lock.
  try {
    use(*hierarchy_);
  } catch (...) {
    on_device_.device().synchronize();
    throw;
  }
  on_device_.device().synchronize();
  return watch.ms();
}

void PartitionProblem::forget_hierarchy() {
  const std::scoped_lock lock(mutex_);
  hierarchy_.reset();
}

}  // namespace wavecut
