// Our own method, which runs on the device.
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

PartitionerResult run_multilevel(const PartitionRequest& request) {
  constexpr double kSkewed = 20;  // the highest degree over the mean
  const PartitionSettings& settings = request.settings;
  const DeviceGraph& graph = request.problem.on_device();
  const double mean_degree = static_cast<double>(graph.edges.entry_count()) / graph.vertex_count();
  const MultilevelPlan plan{.seed = static_cast<std::uint32_t>(settings.seed),
                            .tries = static_cast<unsigned>(settings.tries),
                            .quality = settings.preset == Preset::kQuality,
                            .connected = settings.contiguous,
                            .skewed = max_degree(graph.edges) > kSkewed * mean_degree};
  const double imbalance = imbalance_goals(settings, graph)[0];
  PartitionerResult result{{{settings.k, {}, request.machine}}};
  result.outcome.ms = request.problem.with_hierarchy(plan.seed, [&](Hierarchy& hierarchy) {
    const Quotas quotas =
        share_out(hierarchy[0].total_weight, settings.k, request.machine, imbalance);
    result.on_device =
        request.record != nullptr
            ? record_multilevel(hierarchy, quotas, plan, request.progress, *request.record)
            : partition_multilevel(hierarchy, quotas, plan, request.progress);
  });
  result.outcome.partition.parts = result.on_device.download();
  return result;
}

}  // namespace

extern const Partitioner kMultilevelMethod{
    .name = methods::kMultilevel,
    .title = "Multilevel",
    .definition = "Ours: merges, splits, and anneals on the way back.",
    .run = run_multilevel,
    .options = "seed tries preset contiguous",
    .can = {.show_steps = true}};

}  // namespace wavecut
