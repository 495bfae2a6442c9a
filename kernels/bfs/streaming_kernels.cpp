// BFS for a graph that does not fit on the device, which holds only a level and a degree for each
// vertex. Each level streams the shards that have a row with work: in the frontier for push, and
// unvisited for pull. The bus bounds it, so the kernels are plain. A run of thin levels goes to
// the host instead.
#include "kernels/bfs/host_levels.hpp"
#include "kernels/bfs/shards.hpp"
#include "kernels/bfs/traversal.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

struct Found {
  std::uint64_t vertices;
  std::uint64_t edges;
  std::uint64_t examined;
};

// `body(row, far end)` for every entry.
template <class Body>
void for_each_arc(const Shard& shard, Body body) {
  for_each_run(shard.end - shard.begin, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    walk_entries(shard.offsets, shard.rows, shard.begin + begin, shard.begin + end,
                 [&](VertexId row, EdgeId e) {
                   body(shard.first_row + row, shard.targets[e - shard.begin]);
                 });
  });
}

void push_shard(const Shard& shard, Level* levels, Level level) {
  for_each_arc(shard, [=] WAVECUT_HD(VertexId u, VertexId v) {
    if (racy_load(levels[u]) == level && racy_load(levels[v]) == kUnreached)
      racy_store(levels[v], level + 1);
  });
}

void pull_shard(const Shard& shard, Level* levels, Level level, Found* found) {
  for_each(shard.rows, [=] WAVECUT_HD(std::size_t row) {
    Level& own = levels[shard.first_row + row];
    if (racy_load(own) != kUnreached) return;
    const EdgeId begin = row == 0 ? shard.begin : shard.offsets[row];
    const EdgeId end = row + 1 == shard.rows ? shard.end : shard.offsets[row + 1];
    EdgeId e = begin;
    while (e < end && racy_load(levels[shard.targets[e - shard.begin]]) != level) ++e;
    if (e < end) racy_store(own, level + 1);
    if (begin < end) atomic_add(found->examined, e - begin + (e < end ? 1 : 0));
  });
}

void offer_parents(const Shard& shard, const Level* levels, VertexId* parents) {
  for_each_arc(shard, [=] WAVECUT_HD(VertexId v, VertexId u) {
    if (levels[v] != 0 && levels[v] != kUnreached && levels[u] == levels[v] - 1)
      atomic_min(parents[v], u);
  });
}

DeviceArray<VertexId> roots_of(const DeviceArray<Level>& known) {
  DeviceArray<VertexId> result(known.device(), known.size());
  VertexId* parents = result.data();
  const Level* levels = known.data();
  for_each(known.size(), [=] WAVECUT_HD(std::size_t v) {
    parents[v] = levels[v] == 0 ? static_cast<VertexId>(v) : kNoVertex;
  });
  return result;
}

void mark_sources(const DeviceArray<VertexId>& sources, Level* levels) {
  const VertexId* list = sources.data();
  for_each(sources.size(), [=] WAVECUT_HD(std::size_t i) { levels[list[i]] = 0; });
}

void count_level(const DeviceArray<Level>& known, const VertexId* degrees, Level level,
                 Found* found) {
  const Level* levels = known.data();
  for_each_run(known.size(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    Found own{};
    for (std::size_t v = begin; v < end; ++v) {
      own.vertices += levels[v] == level ? 1 : 0;
      own.edges += levels[v] == level ? degrees[v] : 0;
    }
    if (own.vertices == 0) return;
    atomic_add(found->vertices, own.vertices);
    atomic_add(found->edges, own.edges);
  });
}

// For each shard, whether one of its rows is at `level`.
std::vector<std::uint32_t> shards_with(const DeviceArray<Level>& known, const ShardedRows& rows,
                                       Level level) {
  std::vector<Edge> spans;  // of rows
  spans.reserve(rows.shards.size());
  for (const Shard& shard : rows.shards)
    spans.push_back({shard.first_row, shard.first_row + shard.rows});
  const DeviceArray<Edge> on_device(known.device(), spans);
  auto result = DeviceArray<std::uint32_t>::filled(known.device(), spans.size(), 0);
  const Edge* span = on_device.data();
  const Level* levels = known.data();
  std::uint32_t* flags = result.data();
  const std::size_t count = spans.size();
  for_each(known.size(), [=] WAVECUT_HD(std::size_t v) {
    if (levels[v] != level) return;
    std::size_t low = first_not(count, [&](std::size_t s) { return span[s].head <= v; });
    for (; low < count && span[low].tail <= v; ++low) racy_store(flags[low], 1);
  });
  return result.download();
}

std::vector<VertexId> degrees_of(const Csr& rows) {
  std::vector<VertexId> degrees(rows.vertex_count());
  for (VertexId v = 0; v < rows.vertex_count(); ++v) degrees[v] = rows.degree(v);
  return degrees;
}

