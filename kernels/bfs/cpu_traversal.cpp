// BFS on all the CPU's cores.
//
// Push takes the frontier as a queue, of which each thread holds the piece that it found. Pull
// needs only the visited bitmap: a visited neighbour of an unvisited vertex must be in the
// frontier. It writes a second bitmap, and the difference between the two is the new frontier.
#include <omp.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "core/threads.hpp"
#include "core/timing.hpp"
#include "kernels/bfs/cpu_pull.hpp"
#include "kernels/bfs/cpu_push.hpp"
#include "kernels/bfs/traversal.hpp"
#include "kernels/device/host_barrier.hpp"

namespace wavecut::on_cpu {
namespace {

// Below this many edges, or words of bitmap, waking the other cores costs more than it saves.
constexpr EdgeId kParallelEdges = 1024;
constexpr std::size_t kParallelWords = 512;
// Sharing work on demand pays above this many, unless rows are as short as a mesh's.
constexpr EdgeId kDynamicEdges = 1 << 16;
constexpr EdgeId kShortRow = 32;
// A graph of this many entries stays in the caches.
constexpr EdgeId kCachedEntries = 1 << 21;
// Above this many, threads claim as they go, since arcs would take too much memory on their way.
constexpr EdgeId kMostSentEdges = 1 << 20;
// How long threads stay together, before their number may adapt.
constexpr double kMsTogether = 4;

// What one thread has found for each of the others.
struct alignas(128) Outbox {
  std::vector<std::vector<Arc>> arcs;
};

std::size_t owner_of(VertexId v, std::size_t threads) {
  constexpr VertexId kLineBits = 512;
  return std::uint64_t{v / kLineBits * 0x9E3779B1U} * threads >> 32;
}

// Whether most vertices have a number far from their first neighbour's, going by a sample.
bool is_scattered(const SearchGraph& graph) {
  constexpr std::size_t kSample = 1024;
  int votes = 0;
  for (std::size_t v = 0; v < graph.heads.size(); v += graph.heads.size() / kSample + 1) {
    const std::size_t first = graph.heads.data()[v].first;
    if (first != kNoVertex)
      votes += std::max(v, first) - std::min(v, first) > graph.vertex_count / 16 ? 1 : -1;
  }
  return votes > 0;
}

struct Found {
  VertexId vertices = 0;
  EdgeId edges = 0;
  EdgeId examined = 0;
};

class CpuTraversal final : public TunedTraversal {
 public:
  CpuTraversal(const SearchGraph& graph, Parents parents)
      : graph_(graph),
        scattered_(is_scattered(graph)),
        levels_(graph.device(), graph.vertex_count),
        parents_(graph.device(), parents == Parents::kAny ? graph.vertex_count : 0),
        visited_(graph.device(), graph.bitmap_words() / 2),
        earlier_(graph.device(), graph.bitmap_words() / 2) {}

  void reset(std::span<const VertexId> sources) override {
    levels_.fill_async(0xFF);
    visited_.fill_async(0);
    frontier_.resize(most_threads());
    next_.resize(frontier_.size());
    outboxes_.resize(frontier_.size());

    for (Piece& piece : frontier_) piece.clear();
    wave_ = Wavefront::start(graph_.vertex_count, graph_.entry_count());
    join(0, sources);
  }

  void join(Level level, std::span<const VertexId> vertices) override {
    const RowsView out = graph_.forward();
    for (const VertexId given : vertices) {
      const VertexId v = graph_.rank_of.empty() ? given : graph_.rank_of.data()[given];
      visited_.data()[v / kWordBits] |= Word{1} << v % kWordBits;
      levels_.data()[v] = level;
      if (!parents_.empty()) parents_.data()[v] = v;
      if (wave_.direction == Direction::kPush) frontier_[0].add(out, v);
      const EdgeId degree = out.offsets[v + 1] - out.offsets[v];
      ++wave_.vertices;
      wave_.edges += degree;
      wave_.unexplored_edges -= degree;
    }
    level_ = level;
  }

  [[nodiscard]] Wavefront frontier() const override { return wave_; }

  bool advance(const Plan& plan, Level most_levels, BfsRun& run,
               BfsCounters* /*counters*/) override {
    const Level stop = level_ + std::min(most_levels, kUnreached - level_);
    watch_ = {};
    recorded_ms_ = 0;
    while (level_ < stop && wave_.vertices > 0 && recorded_ms_ < ms_of_a_launch) {
      if (plan.direction_at(level_, wave_) == Direction::kPull) {
        const Found found = pull();
        close_level(Direction::kPull, found, run);
        continue;
      }
      const std::size_t first = run.levels.size();
      const bool converts = wave_.direction == Direction::kPull;
      if (converts) bitmap_to_queue();
      const double convert_ms = converts ? watch_.ms() - recorded_ms_ : 0;
      if (is_broad(wave_) && adapt_threads() > 1) {
        push_together(plan, stop, run);
      } else {
        push_alone(run);
      }
      run.levels[first].convert_ms = convert_ms;
    }
    run.ms += recorded_ms_;
    return wave_.vertices > 0;
  }

