// BFS on a GPU: one persistent kernel that runs phase after phase, with a barrier between them.
// Every block takes the push/pull decision for itself, from the same sums. A launch stops after a
// given number of levels or a given time, and the next resumes it, so stepping runs the same code
// as free-running.
#include <cooperative_groups.h>

#include <algorithm>
#include <array>

#include "core/timing.hpp"
#include "kernels/bfs/cuda/pull.cuh"
#include "kernels/bfs/cuda/scan.cuh"
#include "kernels/bfs/traversal.hpp"
#include "kernels/device/atomics.hpp"
#include "kernels/device/cuda_device.hpp"

namespace wavecut::on_cuda {
namespace {

constexpr Level kLevelsPerLaunch = 1 << 14;

__device__ unsigned long long global_nanoseconds() {
  unsigned long long now = 0;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

// One launch costs less than a fill for each array.
__global__ void clear(const __grid_constant__ Launch launch, VertexId vertices, Level records) {
  const auto fill = [](auto* to, std::uint32_t count, auto value) {
    for (std::size_t i = blockIdx.x * kThreads + threadIdx.x; i < count; i += grid_threads())
      to[i] = value;
  };
  fill(reinterpret_cast<uint4*>(launch.levels), vertices / 4,
       uint4{kUnreached, kUnreached, kUnreached, kUnreached});
  fill(launch.levels + vertices / 4 * 4, vertices % 4, kUnreached);
  fill(launch.bitmaps, 2 * launch.bitmap_words, 0U);
  fill(launch.gates, 2, Gate{});
  fill(launch.records, records, DeviceRecord{});
}

// One block.
__global__ void seed(const __grid_constant__ Launch launch, const VertexId* sources, VertexId count,
                     const VertexId* rank_of, Wavefront wave) {
  const Cursor start{};
  Tally& tally = launch.gates[0].tally;
  for (VertexId i = threadIdx.x; i < count; i += blockDim.x) {
    const VertexId v = rank_of == nullptr ? sources[i] : rank_of[sources[i]];
    const Row row = row_at(launch.out, v);
    // Both bitmaps, because pull never copies the bits past its last tile.
    claim(launch.bitmap(0), v);
    claim(launch.bitmap(1), v);
    launch.levels[v] = 0;
    if (launch.parents != nullptr) launch.parents[v] = v;
    enqueue(launch, start, row);
    atomicAdd(&tally.edges, row.size);
  }
  __syncthreads();
  if (threadIdx.x != 0) return;
  Cursor cursor{};
  cursor.wave = wave;
  cursor.wave.advance(Direction::kPush, count, tally.edges);
  cursor.queued = true;
  cursor.gate = 1;
  cursor.tally_seen[0] = tally;
  for (unsigned tier = 0; tier < kTiers; ++tier) cursor.queue_sizes[tier] = tally.queued[tier];
  launch.status->cursor = cursor;
}

// Pull never copies the bits past its last tile, so vertices that have joined there would pass for
// a later frontier.
__global__ void unite_tails(const __grid_constant__ Launch launch) {
  for (std::uint32_t w =
           launch.tiles * (SearchGraph::kTile / 32) + blockIdx.x * kThreads + threadIdx.x;
       w < launch.bitmap_words; w += grid_threads())
    launch.bitmap(0)[w] = launch.bitmap(1)[w] |= launch.bitmap(0)[w];
}

__global__ void add_to_frontier(const __grid_constant__ Launch launch, const VertexId* vertices,
                                VertexId count, const VertexId* rank_of) {
  Cursor& cursor = launch.status->cursor;
  const VertexId i = blockIdx.x * kThreads + threadIdx.x;
  Row row{};
  if (i < count) {
    row = row_at(launch.out, rank_of == nullptr ? vertices[i] : rank_of[vertices[i]]);
    claim(launch.bitmap(cursor.bitmap), row.vertex);
    launch.levels[row.vertex] = launch.first_level;
    if (launch.parents != nullptr) launch.parents[row.vertex] = row.vertex;
    if (cursor.queued) {
      write_slices(launch, cursor.gate ^ 1,
                   atomicAdd(&cursor.queue_sizes[tier_of(row)], slice_count(row)), row);
    }
  }
  const EdgeId edges = warp_sum(row.size);
  if (lane() == 0) {
    atomic_add(cursor.wave.edges, edges);
    atomic_add(cursor.wave.unexplored_edges, -edges);
  }
  if (i != 0) return;
  cursor.wave.vertices += count;
  cursor.level = launch.first_level;
}

template <bool kWithParents, bool kCounting>
__global__ void __launch_bounds__(kThreads, 1) search(const __grid_constant__ Launch launch) {
  __shared__ Shared shared;
  const bool timekeeper = threadIdx.x == kLeader && blockIdx.x == 0;
  if (timekeeper) {
    launch.status->nanoseconds = global_nanoseconds();
    launch.status->first_clock = clock64();
  }
  if (threadIdx.x == kLeader) {
    shared.cursor = launch.status->cursor;
    shared.cursor.stop_level = launch.stop_level;
    shared.deadline = clock64() + launch.most_clocks;
    shared.cursor.ordered = true;
    shared.cursor.needs_sync = false;
    open_level(launch, shared.cursor);
    shared.discovered[shared.cursor.gate] = {};
    shared.listed = {};
    for (std::uint32_t& count : shared.reserved) count = 0;
  }

  LocalFrontier local;
  for (;;) {
    __syncthreads();
    const Phase phase = shared.cursor.phase;
    const Extras extras{
        {kCounting ? launch.counters + (shared.cursor.level - launch.first_level) : nullptr},
        kWithParents ? launch.parents : nullptr};
    if (phase == Phase::kPushToQueue) {
      push_to_queue(launch, shared, local, extras);
      continue;
    }
    if (phase == Phase::kStop) break;
    if (threadIdx.x == kLeader) look_ahead(launch, shared, phase);
    if (shared.cursor.needs_sync) cooperative_groups::this_grid().sync();
    if (phase == Phase::kPushToBitmap) {
      push_to_bitmap(launch, shared, local, extras);
      if (shared.cursor.scanning == Scanning::kStarting) prepare_scans(launch, shared.cursor);
    }
    local = {};

    switch (phase) {
      case Phase::kScan:
        Scan(launch, shared, extras).run();
        break;
      case Phase::kPull:
        Pull(launch, shared, extras).run();
        break;
      case Phase::kSweep:
        sweep(launch, shared);
        break;
      case Phase::kConvert:
        bitmap_to_queues(launch, shared);
        break;
      default:
        break;
    }
    __syncthreads();
    if (threadIdx.x == kLeader) {
      shared.listed = {};
      const Discovered discovered = shared.discovered[shared.cursor.gate];
      end_phase(launch, shared, discovered,
                shared.cursor.phase == Phase::kConvert || discovered.spills != 0);
    }
  }

  if (timekeeper) {
    launch.status->last_clock = clock64();
    launch.status->nanoseconds = global_nanoseconds() - launch.status->nanoseconds;
    launch.status->cursor = shared.cursor;
    if (launch.step_report != nullptr) *launch.step_report = {*launch.status, launch.records[0]};
  }
}

unsigned choose_blocks(const SearchGraph& graph) {
  const int multiprocessors = card_attribute(cudaDevAttrMultiProcessorCount);
  // A barrier among fewer blocks is faster, and a single block needs none.
  constexpr EdgeId kEntriesPerBlock = 1 << 15;
  const EdgeId most = std::min<EdgeId>(multiprocessors, kMostBlocks);
  return static_cast<unsigned>(std::clamp<EdgeId>(graph.entry_count() / kEntriesPerBlock, 1, most));
}

// The most slices that a frontier can put in each queue.
std::array<std::uint32_t, kTiers> queue_capacities(const SearchGraph& graph) {
  const auto entries = static_cast<std::uint32_t>(graph.entry_count());
  return {std::min(graph.vertex_count, entries),
          std::min(entries / kThreadRow, graph.vertex_count + entries / kWarpSlice),
          entries / (kBlockSlice / 2)};
}

class CudaTraversal final : public TunedTraversal {
 public:
  CudaTraversal(const SearchGraph& graph, Parents parents)
      : graph_(graph),
        blocks_(choose_blocks(graph)),
        levels_(graph.device(), graph.vertex_count),
        parents_(graph.device(), parents == Parents::kAny ? graph.vertex_count : 0),
        timed_kernel_(parents == Parents::kAny ? search<true, false> : search<false, false>),
        bitmaps_(graph.device(), 3 * graph.bitmap_words()),
        gates_(graph.device(), 2),
        status_(DeviceArray<Status>::filled(graph.device(), 1, 0)),
        records_(graph.device(), std::min(graph.vertex_count, kLevelsPerLaunch)) {
    launch_.out = graph.forward();
    launch_.in = graph.backward();
    launch_.heads = graph.heads.data();
    launch_.necks = graph.necks.data();
    launch_.tiles = graph.tiles;
    launch_.levels = levels_.data();
    launch_.parents = parents_.data();
    // In degree order, neighbouring rows have little in common.
    launch_.gathers = graph.order != VertexOrder::kDegree;
    launch_.bitmaps = bitmaps_.data();
    launch_.bitmap_words = static_cast<std::uint32_t>(graph.bitmap_words());
    launch_.gates = gates_.data();
    launch_.status = status_.data();
    launch_.records = records_.data();

    // Hubs make long rows, which cost more to queue than a sweep does.
    launch_.bitmap_push_edges = graph.order == VertexOrder::kDegree
                                    ? std::max(graph.vertex_count / 128, 1U << 13)
                                    : std::max(graph.vertex_count / 8, 1U << 16);
    const auto capacities = queue_capacities(graph);
    for (unsigned tier = 0; tier < kTiers; ++tier) {
      queues_[tier] = {graph.device(), 2 * std::size_t{capacities[tier]}};
      launch_.queues[tier] = queues_[tier].data();
      queued_vertices_[tier] = {graph.device(), parents_.empty() ? 0 : queues_[tier].size()};
      launch_.queued_vertices[tier] = queued_vertices_[tier].data();
      launch_.queue_capacity[tier] = capacities[tier];
    }
    // Loads the kernel now, so that the first search is not timed with it.
    cudaFuncAttributes attributes{};
    check_cuda(cudaFuncGetAttributes(&attributes, timed_kernel_), "loading the search kernel");
  }

  void reset(std::span<const VertexId> sources) override {
    clear<<<ceil_div(graph_.vertex_count, 16 * kThreads), kThreads, 0, current_stream()>>>(
        launch_, graph_.vertex_count, static_cast<Level>(records_.size()));
    const DeviceArray<VertexId> on_device(graph_.device(), sources);
    seed<<<1, kThreads, 0, current_stream()>>>(
        launch_, on_device.data(), static_cast<VertexId>(sources.size()), graph_.rank_of.data(),
        Wavefront::start(graph_.vertex_count, graph_.entry_count()));
    check_cuda(cudaGetLastError(), "starting a search");
    launch_.first_level = 0;
  }

  void join(Level level, std::span<const VertexId> vertices) override {
    if (std::exchange(joined_, !vertices.empty()))
      unite_tails<<<blocks_, kThreads, 0, current_stream()>>>(launch_);
    if (vertices.empty()) return;
    launch_.first_level = level;
    const DeviceArray<VertexId> on_device(graph_.device(), vertices);
    const auto count = static_cast<VertexId>(vertices.size());
    add_to_frontier<<<ceil_div(count, kThreads), kThreads, 0, current_stream()>>>(
        launch_, on_device.data(), count, graph_.rank_of.data());
    check_cuda(cudaGetLastError(), "adding to a frontier");
  }

  [[nodiscard]] Wavefront frontier() const override { return left_; }

  bool advance(const Plan& plan, Level most_levels, BfsRun& run, BfsCounters* counters) override {
    std::vector<std::uint8_t> codes;
    codes.reserve(plan.forced.size());
    for (const auto direction : plan.forced)
      codes.push_back(direction ? static_cast<int>(*direction) + 1 : 0);
    const DeviceArray<std::uint8_t> forced(graph_.device(), codes);
    auto counted = DeviceArray<LevelCounters>::filled(graph_.device(),
                                                      counters == nullptr ? 0 : records_.size(), 0);
    set_rule(plan.rule);
    launch_.most_clocks = clocks_of_a_launch();
    launch_.forced = forced.data();
    launch_.forced_levels = static_cast<Level>(forced.size());
    launch_.counters = counted.data();
    launch_.stop_level = launch_.first_level + std::min(most_levels, kLevelsPerLaunch);
    launch_.step_report = most_levels == 1 ? step_report() : nullptr;
    std::array<void*, 1> arguments{&launch_};
    const Stopwatch watch;
    check_cuda(
        cudaLaunchCooperativeKernel(counters == nullptr ? timed_kernel_ : search<true, true>,
                                    blocks_, kThreads, arguments.data(), 0, current_stream()),
        "launching a search");
    graph_.device().synchronize();
    run.ms += watch.ms();

    const StepReport* report = launch_.step_report;
    const Status status = report != nullptr ? report->status : status_.download_at(0);
    const Level done = status.cursor.level - launch_.first_level;
    append_records(status,
                   report != nullptr ? std::vector(done, report->record) : records_.download(done),
                   run);
    if (counters != nullptr) {
      const auto levels = counted.download(done);
      counters->levels.insert(counters->levels.end(), levels.begin(), levels.end());
      counters->occupancy = occupancy(reinterpret_cast<const void*>(timed_kernel_), kThreads);
    }
    launch_.first_level = status.cursor.level;
    left_ = status.cursor.wave;
    return left_.vertices > 0;
  }

  [[nodiscard]] const DeviceArray<Level>& levels() const override { return levels_; }
  [[nodiscard]] const VertexId* parents() const override { return parents_.data(); }

 private:
  void set_rule(const Rule& rule) {
    constexpr double kRounding = 0.99;
    launch_.rule = rule;
    launch_.pushed_share =
        static_cast<float>(rule.policy == Policy::kBeamer ? kRounding / (rule.alpha + 1) : 1);
    launch_.most_pushed_vertices = rule.policy == Policy::kPull ? 0 : graph_.vertex_count;
    if (rule.policy == Policy::kDensity)
      launch_.most_pushed_vertices =
          static_cast<VertexId>(std::min(rule.density, 1.0) * graph_.vertex_count);
  }

  StepReport* step_report() {
    if (!step_report_) {
      void* pinned = nullptr;
      check_cuda(cudaMallocHost(&pinned, sizeof(StepReport)), "pinning memory");
      step_report_.reset(pinned);
    }
    return static_cast<StepReport*>(step_report_.get());
  }

  static void append_records(const Status& status, const std::vector<DeviceRecord>& records,
                             BfsRun& run) {
    const double ms_per_clock = 1e-6 * static_cast<double>(status.nanoseconds) /
                                static_cast<double>(status.last_clock - status.first_clock);
    long long began = status.first_clock;
    for (const DeviceRecord& record : records) {
      // A reading from before the level began is left over from an earlier launch.
      const bool converted = record.converted > began && record.converted < record.ended;
      run.levels.push_back({
          .frontier = record.frontier,
          .direction = record.direction,
          .frontier_edges = record.frontier_edges,
          .edges_examined =
              record.direction == Direction::kPull ? record.examined : record.frontier_edges,
          .ms = static_cast<double>(record.ended - began) * ms_per_clock,
          .convert_ms =
              converted ? static_cast<double>(record.converted - began) * ms_per_clock : 0,
      });
      began = record.ended;
    }
  }

  const SearchGraph& graph_;
  unsigned blocks_;
  DeviceArray<Level> levels_;
  DeviceArray<VertexId> parents_;
  void (*timed_kernel_)(Launch);
  DeviceArray<std::uint32_t> bitmaps_;
  std::array<DeviceArray<QueuedRow>, kTiers> queues_;
  std::array<DeviceArray<VertexId>, kTiers> queued_vertices_;
  DeviceArray<Gate> gates_;
  DeviceArray<Status> status_;
  DeviceArray<DeviceRecord> records_;
  std::unique_ptr<void, decltype(&cudaFreeHost)> step_report_{nullptr, cudaFreeHost};
  Launch launch_{};
  Wavefront left_{};
  bool joined_ = false;  // any vertex, at the last call
};

}  // namespace

std::unique_ptr<TunedTraversal> make_tuned_traversal(const SearchGraph& graph, Parents parents) {
  return std::make_unique<CudaTraversal>(graph, parents);
}

}  // namespace wavecut::on_cuda