class ShardTraversal final : public StreamingTraversal {
 public:
  explicit ShardTraversal(const StreamedGraph& graph)
      : levels_(graph.on, graph.out.vertex_count()),
        degrees_(graph.on, degrees_of(graph.out)),
        found_(graph.on, 1),
        streamer_(graph.on, levels_.size() * (sizeof(Level) + sizeof(VertexId))),  // for a tree
        out_(graph.on, graph.out, streamer_.shard_bytes()) {
    if (&graph.in != &graph.out) in_.emplace(graph.on, graph.in, streamer_.shard_bytes());
  }

  void reset(std::span<const VertexId> sources) override {
    on_host_.reset();
    thin_levels_ = 0;
    levels_.fill_async(0xFF);
    found_.fill_async(0);
    mark_sources({levels_.device(), sources}, levels_.data());
    wave_ = Wavefront::start(out_.csr.vertex_count(), out_.csr.entry_count());
    level_ = kUnreached;  // one before 0
    end_level(Direction::kPush);
  }

  bool advance(const Plan& plan, Level most_levels, BfsRun& run,
               BfsCounters* /*counters*/) override {
    Streaming& totals = run.streaming ? *run.streaming : run.streaming.emplace();
    return advance_on_host(wave_, most_levels, run,
                           [&] { return expand(plan.direction_at(level_, wave_), totals); });
  }

  [[nodiscard]] const DeviceArray<Level>& levels() const override {
    copy_from_host();
    return levels_;
  }

  [[nodiscard]] DeviceArray<VertexId> smallest_parents() override {
    DeviceArray<VertexId> parents = roots_of(levels());
    Streaming untimed;
    streamer_.run(
        incoming(), std::vector<std::uint32_t>(incoming().shards.size(), 1),
        [&](const Shard& shard) { offer_parents(shard, levels_.data(), parents.data()); }, untimed);
    return parents;
  }

 private:
  [[nodiscard]] const ShardedRows& incoming() const { return in_ ? *in_ : out_; }

  Found end_level(Direction taken) {
    count_level(levels_, degrees_.data(), level_ + 1, found_.data());
    const Found found = found_.download_at(0);
    wave_.advance(taken, static_cast<VertexId>(found.vertices), found.edges);
    ++level_;
    return found;
  }

  void copy_from_host() const {
    if (!on_host_) return;
    levels_.device().upload(levels_.data(), on_host_->levels().data(),
                            levels_.size() * sizeof(Level));
  }

  void leave_host() {
    copy_from_host();
    on_host_.reset();
  }

  LevelRecord expand(Direction direction, Streaming& totals) {
    constexpr EdgeId kThin = 32;  // the device's pace over the host's, for an entry
    // Moving the levels to the host costs about as much as streaming this many.
    constexpr Level kPatience = 8;
    const EdgeId work = direction == Direction::kPush ? wave_.edges : wave_.unexplored_edges;
    const bool thin = kThin * work < out_.csr.vertex_count() + out_.csr.entry_count();
    thin_levels_ = thin ? thin_levels_ + 1 : 0;
    if (thin_levels_ <= kPatience) {
      leave_host();
      return stream_level(direction, totals);
    }
    if (!on_host_) on_host_.emplace(out_.csr, incoming().csr, levels_.download(), level_);
    const HostLevels::Step step = on_host_->expand(direction, wave_.edges);
    const LevelRecord record{wave_.vertices, direction, wave_.edges, step.examined};
    wave_.advance(direction, step.vertices, step.edges);
    ++level_;
    ++totals.host_levels;
    if (step.vertices == 0) leave_host();
    return record;
  }

  LevelRecord stream_level(Direction direction, Streaming& totals) {
    const bool push = direction == Direction::kPush;
    LevelRecord record{wave_.vertices, direction, wave_.edges, push ? wave_.edges : 0};
    const ShardedRows& rows = push ? out_ : incoming();
    found_.fill_async(0);
    streamer_.run(
        rows, shards_with(levels_, rows, push ? level_ : kUnreached),
        [&](const Shard& shard) {
          if (push) return push_shard(shard, levels_.data(), level_);
          pull_shard(shard, levels_.data(), level_, found_.data());
        },
        totals);
    record.edges_examined += end_level(direction).examined;
    return record;
  }

  mutable DeviceArray<Level> levels_;  // behind those of `on_host_`
  DeviceArray<VertexId> degrees_;
  DeviceArray<Found> found_;
  ShardStreamer streamer_;
  ShardedRows out_;
  std::optional<ShardedRows> in_;  // if it differs
  Wavefront wave_{};
  Level level_ = 0;
  Level thin_levels_ = 0;  // in a row
  std::optional<HostLevels> on_host_;
};

}  // namespace

std::unique_ptr<StreamingTraversal> make_streaming_traversal(const StreamedGraph& graph) {
  return std::make_unique<ShardTraversal>(graph);
}

}  // namespace wavecut::WAVECUT_BACKEND