  [[nodiscard]] const DeviceArray<Level>& levels() const override { return levels_; }
  [[nodiscard]] const VertexId* parents() const override { return parents_.data(); }

 private:
  [[nodiscard]] std::size_t words() const {
    return std::size_t{graph_.tiles} * (SearchGraph::kTile / kWordBits);
  }

  [[nodiscard]] bool is_large() const { return graph_.entry_count() > kCachedEntries; }

  [[nodiscard]] bool is_broad(const Wavefront& wave) const {
    return wave.edges >= kParallelEdges && visited_.size() > kParallelWords;
  }

  void close_level(Direction taken, const Found& found, BfsRun& run) {
    const double before = std::exchange(recorded_ms_, watch_.ms());
    run.levels.push_back(
        {wave_.vertices, taken, wave_.edges, found.examined, recorded_ms_ - before});
    wave_.advance(taken, found.vertices, found.edges);
    ++level_;
  }

  [[nodiscard]] Push push_at(Level level) {
    return {graph_.forward(), visited_.data(), levels_.data(), parents_.data(), level + 1};
  }

  void push_alone(BfsRun& run) {
    const Push push = push_at(level_);
    for (Piece& piece : next_) piece.clear();
    for (const auto list : {&Piece::hub_slices, &Piece::rows}) {
      claim_share<false>(push, {frontier_, list, 0, SIZE_MAX}, wave_, next_[0]);
    }
    frontier_.swap(next_);
    close_level(Direction::kPush, {frontier_[0].vertices, frontier_[0].edges, wave_.edges}, run);
  }

  // As many levels as are broad pushes, since starting threads takes as long as one of a mesh. Each
  // thread follows the search for itself, from the same sums.
  void push_together(const Plan& plan, Level stop, BfsRun& run) {
    constexpr std::size_t kMostLevels = 4096;  // whose records are sure to have room
    const Level first = level_;
    const Wavefront first_wave = wave_;
    const double deadline = recorded_ms_ + kMsTogether;
    std::atomic<Level> end = first + std::min<Level>(stop - first, kMostLevels);
    if (run.levels.capacity() < run.levels.size() + kMostLevels)
      run.levels.reserve(2 * run.levels.size() + kMostLevels);
    const std::array queues{&frontier_, &next_};
    HostBarrier barrier;
#pragma omp parallel
    {
      const std::size_t thread = omp_get_thread_num();
      const std::size_t threads = omp_get_num_threads();
      Wavefront wave = first_wave;
      QueueSize size = size_of(frontier_);
      for (Level level = first;
           level < end && is_broad(wave) && plan.direction_at(level, wave) == Direction::kPush;
           ++level) {
        Queue& next = *queues.at((level - first + 1) % 2);
        for (std::size_t i = thread; i < next.size(); i += threads) next[i].clear();
        const Queue& frontier = *queues.at((level - first) % 2);
        const Push push = push_at(level);
        if (scattered_ && is_large() && wave.edges <= kMostSentEdges) {
          send_and_claim(push, frontier, size, barrier, next[thread]);
        } else {
          share_out(frontier, size, [&](const Share& share) {
            claim_share<true>(push, share, wave, next[thread]);
          });
        }
        if (thread == 0 && recorded_ms_ > deadline) end = level + 1;
        barrier.wait(threads);
        size = size_of(next);
        if (thread == 0)
          close_level(Direction::kPush, {size.vertices, size.edges, wave.edges}, run);
        wave.advance(Direction::kPush, size.vertices, size.edges);
      }
    }
    if ((level_ - first) % 2 != 0) frontier_.swap(next_);
  }

  template <bool kShared>
  void claim_share(const Push& push, const Share& share, const Wavefront& wave,
                   Piece& piece) const {
    constexpr EdgeId kLongRow = 10;
    if (!is_large() || wave.edges >= kLongRow * wave.vertices)
      return push.expand_and_claim<kShared>(share, piece);
    push.expand(share, [&](std::span<const Arc> arcs) { push.claim<kShared>(arcs, piece); });
  }

