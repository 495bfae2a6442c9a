// What each back end's hand-written search offers to `Bfs`.
#pragma once

#include <memory>
#include <span>

#include "core/bfs/run.hpp"
#include "kernels/bfs/search_graph.hpp"

namespace wavecut {

class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  // `sources` are distinct and numbered as in the file.
  virtual void reset(std::span<const VertexId> sources) = 0;

  // Expands at least one level and at most `most_levels`, and adds their records and time to `run`.
  // False once the frontier is empty.
  virtual bool advance(const Rule& rule, Level most_levels, BfsRun& run) = 0;

  // By rank.
  [[nodiscard]] virtual const DeviceArray<Level>& levels() const = 0;
};

// The graph must outlive the engine.
WAVECUT_KERNEL(make_engine, std::unique_ptr<Engine>(const SearchGraph& graph));

}  // namespace wavecut
