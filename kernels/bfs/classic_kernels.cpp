// Runs the classic kernels as they are usually run: a launch for each level, and a trip to the
// host to learn the frontier's size. Both directions write a queue.
#include "core/timing.hpp"
#include "kernels/bfs/classic_steps.hpp"
#include "kernels/bfs/traversal.hpp"
#include "kernels/device/trace_range.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

using Words = DeviceArray<std::uint32_t>;

DeviceArray<VertexId> list_tails(const SearchGraph& graph) {
  DeviceArray<VertexId> result(graph.device(), graph.entry_count());
  VertexId* tails = result.data();
  for_each_entry(graph.out.offsets, graph.entry_count(),
                 [=] WAVECUT_HD(VertexId u, EdgeId e) { tails[e] = u; });
  return result;
}

void settle_all(const ClassicLevel& step, const DeviceArray<VertexId>& sources,
                const VertexId* rank_of) {
  const VertexId* list = sources.data();
  for_each(sources.size(), [=] WAVECUT_HD(std::size_t i) {
    step.settle(rank_of == nullptr ? list[i] : rank_of[list[i]]);
  });
}

// The frontier is the level after `step`'s.
void restore_levels(const ClassicLevel& step, const DeviceArray<Level>& levels) {
  const Level* known = levels.data();
  for_each(levels.size(), [=] WAVECUT_HD(std::size_t i) {
    const auto v = static_cast<VertexId>(i);
    if (known[v] == step.level + 1) step.settle(v);
    if (known[v] >= step.level + 1) return;
    step.levels[v] = known[v];
    atomic_or(step.bits[step.layout.word_of(v)], step.layout.mask_of(v));
  });
}

Words scan_degrees(Device& device, const ClassicLevel& step) {
  Words result(device, step.queue_size);
  std::uint32_t* starts = result.data();
  for_each(step.queue_size, [=] WAVECUT_HD(std::size_t i) {
    starts[i] = step.out.offsets[step.queue[i] + 1] - step.out.offsets[step.queue[i]];
  });
  scan32(result);
  return result;
}

void compact(Device& device, const PushIdempotently& push, std::size_t edges) {
  const auto distinct = select<VertexId>(
      device, edges,
      [=] WAVECUT_HD(std::size_t i) {
        return push.listed[i] != kNoVertex && push.finder[push.listed[i]] == i;
      },
      [=] WAVECUT_HD(std::size_t i) { return push.listed[i]; });
  settle_all(push.step, distinct, nullptr);
}

void queue_to_bitmap(const ClassicLevel& step, Words& bitmap) {
  bitmap.fill_async(0);
  std::uint32_t* words = bitmap.data();
  for_each(step.queue_size, [=] WAVECUT_HD(std::size_t i) {
    atomic_or(words[step.queue[i] / 32], 1U << step.queue[i] % 32);
  });
}

class ClassicTraversal final : public Traversal {
 public:
  ClassicTraversal(const SearchGraph& graph, const BfsSetup& setup)
      : graph_(graph),
        kernel_(setup.kernel),
        layout_(VisitedLayout::of(setup.visited, graph.vertex_count)),
        levels_(device(), graph.vertex_count),
        bits_(device(), layout_.words),
        frontier_bits_(device(), layout_.words),
        queue_(device(), graph.vertex_count),
        next_queue_(device(), graph.vertex_count),
        tally_(device(), 1) {
    if (kernel_ == PushKernel::kCoo) tails_ = list_tails(graph);
    if (kernel_ == PushKernel::kIdempotent) finder_ = {device(), graph.vertex_count};
  }

  void reset(std::span<const VertexId> sources) override {
    levels_.fill_async(0xFF);
    bits_.fill_async(0);
    level_ = kUnreached;  // one before 0
    wave_ = Wavefront::start(graph_.vertex_count, graph_.entry_count());
    settle_all(begin_level(nullptr), {device(), sources}, graph_.rank_of.data());
    end_level(Direction::kPush);
  }

  void resume(const DeviceArray<Level>& known, const BfsRun& run) {
    levels_.fill_async(0xFF);
    bits_.fill_async(0);
    const bool begun = !run.levels.empty();
    wave_ = begun ? wavefronts(run, run.schedule()).back()
                  : Wavefront::start(graph_.vertex_count, graph_.entry_count());
    level_ = static_cast<Level>(run.levels.size()) - 1;
    restore_levels(begin_level(nullptr), known);
    end_level(begun ? run.levels.back().direction : Direction::kPush);
  }