  // Where neighbours are scattered and threads claim as they go, the cache lines of bitmap and
  // levels pass from core to core all the time. So each line gets an owner, to whom the others send
  // arcs.
  void send_and_claim(const Push& push, const Queue& frontier, const QueueSize& size,
                      HostBarrier& barrier, Piece& piece) {
    const std::size_t thread = omp_get_thread_num();
    const std::size_t threads = omp_get_num_threads();
    Outbox& own = outboxes_[thread];
    own.arcs.resize(threads);
    for (std::vector<Arc>& arcs : own.arcs) arcs.clear();

    share_out(frontier, size, [&](const Share& share) {
      push.expand(share, [&](std::span<const Arc> arcs) {
        for (const Arc arc : arcs) own.arcs[owner_of(arc.to, threads)].push_back(arc);
      });
    });
    barrier.wait(threads);
    const auto senders = std::span(outboxes_).first(threads);
    for (const Outbox& sender : senders) __builtin_prefetch(sender.arcs[thread].data());
    for (const Outbox& sender : senders) push.claim<false>(sender.arcs[thread], piece);
  }

  template <class Work>
  static void share_out(const Queue& frontier, const QueueSize& size, Work work) {
    const std::size_t thread = omp_get_thread_num();
    const std::size_t threads = omp_get_num_threads();

    if (size.hub_slices == 0 && size.edges < std::max(kDynamicEdges, kShortRow * size.rows)) {
      // Equal shares in order: a thread mostly gets back the rows that are in its own cache.
      return work({frontier, &Piece::rows, size.rows * thread / threads,
                   size.rows * (thread + 1) / threads});
    }
#pragma omp for schedule(dynamic) nowait
    for (std::size_t i = 0; i < size.hub_slices; ++i)
      work({frontier, &Piece::hub_slices, i, i + 1});
    const std::size_t rows = std::clamp<std::size_t>(size.rows / (8 * threads), 1, 256);
#pragma omp for schedule(dynamic) nowait
    for (std::size_t i = 0; i < size.rows; i += rows) work({frontier, &Piece::rows, i, i + rows});
  }

  Found pull() {
    const Word* visited = visited_.data();
    Word* next = earlier_.data();
    const RowHead* heads = graph_.heads.data();
    Level* levels = levels_.data();
    VertexId* parents = parents_.data();
    const Level next_level = level_ + 1;
    const std::size_t count = words();
    VertexId vertices = 0;
    EdgeId edges = 0;
    EdgeId examined = 0;
    const bool shared = count > kParallelWords && adapt_threads() > 1;
#pragma omp parallel for schedule(dynamic, 64)           \
    reduction(+ : vertices, edges, examined) if (shared) \
    firstprivate(visited, next, heads, levels, parents, next_level)
    for (std::size_t w = 0; w < count; ++w) {
      next[w] = visited[w];
      if (visited[w] == ~Word{0}) continue;
      const WordPull word(graph_, visited, w);
      next[w] |= word.found;
      examined += word.examined;
      for_bits(word.found, [&](unsigned i) {
        const std::size_t v = w * kWordBits + i;
        levels[v] = next_level;
        if (parents != nullptr) parents[v] = word.parents[i];
        ++vertices;
        edges += heads[v].out_degree;
      });
    }
    // A source without incoming edges may lie past the last tile.
    std::copy(visited + count, visited + visited_.size(), next + count);
    std::swap(visited_, earlier_);
    return {vertices, edges, examined};
  }

  void bitmap_to_queue() {
    for (Piece& piece : frontier_) piece.clear();
    const std::size_t count = visited_.size();
#pragma omp parallel for if (count > kParallelWords && adapt_threads() > 1)
    for (std::size_t w = 0; w < count; ++w) {
      for_bits(visited_.data()[w] & ~earlier_.data()[w], [&](unsigned i) {
        frontier_[omp_get_thread_num()].add(graph_.forward(),
                                            static_cast<VertexId>(w * kWordBits + i));
      });
    }
  }

  const SearchGraph& graph_;
  bool scattered_;
  DeviceArray<Level> levels_;
  DeviceArray<VertexId> parents_;
  DeviceArray<Word> visited_;
  DeviceArray<Word> earlier_;  // `visited_` before the last pull
  Queue frontier_;
  Queue next_;
  std::vector<Outbox> outboxes_;
  Wavefront wave_{};
  Level level_ = 0;
  Stopwatch watch_;  // of this `advance`
  double recorded_ms_ = 0;
};

}  // namespace

std::unique_ptr<TunedTraversal> make_tuned_traversal(const SearchGraph& graph, Parents parents) {
  return std::make_unique<CpuTraversal>(graph, parents);
}

}  // namespace wavecut::on_cpu
