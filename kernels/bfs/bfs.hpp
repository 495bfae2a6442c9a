// Level-synchronous, direction-optimising breadth-first search, on either back end.
#pragma once

#include <memory>
#include <span>

#include "core/bfs/validate.hpp"
#include "core/progress.hpp"
#include "kernels/bfs/engine.hpp"

namespace wavecut {

// Prepared once for a graph, and then run from any sources. One thread at a time may use it.
class Bfs {
 public:
  explicit Bfs(const DeviceGraph& graph, const BfsSetup& setup = {});

  [[nodiscard]] double prepare_ms() const { return prepare_ms_; }
  // It never changes, so other threads may read it.
  [[nodiscard]] const std::shared_ptr<const SearchGraph>& graph() const { return graph_; }

  // Free-running: the tuned kernel keeps the level loop on the device.
  const BfsRun& run(std::span<const VertexId> sources, const Plan& plan,
                    Progress* progress = nullptr);

  // A level at a time: `start`, then `step` until it returns false.
  void start(std::span<const VertexId> sources);
  bool step(const Plan& plan);

  // A run of its own, whose times mean nothing.
  BfsCounters count(std::span<const VertexId> sources, const Plan& plan, Progress& progress);

  // These describe the search so far.
  [[nodiscard]] const BfsRun& record() const { return run_; }
  [[nodiscard]] DeviceArray<Level> levels() const;
  [[nodiscard]] DeviceTree tree() const;

 private:
  bool advance(const Plan& plan, Level most_levels, BfsCounters* counters);

  BfsSetup setup_;
  std::shared_ptr<const SearchGraph> graph_;
  std::unique_ptr<Engine> engine_;
  double prepare_ms_ = 0;
  BfsRun run_;
  bool running_ = false;
};

inline BfsTree download(const DeviceTree& tree) {
  return {tree.levels.download(), tree.parents.download()};
}

}  // namespace wavecut
