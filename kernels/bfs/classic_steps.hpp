// One level of each classic kernel: the designs that courses and papers teach. They are written
// for GPU threads; on a CPU the same threads run as a loop.
#pragma once

#include "kernels/bfs/probe.hpp"
#include "kernels/bfs/search_graph.hpp"
#include "kernels/bfs/visited_layout.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

struct ClassicTally {
  std::uint32_t vertices;
  std::uint32_t edges;
  std::uint32_t examined;
};

// All that a level's threads share.
struct ClassicLevel {
  RowsView out;
  RowsView in;
  VisitedLayout layout;
  Level level;
  Level* levels;
  std::uint32_t* bits;  // the visited bitmap, or the filter
  const VertexId* queue;
  VertexId queue_size;
  VertexId* next_queue;
  ClassicTally* tally;
  Probe probe;

  [[nodiscard]] WAVECUT_HD const std::uint32_t* first_look(VertexId v) const {
    return (layout.test == VisitedTest::kLevels ? levels : bits) + layout.word_of(v);
  }

  [[nodiscard]] WAVECUT_HD bool has_bits(const std::uint32_t* words, VertexId v) const {
    return (racy_load(words[layout.word_of(v)]) & layout.mask_of(v)) == layout.mask_of(v);
  }

  [[nodiscard]] WAVECUT_HD bool visited(VertexId v) const {
    if (layout.test != VisitedTest::kLevels && !has_bits(bits, v)) return false;
    return layout.test == VisitedTest::kBitmap || racy_load(levels[v]) != kUnreached;
  }

  // Enters a vertex that this thread alone has found.
  WAVECUT_HD void settle(VertexId v, bool set_bits = true) const {
    racy_store(levels[v], level + 1);
    if (set_bits && layout.test != VisitedTest::kLevels)
      atomic_or(bits[layout.word_of(v)], layout.mask_of(v));
    next_queue[atomic_add(tally->vertices, 1)] = v;
    atomic_add(tally->edges, out.offsets[v + 1] - out.offsets[v]);
  }

  // The far end of a frontier edge, unless it is visited.
  [[nodiscard]] WAVECUT_HD VertexId examine(std::uint32_t entry) const {
    const VertexId v = out.targets[entry];
    probe.examine(out.targets + entry, first_look(v));
    return visited(v) ? kNoVertex : v;
  }

  WAVECUT_HD void push_edge(std::uint32_t entry) const {
    const VertexId v = examine(entry);
    if (v == kNoVertex) return;
    const bool by_bit = layout.test == VisitedTest::kBitmap;
    const bool won = by_bit ? (atomic_or(bits[v / 32], layout.mask_of(v)) & layout.mask_of(v)) == 0
                            : atomic_swap(levels[v], kUnreached, level + 1);
    probe.claims(1, won ? 1 : 0);
    if (won) settle(v, !by_bit);
  }

  // The CSR entry of the frontier's edge number `i`. `starts` is the scan of its degrees.
  [[nodiscard]] WAVECUT_HD std::uint32_t entry_at(const std::uint32_t* starts,
                                                  std::size_t i) const {
    const VertexId place = row_of(starts, queue_size, i);
    return out.offsets[queue[place]] + static_cast<std::uint32_t>(i - starts[place]);
  }
};

// `width` threads share each row.
struct PushByRow {
  ClassicLevel step;
  std::uint32_t width;

  WAVECUT_HD void operator()(std::size_t thread) const {
    const VertexId u = step.queue[thread / width];
    const std::uint32_t end = step.out.offsets[u + 1];
    for (std::uint32_t e = step.out.offsets[u] + thread % width; e < end; e += width)
      step.push_edge(e);
  }
};

struct PushByPrefixSum {
  ClassicLevel step;
  const std::uint32_t* starts;

  WAVECUT_HD void operator()(std::size_t edge) const {
    step.push_edge(step.entry_at(starts, edge));
  }
};

struct PushByCoo {
  ClassicLevel step;
  const VertexId* tails;

  WAVECUT_HD void operator()(std::size_t entry) const {
    if (racy_load(step.levels[tails[entry]]) == step.level)
      step.push_edge(static_cast<std::uint32_t>(entry));
  }
};

// Every edge that finds a vertex unvisited lists it. Of those, the last to write its own number
// beside the vertex survives the compaction.
struct PushIdempotently {
  ClassicLevel step;
  const std::uint32_t* starts;
  VertexId* listed;
  std::uint32_t* finder;

  WAVECUT_HD void operator()(std::size_t edge) const {
    const VertexId v = listed[edge] = step.examine(step.entry_at(starts, edge));
    if (v != kNoVertex) racy_store(finder[v], static_cast<std::uint32_t>(edge));
  }
};

// A thread for each vertex.
struct PullByVertex {
  ClassicLevel step;
  const std::uint32_t* frontier;  // a bitmap, for that test only

  [[nodiscard]] WAVECUT_HD bool in_frontier(VertexId u) const {
    if (step.layout.test == VisitedTest::kBitmap) return step.has_bits(frontier, u);
    return step.visited(u) && racy_load(step.levels[u]) == step.level;
  }

  WAVECUT_HD void operator()(std::size_t thread) const {
    const auto v = static_cast<VertexId>(thread);
    const std::uint32_t begin = step.in.offsets[v];
    const std::uint32_t end = step.visited(v) ? begin : step.in.offsets[v + 1];
    std::uint32_t e = begin;
    bool found = false;
    for (; e < end && !found; ++e) {
      step.probe.examine(step.in.targets + e, step.first_look(step.in.targets[e]));
      found = in_frontier(step.in.targets[e]);
    }
    if (e > begin) atomic_add(step.tally->examined, e - begin);
    if (found) step.settle(v);
  }
};

}  // namespace wavecut::WAVECUT_BACKEND
