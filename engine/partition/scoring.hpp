// Making, reading, scoring and comparing partitions of an engine's graph.
#pragma once

#include "core/partition/outcome.hpp"
#include "core/partition/scores/exchange.hpp"
#include "core/partition/scores/findings.hpp"
#include "core/partition/scores/matching.hpp"
#include "engine/engine.hpp"
#include "engine/partition/record.hpp"
#include "engine/partition/sweep.hpp"

namespace wavecut {

struct ScoredPartition {
  PartitionOutcome outcome;        // with every warning
  std::vector<double> imbalances;  // the tolerances that `findings` go by
  PartitionMetrics metrics;
  std::vector<Finding> findings;
  std::shared_ptr<const DeviceParts> on_device;
  double score_ms = 0;
  std::optional<Hotspot> hotspot{};      // the load that it was scored under
  std::vector<std::uint32_t> colours{};  // a palette index for each part
};

using Scored = std::shared_ptr<const ScoredPartition>;

// `layout` and `record` are as for `run_partitioner`. A method that goes on improving tells
// `on_better` of each partition that is the best so far.
Scored make_partition(Engine& engine, const PartitionSettings& settings, Progress& progress,
                      const Placed& layout = {}, PartitionRecord* record = nullptr,
                      const std::function<void(Scored)>& on_better = {});

// A file says nothing of targets, nodes and tolerances, so `settings` does. Without `k`, its
// name or its highest part tells. An empty `path` stands for the graph's own partition.
Scored load_partition(Engine& engine, const std::filesystem::path& path,
                      PartitionSettings settings = {}, std::optional<PartId> k = {});

// Of parts below `settings.k` that are on the engine's device. Its outcome lists none, unless
// baffles need them.
Scored score_parts(Engine& engine, DeviceArray<PartId> parts, const PartitionSettings& settings);

// Of one that was loaded from there.
std::string title_of_partition(const std::string& source);
// As a scene stored it. Without `colours`, it gets its own.
Scored restore_partition(Engine& engine, PartitionOutcome outcome, const PartitionSettings& goals,
                         const std::vector<std::uint32_t>& colours);

// The same parts, in the same colours, scored under another load.
Scored reweigh(Engine& engine, const ScoredPartition& original, const Hotspot& hotspot);

// Parts keep their colours. No vertex may move twice.
Scored rescore(Engine& engine, const ScoredPartition& original, std::span<const Move> moves);

// If it has as many parts as `model`, which may be null, each takes its match's colour where it
// can.
Scored coloured_like(Scored scored, const Scored& model);

struct Comparison {
  Scored before;
  Scored after;
  Matching matching;
  Migration migration;
  std::shared_ptr<const Layers> movers;

  // A part has its match's colour, or else one that its neighbours lack.
  [[nodiscard]] std::vector<std::uint32_t> colours_before() const;
};

// Unless matches are `given`, any part may be the match of any other.
Comparison compare(Engine& engine, Scored before, Scored after, std::optional<Matching> given = {});

// In a sweep over methods, one that fails only says why.
SweepPoint try_point(Engine& engine, Swept over, SweepPoint point, Progress& progress,
                     const Placed& layout = {});

Exchange exchange_of(Engine& engine, const ScoredPartition& scored, const Search& search,
                     Progress& progress);

}  // namespace wavecut
