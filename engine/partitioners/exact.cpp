// The two methods that prove their cut: one that is hard, and one that is easy.
#include "core/partition/exact/bisection.hpp"
#include "core/partition/exact/minimum_cut.hpp"
#include "core/text.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

// A proof cannot raise weights of 0, as the heuristics do.
WeightedGraph with_true_weights(const Graph& graph) {
  WeightedGraph weighted = with_weights(graph);
  for (EdgeId e = 0; e < weighted.links.size(); ++e)
    weighted.links[e].weight = graph.edge_weight(e);
  return weighted;
}

PartitionerResult proved(const Graph& graph, PartitionOutcome outcome, Proof proof) {
  outcome.proof = std::move(proof);
  if (graph.directed())
    outcome.warnings.emplace_back(
        "the proof and any flow ignore direction: each arc counts both ways");
  if (graph.nets)
    outcome.warnings.emplace_back(
        "the proof and any flow are of the edge cut, and not of the nets");
  return {std::move(outcome)};
}

PartitionerResult run_exact(const PartitionRequest& request) {
  constexpr double kMostCases = 3e7;  // about ten seconds
  const Graph& graph = request.problem.graph();
  if (graph.vertex_count() > kMostExactVertices)
    throw Error(
        "the exact method takes at most {} vertices, and this graph has {}: the cases double with "
        "each one; try multilevel",
        kMostExactVertices, grouped(graph.vertex_count()));

  request.progress.begin("Trying all cases");
  const Stopwatch watch;
  const WeightedGraph weighted = with_true_weights(graph);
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
  return proved(graph, std::move(outcome), std::move(proof));
}

PartitionerResult run_minimum_cut(const PartitionRequest& request) {
  request.progress.begin("Sending flow");
  const Stopwatch watch;
  const FixedParts& fixed = request.settings.fixed;
  MinimumCut cut =
      find_minimum_cut(with_true_weights(request.problem.graph()),
                       fixed ? std::span(*fixed) : std::span<const PartId>(), request.progress);
  PartitionOutcome outcome{{2, std::move(cut.parts), request.machine}, watch.ms()};
  return proved(request.problem.graph(), std::move(outcome), {.lower_bound = cut.flow});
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
