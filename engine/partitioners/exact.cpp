// The two methods that prove their cut: one that is hard, and one that is easy.
#include "core/partition/exact/bisection.hpp"
#include "core/partition/exact/minimum_cut.hpp"
#include "core/text.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

void expect_two_parts(const PartitionSettings& settings) {
  if (settings.k != 2)
    throw Error("{} makes 2 parts, but k is {}", settings.partitioner().phrase(), settings.k);
}

PartitionerResult run_exact(const PartitionRequest& request) {
  constexpr double kMostCases = 3e7;  // about ten seconds
  const Graph& graph = request.problem.graph();
  if (graph.vertex_count() > kMostExactVertices)
    throw Error(
        "the exact method takes at most {} vertices, and this graph has {}: the cases double with "
        "each one; try multilevel",
        kMostExactVertices, grouped(graph.vertex_count()));
  expect_two_parts(request.settings);
  request.progress.begin("Trying all cases");
  const Stopwatch watch;
  const WeightedGraph weighted = with_weights(graph);
  const Quotas quotas = share_out(weighted.total_weight(), 2, request.machine,
                                  imbalance_goals(request.settings, graph)[0]);
  Proof proof;
  PartitionOutcome outcome{
      {2, bisect_exactly(weighted, quotas, kMostCases, proof, request.progress), request.machine},
      watch.ms()};
  if (proof.all_cases >= kMostCases)
    outcome.warnings.push_back(fmt::format(
        "the search stopped after {} cases, and has proved only that no cut is below {}",
        number_text(proof.all_cases, 0), grouped(proof.lower_bound)));
  outcome.proof = std::move(proof);
  return {std::move(outcome)};
}

PartitionerResult run_minimum_cut(const PartitionRequest& request) {
  expect_two_parts(request.settings);
  request.progress.begin("Sending flow");
  const Stopwatch watch;
  const FixedParts& fixed = request.settings.fixed;
  MinimumCut cut =
      find_minimum_cut(with_weights(request.problem.graph()),
                       fixed ? std::span(*fixed) : std::span<const PartId>(), request.progress);
  PartitionOutcome outcome{{2, std::move(cut.parts), request.machine}, watch.ms()};
  outcome.proof = {.lower_bound = cut.flow};
  return {std::move(outcome)};
}

constexpr std::array<Contender, 1> kOnTinyBisections{{{.most_vertices = 40}}};

}  // namespace

extern const Partitioner kExactMethod{.name = "exact",
                                      .title = "Exact",
                                      .definition = "Proves the best bisection of a small graph.",
                                      .run = run_exact,
                                      .can = {.only_bisect = true},
                                      .contenders = kOnTinyBisections};

extern const Partitioner kMinimumCutMethod{
    .name = "mincut",
    .title = "Minimum cut",
    .definition = "The lowest cut of any balance, by maximum flow.",
    .run = run_minimum_cut,
    .options = "fixed",
    .can = {.meet_targets = false, .balance = false, .only_bisect = true},
    .contenders = {}};

}  // namespace wavecut
