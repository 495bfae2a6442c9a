// BFS on all the CPU's cores.
//
// Push takes the frontier as a queue, of which each thread holds the piece that it found. Pull
// needs only the visited bitmap: a visited neighbour of an unvisited vertex must be in the
// frontier. It writes a second bitmap, and the difference between the two is the new frontier.
#include <omp.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

#include "core/threads.hpp"
#include "core/timing.hpp"
#include "kernels/bfs/traversal.hpp"

namespace wavecut::on_cpu {
namespace {

using Word = std::uint64_t;
constexpr VertexId kWordBits = 64;

// Below this many edges, or words of bitmap, waking the other cores costs more than it saves.
constexpr EdgeId kParallelEdges = 1024;
constexpr std::size_t kParallelWords = 512;
// Sharing work on demand pays above this many, unless rows are as short as a mesh's.
constexpr EdgeId kDynamicEdges = 1 << 16;
constexpr EdgeId kShortRow = 16;
constexpr VertexId kHubDegree = 2048;

struct Row {
  std::uint32_t begin;
  std::uint32_t end;
};

// One thread's piece of a queue. A hub is cut up, so that several threads can expand it.
struct alignas(128) Piece {
  std::vector<Row> rows;
  std::vector<Row> hub_slices;
  VertexId vertices = 0;
  EdgeId edges = 0;

  void clear() {
    rows.clear();
    hub_slices.clear();
    vertices = 0;
    edges = 0;
  }

  void add(RowsView out, VertexId v) {
    const Row row{out.offsets[v], out.offsets[v + 1]};
    ++vertices;
    edges += row.end - row.begin;
    if (row.end - row.begin <= kHubDegree) {
      __builtin_prefetch(out.targets + row.begin);
      rows.push_back(row);
      return;
    }
    for (std::uint32_t at = row.begin; at < row.end; at += kHubDegree) {
      hub_slices.push_back({at, std::min(at + kHubDegree, row.end)});
    }
  }
};

using Queue = std::vector<Piece>;

// `visit(row)` for positions `begin` to `end` of one of the pieces' lists, laid end to end.
template <class Visit>
void for_rows(const Queue& queue, std::vector<Row> Piece::* list, std::size_t begin,
              std::size_t end, Visit visit) {
  std::size_t start = 0;
  for (const Piece& piece : queue) {
    const std::vector<Row>& rows = piece.*list;
    for (std::size_t i = std::max(begin, start); i < std::min(end, start + rows.size()); ++i) {
      visit(rows[i - start]);
    }
    start += rows.size();
    if (start >= end) return;
  }
}

struct Found {
  VertexId vertices = 0;
  EdgeId edges = 0;
  EdgeId examined = 0;
};

class CpuTraversal final : public Traversal {
 public:
  explicit CpuTraversal(const SearchGraph& graph)
      : graph_(graph),
        levels_(graph.device(), graph.vertex_count),
        visited_(graph.device(), graph.bitmap_words() / 2),
        earlier_(graph.device(), graph.bitmap_words() / 2) {}

  void reset(std::span<const VertexId> sources) override {
    levels_.fill_async(0xFF);
    visited_.fill_async(0);
    frontier_.resize(most_threads());
    next_.resize(frontier_.size());
    for (Piece& piece : frontier_) piece.clear();
    for (const VertexId source : sources) {
      const VertexId v = graph_.rank_of.empty() ? source : graph_.rank_of.data()[source];
      visited_.data()[v / kWordBits] |= Word{1} << v % kWordBits;
      levels_.data()[v] = 0;
      frontier_[0].add(graph_.forward(), v);
    }
    level_ = 0;
    wave_ = Wavefront::start(graph_.vertex_count, graph_.entry_count());
    wave_.advance(Direction::kPush, frontier_[0].vertices, frontier_[0].edges);
  }

  bool advance(const Plan& plan, Level most_levels, BfsRun& run,
               BfsCounters* /*counters*/) override {
    return advance_on_host(wave_, most_levels, run, [&] {
      LevelRecord record{.frontier = wave_.vertices,
                         .direction = plan.direction_at(level_, wave_),
                         .frontier_edges = wave_.edges};
      if (record.direction == Direction::kPush && wave_.direction == Direction::kPull) {
        const Stopwatch watch;
        bitmap_to_queue();
        record.convert_ms = watch.ms();
      }
      const Found found = record.direction == Direction::kPush ? push() : pull();
      wave_.advance(record.direction, found.vertices, found.edges);
      record.edges_examined = found.examined;
      ++level_;
      return record;
    });
  }

  [[nodiscard]] const DeviceArray<Level>& levels() const override { return levels_; }

 private:
  [[nodiscard]] std::size_t words() const {
    return std::size_t{graph_.tiles} * (SearchGraph::kTile / kWordBits);
  }

  template <bool kShared>
  void expand(Row row, std::vector<VertexId>& claimed) {
    const RowsView out = graph_.forward();
    Word* visited = visited_.data();
    for (std::uint32_t e = row.begin; e < row.end; ++e) {
      const VertexId v = out.targets[e];
      const Word bit = Word{1} << v % kWordBits;
      const std::atomic_ref word(visited[v / kWordBits]);
      const Word seen = word.load(std::memory_order_relaxed);
      if ((seen & bit) != 0) continue;
      if constexpr (kShared) {
        if ((word.fetch_or(bit, std::memory_order_relaxed) & bit) != 0) continue;
      } else {
        word.store(seen | bit, std::memory_order_relaxed);
      }
      __builtin_prefetch(out.offsets + v);
      claimed.push_back(v);
    }
  }

