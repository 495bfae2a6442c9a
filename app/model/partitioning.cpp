#include "app/model/partitioning.hpp"

#include "core/partition/classic/classic.hpp"
#include "core/partition/metis.hpp"

namespace wavecut {
namespace {

PartitionerResult run_multilevel(Document& document, PartitionProblem& weighed,
                                 const PartitionSettings& settings, Progress& progress,
                                 PartitionRecord* film) {
  constexpr double kSkewed = 20;  // the highest degree over the mean
  PartitionerResult made{{{settings.k, {}, machine_for(settings, weighed.graph())}}};
  const double imbalance = imbalance_goals(settings, weighed.graph())[0];
  const MultilevelPlan plan{.seed = static_cast<std::uint32_t>(settings.seed),
                            .tries = static_cast<unsigned>(settings.tries),
                            .quality = settings.preset == Preset::kQuality,
                            .connected = settings.contiguous,
                            .skewed = document.degrees().max > kSkewed * document.degrees().mean};
  made.outcome.ms = weighed.with_hierarchy(plan.seed, [&](Hierarchy& hierarchy) {
    const Quotas quotas =
        share_out(hierarchy[0].total_weight, settings.k, made.outcome.partition.machine, imbalance);
    made.on_device = film != nullptr ? record_multilevel(hierarchy, quotas, plan, progress, *film)
                                     : partition_multilevel(hierarchy, quotas, plan, progress);
  });
  made.outcome.partition.parts = made.on_device.download();
  return made;
}

PartitionerResult run_classic(Document& document, const Graph& graph, PartitionSettings settings,
                              Progress& progress, PartitionRecord* film) {
  machine_for(settings, graph);  // refuses bad settings before any work
  if (refines(settings.method) && !settings.start) {
    PartitionSettings first = settings;
    first.method = settings.start_method;
    PartitionOutcome start = run_partitioner(document, pruned(first), progress).outcome;
    settings.start = std::make_shared<Partition>(std::move(start.partition));
  }
  std::vector<Vec3> laid_out;
  if (info_of(settings.method).family == Family::kGeometric && graph.coordinates.empty()) {
    laid_out = document.placement(progress)->points.download();
  }
  PartitionerResult made{
      partition_classically(graph, laid_out.empty() ? graph.coordinates : laid_out, settings,
                            progress, film != nullptr ? &film->log : nullptr)};
  if (!laid_out.empty())
    made.outcome.warnings.emplace_back(
        "the graph has no coordinates, so those of its picture were used");
  if (film == nullptr) return made;
  if (!film->log.passes.empty()) film->graph = with_weights(graph);
  if (!film->log.curve_vertices.empty()) {
    const std::shared_ptr<const Geometry> geometry = document.draw(progress);
    for (const VertexId v : film->log.curve_vertices)
      film->log.curve.push_back(geometry->positions.download_at(v));
  }
  return made;
}

}  // namespace

PartitionerResult run_partitioner(Document& document, const PartitionSettings& settings,
                                  Progress& progress, PartitionRecord* film) {
  const std::shared_ptr<PartitionProblem> weighed = document.weighed(settings.hotspot);
  const Graph& graph = weighed->graph();
  if (!has_steps(settings.method)) return {partition_with_metis(graph, settings, progress)};
  if (film != nullptr) film->k = settings.k;
  PartitionerResult made = settings.method == Method::kMultilevel
                               ? run_multilevel(document, *weighed, settings, progress, film)
                               : run_classic(document, graph, settings, progress, film);
  if (made.outcome.partition.machine.targets.empty())
    warn_of_heavy_vertex(graph, settings.k, made.outcome.warnings);
  return made;
}

}  // namespace wavecut
