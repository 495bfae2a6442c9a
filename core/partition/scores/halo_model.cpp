#include "core/partition/scores/halo_model.hpp"

#include <fmt/format.h>

#include <bit>

namespace wavecut {

std::string HaloModel::text() const {
  return fmt::format(
      "one iteration of a solver, with {:g} ns a cell, {:g} bytes a face and {} global sums; {:g} "
      "µs and {:g} GB/s within a node, and {:g} µs and {:g} GB/s between nodes; {} ranks a node, "
      "unless the partition has its own nodes; no time here is measured",
      solver.cell_ns, solver.face_bytes, solver.reductions, solver.node_latency_us,
      solver.node_gigabytes_per_s, network.latency_us, network.gigabytes_per_s,
      solver.ranks_per_node);
}

Iteration model_iteration(const PartitionMetrics& metrics, const HaloModel& model) {
  const auto& [network, solver] = model;
  const PartId k = metrics.part_count();
  const auto node_of = [&](PartId part) {
    return metrics.nodes() > 1 ? metrics.node_of(part) : part / model.solver.ranks_per_node;
  };
  const auto transfer_ms = [&](WeightSum faces, double gigabytes_per_s) {
    return static_cast<double>(faces) * model.solver.face_bytes / (gigabytes_per_s * 1e6);
  };
  Iteration result{{}, std::vector<PartTime>(k)};
  std::vector<WeightSum> leaving(node_of(k - 1) + 1);
  std::vector<PartId> node_sizes(leaving.size());
  std::vector<bool> sends_away(k);
  for (const PartLink& link : metrics.links) {
    PartTime& time = result.parts[link.from];
    ++time.messages;
    time.updates += link.cut_weight;
    if (node_of(link.from) == node_of(link.to)) {
      time.send_ms +=
          solver.node_latency_us / 1e3 + transfer_ms(link.cut_weight, solver.node_gigabytes_per_s);
    } else {
      time.send_ms += network.latency_us / 1e3;
      leaving[node_of(link.from)] += link.cut_weight;
      sends_away[link.from] = true;
    }
  }
  double cells = 0;
  double weight = 0;
  for (PartId part = 0; part < k; ++part) {
    cells += metrics.parts[part].vertices;
    weight += static_cast<double>(metrics.weights(part)[0]);
    ++node_sizes[node_of(part)];
  }
  Estimate& total = result.total;
  total.one_part_ms = cells * solver.cell_ns / 1e6;
  const auto rounds = [](std::size_t members) {
    return static_cast<double>(std::bit_width(members - 1));
  };
  LevelTime& level = total.levels.emplace_back();
  level.barrier_ms = solver.reductions *
                     (rounds(std::ranges::max(node_sizes)) * solver.node_latency_us +
                      rounds(leaving.size()) * network.latency_us) /
                     1e3;
  for (PartId part = 0; part < k; ++part) {
    PartTime& time = result.parts[part];
    time.work_ms =
        total.one_part_ms * (weight == 0 ? metrics.parts[part].vertices / cells
                                         : static_cast<double>(metrics.weights(part)[0]) / weight);
    if (sends_away[part])
      time.send_ms += transfer_ms(leaving[node_of(part)], network.gigabytes_per_s);
    level.of_all.send_ms += time.send_ms;
    level.of_all.messages += time.messages;
    level.of_all.updates += time.updates;
    if (time.busy_ms() <= level.of_slowest.busy_ms()) continue;
    level.slowest = part;
    level.of_slowest = time;
  }
  total.ms = level.ms();
  total.shares = TimeShares::of(total.speed_up() / k, level.of_all.send_ms / total.ms / k);
  return result;
}

std::vector<Score> halo_counts(const PartitionMetrics& metrics) {
  double vertices = 0;
  double most_cut = 0;
  double ratio = 0;
  for (const PartRecord& part : metrics.parts) {
    vertices += part.vertices;
    most_cut = std::max(most_cut, static_cast<double>(part.cut_weight));
    if (part.vertices > 0) ratio = std::max(ratio, 1.0 * part.ghosts / part.vertices);
  }
  return {{"mean_size", "Vertices per part", "The mean over all parts.", 0,
           vertices / metrics.part_count()},
          {"max_cut_weight", "Most cut edges on a part", "The highest cut weight of one part.", 0,
           most_cut},
          {"halo_ratio", "Halo to vertices",
           "A part's ghosts over its own vertices, for the part where that is highest.", 3, ratio}};
}

std::vector<Score> halo_scores(const PartitionMetrics& metrics, const HaloModel& model) {
  std::vector<Score> scores = halo_counts(metrics);
  scores.push_back(
      {"model_efficiency", "Efficiency (model)",
       "The speed-up of a solver's iteration over the number of parts. It is a model, not a "
       "measurement.",
       3, model_iteration(metrics, model).total.shares.working});
  return scores;
}

}  // namespace wavecut
