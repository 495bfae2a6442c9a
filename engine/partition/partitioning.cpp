#include "engine/partition/partitioning.hpp"

namespace wavecut {

PartitionerResult run_partitioner(Engine& engine, PartitionSettings settings, Progress& progress,
                                  const Placed& layout, PartitionRecord* record) {
  check_options(settings);
  const Partitioner& partitioner = settings.partitioner();
  const std::shared_ptr<PartitionProblem> problem = engine.problem(settings.hotspot);
  const Machine machine = machine_for(settings, problem->on_device());
  if (partitioner.refines() && !settings.start) {
    PartitionSettings first = settings;
    first.method = settings.start_method;
    if (first.partitioner().refines())
      throw Error("a refiner cannot make the partition to start from");
    settings.start = std::make_shared<Partition>(
        run_partitioner(engine, pruned(first), progress, layout).outcome.partition);
  }
  if (record != nullptr) record->k = settings.k;
  PartitionerResult result =
      partitioner.run({engine, *problem, settings, machine, layout, record, progress});
  if (machine.targets.empty() && !problem->on_device().vertex_weights.empty())
    warn_of_heavy_vertex(problem->graph(), settings.k, result.outcome.warnings);
  return result;
}

}  // namespace wavecut
