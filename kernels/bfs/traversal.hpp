// What each implementation of the search offers to `Bfs`.
#pragma once

#include <memory>
#include <span>
#include <utility>

#include "core/bfs/counters.hpp"
#include "core/bfs/run.hpp"
#include "core/timing.hpp"
#include "kernels/bfs/search_graph.hpp"

namespace wavecut {

class Traversal {
 public:
  Traversal() = default;
  Traversal(const Traversal&) = delete;
  Traversal& operator=(const Traversal&) = delete;
  virtual ~Traversal() = default;

  // `sources` are distinct and numbered as in the file.
  virtual void reset(std::span<const VertexId> sources) = 0;

  // Expands at least one level and at most `most_levels`, and adds their records and time to `run`.
  // On a GPU it also adds to `counters`, if given, which spoils the times. False once the frontier
  // is empty.
  virtual bool advance(const Plan& plan, Level most_levels, BfsRun& run, BfsCounters* counters) = 0;

  // By rank.
  [[nodiscard]] virtual const DeviceArray<Level>& levels() const = 0;
  // By rank, and of reached vertices only. Null unless the search finds them as it goes.
  [[nodiscard]] virtual const VertexId* parents() const { return nullptr; }
};

// `advance` for a traversal whose levels pass through the host. `expand` moves `wave` on by a
// level, and returns its record without the time. It returns early, so that it can be cancelled.
template <class Expand>
bool advance_on_host(const Wavefront& wave, Level most_levels, BfsRun& run, Expand expand) {
  const Stopwatch watch;
  double ms = 0;
  for (Level done = 0; done < most_levels && wave.vertices > 0 && ms < ms_of_a_launch; ++done) {
    LevelRecord& record = run.levels.emplace_back(expand());
    const double before = std::exchange(ms, watch.ms());
    record.ms = ms - before;
  }
  run.ms += ms;
  return wave.vertices > 0;
}

// One that can be told of vertices which were reached elsewhere.
class TunedTraversal : public Traversal {
 public:
  // Between two calls of `advance`, adds unvisited vertices to the frontier, and makes that the one
  // of `level`. They are distinct and numbered as in the file, and are their own parents.
  virtual void join(Level level, std::span<const VertexId> vertices) = 0;
  // What the last `advance` has left.
  [[nodiscard]] virtual Wavefront frontier() const = 0;
};

// One whose edges stay on the host. A level that has failed can simply be expanded again.
class StreamingTraversal : public Traversal {
 public:
  [[nodiscard]] virtual DeviceArray<VertexId> smallest_parents() = 0;
};

// It has no rows on the device. `in` is `out` if the graph is undirected.
struct StreamedGraph {
  Device& on;
  const Csr& out;
  const Csr& in;

  [[nodiscard]] Device& device() const { return on; }
};

// By degree if there are hubs.
VertexOrder choose_order(const DeviceCsr& csr);

// The graph must outlive the traversal. The tuned one is written by hand for each back end.
WAVECUT_KERNEL(make_tuned_traversal,
               std::unique_ptr<TunedTraversal>(const SearchGraph& graph, Parents parents));
WAVECUT_KERNEL(make_classic_traversal,
               std::unique_ptr<Traversal>(const SearchGraph& graph, const BfsSetup& setup));
WAVECUT_KERNEL(make_streaming_traversal,
               std::unique_ptr<StreamingTraversal>(const StreamedGraph& graph));
// A classic traversal that goes on after the levels of `run`. Later ones in `levels` don't count.
WAVECUT_KERNEL(resume_search,
               std::unique_ptr<Traversal>(const SearchGraph& graph,
                                          const DeviceArray<Level>& levels, const BfsRun& run));

}  // namespace wavecut
