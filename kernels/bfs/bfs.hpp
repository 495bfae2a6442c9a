// Level-synchronous, direction-optimising breadth-first search, on either back end.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/bfs/run.hpp"
#include "core/bfs/validate.hpp"
#include "kernels/bfs/engine.hpp"

namespace wavecut {

struct BfsSetup {
  bool ignore_direction = false;
  std::optional<VertexOrder> order{};  // chosen from the degrees if unset

  friend bool operator==(const BfsSetup&, const BfsSetup&) = default;
};

// Prepared once for a graph, and then run from any sources. One thread at a time may use it.
class Bfs {
 public:
  explicit Bfs(const DeviceGraph& graph, const BfsSetup& setup = {});

  [[nodiscard]] double prepare_ms() const { return prepare_ms_; }

  // Free-running: on a GPU the level loop stays on the device.
  const BfsRun& run(std::span<const VertexId> sources, const Rule& rule);

  // A level at a time: `start`, then `step` until it returns false.
  void start(std::span<const VertexId> sources);
  bool step(const Rule& rule);

  // These describe the search so far.
  [[nodiscard]] const BfsRun& record() const { return run_; }
  [[nodiscard]] DeviceArray<Level> levels() const;
  [[nodiscard]] DeviceTree tree() const;

 private:
  bool advance(const Rule& rule, Level most_levels);

  SearchGraph graph_;
  std::unique_ptr<Engine> engine_;
  double prepare_ms_ = 0;
  BfsRun run_;
  bool running_ = false;
};

inline BfsTree download(const DeviceTree& tree) {
  return {tree.levels.download(), tree.parents.download()};
}

}  // namespace wavecut
