#include "engine/partition/partitioning.hpp"

#include "core/text.hpp"

namespace wavecut {

namespace {

// A method's warnings hold no names from the user's files, so they can be reworded whole.
PartitionerResult run_method(const PartitionRequest& request, Terms terms) {
  PartitionerResult result = request.settings.partitioner().run(request);
  result.outcome.any_balance = !request.settings.partitioner().can.balance;
  for (std::string& warning : result.outcome.warnings) warning = terms(warning);
  return result;
}

PartitionerResult run_on_merged(const PartitionRequest& request) {
  if (request.record != nullptr)
    throw Error("a method's steps cannot be shown while vertices are kept together");
  const auto merged = request.problem.merged(request.settings.keep, request.progress);
  const Contraction& contraction = merged->contraction;
  const Terms terms = request.engine.terms();
  PartitionSettings settings = request.settings;
  const VertexId count = merged->engine->graph().vertex_count();
  if (count < settings.k)
    throw Error("{}", terms.format("keeping {} together leaves too few vertices for {} parts",
                                   settings.keep, settings.k));
  if (settings.start)
    settings.start = std::make_shared<Partition>(contraction.contract(*settings.start));
  if (settings.fixed)
    settings.fixed = std::make_shared<std::vector<PartId>>(
        contraction.contract_fixed(*settings.fixed, request.problem.graph()));
  const auto expanded = [&](PartitionOutcome outcome) {
    outcome.partition.parts = contraction.expand(outcome.partition.parts);
    return outcome;
  };
  PartitionRequest smaller{
      *merged->engine, *merged->engine->problem(), settings, request.machine, nullptr, nullptr,
      request.progress};
  if (request.on_better)
    smaller.on_better = [&](PartitionOutcome best) {
      request.on_better(expanded(std::move(best)));
    };
  PartitionOutcome outcome = expanded(run_method(smaller, terms).outcome);
  if (const std::size_t share = contraction.merged_into.size() / settings.k;
      contraction.largest > std::max<std::size_t>(share, 2))
    outcome.warnings.push_back(
        terms.format("keeping {} together puts {} vertices in one part, whose share is {}",
                     settings.keep, grouped(contraction.largest), grouped(share)));
  return {std::move(outcome)};
}

}  // namespace

PartitionerResult run_partitioner(Engine& engine, PartitionSettings settings, Progress& progress,
                                  const Placed& layout, PartitionRecord* record,
                                  const OnBetter& on_better) {
  check_options(settings);
  const Partitioner& partitioner = settings.partitioner();
  const std::shared_ptr<PartitionProblem> problem = engine.problem(settings.hotspot);
  const Machine machine = machine_for(settings, problem->on_device());
  if (partitioner.refines() && !settings.start) {
    PartitionSettings first = settings;
    first.method = settings.start_method;
    first.seconds = 0;
    if (first.partitioner().refines())
      throw Error("a refiner cannot make the partition to start from");
    settings.start = std::make_shared<Partition>(
        run_partitioner(engine, pruned(first), progress, layout).outcome.partition);
  }
  if (record != nullptr) record->k = settings.k;
  const PartitionRequest request{engine, *problem, settings, machine,
                                 layout, record,   progress, on_better};
  PartitionerResult result =
      settings.keep.empty() ? run_method(request, engine.terms()) : run_on_merged(request);
  if (partitioner.can.balance && machine.targets.empty() &&
      !problem->on_device().vertex_weights.empty())
    warn_of_heavy_vertex(problem->graph(), settings.k, engine.terms(), result.outcome.warnings);
  return result;
}

}  // namespace wavecut