  // Apart from `expand`, because an atomic would wait for each of these cache misses in turn.
  void settle(std::vector<VertexId>& claimed, Piece& piece) {
    for (const VertexId v : claimed) {
      levels_.data()[v] = level_ + 1;
      piece.add(graph_.forward(), v);
    }
    claimed.clear();
  }

  Found push() {
    std::size_t rows = 0;
    std::size_t slices = 0;
    for (std::size_t i = 0; i < frontier_.size(); ++i) {
      rows += frontier_[i].rows.size();
      slices += frontier_[i].hub_slices.size();
      next_[i].clear();
    }
    static thread_local std::vector<VertexId> claimed;
    if (wave_.edges < kParallelEdges || visited_.size() <= kParallelWords || adapt_threads() == 1) {
      const auto alone = [&](Row row) { expand<false>(row, claimed); };
      for_rows(frontier_, &Piece::hub_slices, 0, slices, alone);
      for_rows(frontier_, &Piece::rows, 0, rows, alone);
      settle(claimed, next_[0]);
    } else {
#pragma omp parallel
      push_in_parallel(rows, slices, claimed);
    }

    frontier_.swap(next_);
    Found found{.examined = wave_.edges};
    for (const Piece& piece : frontier_) {
      found.vertices += piece.vertices;
      found.edges += piece.edges;
    }
    return found;
  }

  void push_in_parallel(std::size_t rows, std::size_t slices, std::vector<VertexId>& claimed) {
    const std::size_t thread = omp_get_thread_num();
    const std::size_t threads = omp_get_num_threads();
    const auto work = [&](std::vector<Row> Piece::* list, std::size_t begin, std::size_t end) {
      for_rows(frontier_, list, begin, end, [&](Row row) { expand<true>(row, claimed); });
      settle(claimed, next_[thread]);
    };
    if (slices == 0 && wave_.edges < std::max(kDynamicEdges, kShortRow * rows)) {
      // Equal shares in order: a thread mostly gets back the rows that are in its own cache.
      work(&Piece::rows, rows * thread / threads, rows * (thread + 1) / threads);
      return;
    }
#pragma omp for schedule(dynamic) nowait
    for (std::size_t i = 0; i < slices; ++i) work(&Piece::hub_slices, i, i + 1);
    const std::size_t share = std::clamp<std::size_t>(rows / (8 * threads), 1, 256);
#pragma omp for schedule(dynamic) nowait
    for (std::size_t i = 0; i < rows; i += share) work(&Piece::rows, i, i + share);
  }

  Found pull() {
    const RowsView in = graph_.backward();
    const RowHead* heads = graph_.heads.data();
    const RowNeck* necks = graph_.necks.data();
    const Word* visited = visited_.data();
    Word* next = earlier_.data();
    Level* levels = levels_.data();
    const Level next_level = level_ + 1;
    const std::size_t count = words();

    VertexId vertices = 0;
    EdgeId edges = 0;
    EdgeId examined = 0;
    const bool shared = count > kParallelWords && adapt_threads() > 1;
#pragma omp parallel for schedule(dynamic, 64) reduction(+ : vertices, edges, examined) if (shared)
    for (std::size_t w = 0; w < count; ++w) {
      const auto reaches = [&](VertexId u) {
        ++examined;
        return (visited[u / kWordBits] >> u % kWordBits & 1) != 0;
      };
      const auto has_parent = [&](std::size_t v) {
        if (heads[v].first == kNoVertex) return false;
        if (reaches(heads[v].first)) return true;
        for (const VertexId u : necks[v].next) {
          if (u == kNoVertex) return false;
          if (reaches(u)) return true;
        }
        return std::any_of(in.targets + in.offsets[v] + kRowStart, in.targets + in.offsets[v + 1],
                           reaches);
      };
      Word word = visited[w];
      for (Word waiting = ~word; waiting != 0; waiting &= waiting - 1) {
        const std::size_t v = w * kWordBits + std::countr_zero(waiting);
        if (!has_parent(v)) continue;
        word |= Word{1} << v % kWordBits;
        levels[v] = next_level;
        ++vertices;
        edges += heads[v].out_degree;
      }
      next[w] = word;
    }
    // A source without incoming edges may lie past the last tile.
    std::copy(visited + count, visited + visited_.size(), next + count);
    std::swap(visited_, earlier_);
    return {vertices, edges, examined};
  }

  void bitmap_to_queue() {
    for (Piece& piece : frontier_) piece.clear();
    const std::size_t count = words();
#pragma omp parallel for if (count > kParallelWords && adapt_threads() > 1)
    for (std::size_t w = 0; w < count; ++w) {
      for (Word fresh = visited_.data()[w] & ~earlier_.data()[w]; fresh != 0; fresh &= fresh - 1) {
        const auto v = static_cast<VertexId>(w * kWordBits + std::countr_zero(fresh));
        frontier_[omp_get_thread_num()].add(graph_.forward(), v);
      }
    }
  }

  const SearchGraph& graph_;
  DeviceArray<Level> levels_;
  DeviceArray<Word> visited_;
  DeviceArray<Word> earlier_;  // `visited_` before the last pull
  Queue frontier_;
  Queue next_;
  Wavefront wave_{};
  Level level_ = 0;
};

}  // namespace

std::unique_ptr<Traversal> make_tuned_traversal(const SearchGraph& graph) {
  return std::make_unique<CpuTraversal>(graph);
}

}  // namespace wavecut::on_cpu