  bool advance(const Plan& plan, Level most_levels, BfsRun& run, BfsCounters* counters) override {
    return advance_on_host(wave_, most_levels, run, [&] {
      auto counted = DeviceArray<LevelCounters>::filled(device(), counters == nullptr ? 0 : 1, 0);
      const LevelRecord record = expand(plan.direction_at(level_, wave_), counted.data(), counters);
      if (counters != nullptr) counters->levels.push_back(counted.download_at(0));
      return record;
    });
  }

  [[nodiscard]] const DeviceArray<Level>& levels() const override { return levels_; }

 private:
  [[nodiscard]] Device& device() const { return graph_.device(); }

  ClassicLevel begin_level(LevelCounters* counted) {
    tally_.fill_async(0);
    return {graph_.forward(),   graph_.backward(), layout_,       level_,
            levels_.data(),     bits_.data(),      queue_.data(), wave_.vertices,
            next_queue_.data(), tally_.data(),     {counted}};
  }

  ClassicTally end_level(Direction taken) {
    const ClassicTally found = tally_.download_at(0);
    wave_.advance(taken, found.vertices, found.edges);
    std::swap(queue_, next_queue_);
    ++level_;
    return found;
  }

  LevelRecord expand(Direction direction, LevelCounters* counted, BfsCounters* counters) {
    const TraceRange range(direction == Direction::kPush ? "push" : "pull");
    const Stopwatch watch;
    LevelRecord record{
        .frontier = wave_.vertices, .direction = direction, .frontier_edges = wave_.edges};
    const ClassicLevel step = begin_level(counted);
    if (direction == Direction::kPush) {
      push(step, counters);
      record.edges_examined = kernel_ == PushKernel::kCoo ? graph_.entry_count() : wave_.edges;
    } else {
      if (layout_.test == VisitedTest::kBitmap) {
        queue_to_bitmap(step, frontier_bits_);
        device().synchronize();
        record.convert_ms = watch.ms();
      }
      for_each(graph_.vertex_count, PullByVertex{step, frontier_bits_.data()});
    }
    record.edges_examined += end_level(direction).examined;
    return record;
  }

  void push(const ClassicLevel& step, BfsCounters* counters) {
    const auto launch = [&]<class Body>(std::size_t threads, const Body& body) {
      if (counters != nullptr && !counters->occupancy) counters->occupancy = occupancy_of<Body>();
      for_each(threads, body);
    };
    if (kernel_ == PushKernel::kCoo) {
      launch(graph_.entry_count(), PushByCoo{step, tails_.data()});
    } else if (kernel_ == PushKernel::kPrefixSum) {
      launch(wave_.edges, PushByPrefixSum{step, scan_degrees(device(), step).data()});
    } else if (kernel_ == PushKernel::kIdempotent) {
      const Words starts = scan_degrees(device(), step);
      DeviceArray<VertexId> listed(device(), wave_.edges);
      const PushIdempotently body{step, starts.data(), listed.data(), finder_.data()};
      launch(wave_.edges, body);
      compact(device(), body, wave_.edges);
    } else {
      const std::uint32_t width =
          kernel_ == PushKernel::kThread ? 1 : (kernel_ == PushKernel::kWarp ? 32 : 256);
      launch(std::size_t{wave_.vertices} * width, PushByRow{step, width});
    }
  }

  const SearchGraph& graph_;
  PushKernel kernel_;
  VisitedLayout layout_;
  DeviceArray<Level> levels_;
  Words bits_;
  Words frontier_bits_;
  DeviceArray<VertexId> queue_;
  DeviceArray<VertexId> next_queue_;
  DeviceArray<ClassicTally> tally_;
  DeviceArray<VertexId> tails_;
  Words finder_;
  Wavefront wave_{};
  Level level_ = 0;
};

}  // namespace

std::unique_ptr<Traversal> make_classic_traversal(const SearchGraph& graph, const BfsSetup& setup) {
  return std::make_unique<ClassicTraversal>(graph, setup);
}

std::unique_ptr<Traversal> resume_search(const SearchGraph& graph, const DeviceArray<Level>& levels,
                                         const BfsRun& run) {
  auto traversal =
      std::make_unique<ClassicTraversal>(graph, BfsSetup{.kernel = PushKernel::kPrefixSum});
  traversal->resume(levels, run);
  return traversal;
}

}  // namespace wavecut::WAVECUT_BACKEND
