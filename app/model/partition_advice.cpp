#include "app/model/partition_advice.hpp"

#include "core/partition/quotas.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

bool misses_balance(const ScoredPartition& scored, std::uint32_t c, Method method) {
  const PartitionMetrics& metrics = scored.metrics;
  bool over = false;
  for (PartId part = 0; part < metrics.part_count(); ++part)
    over |= metrics.weights(part)[c] > limit_for(metrics.target(part, c), scored.imbalances[c]);
  // METIS overshoots its limit slightly as a matter of course.
  return over && (has_steps(method) || metrics.balance(c) > 1 + scored.imbalances[c] + 0.005);
}

bool meets_goals(const ScoredPartition& scored, Method method) {
  for (std::uint32_t c = 0; c < scored.metrics.constraints(); ++c) {
    if (misses_balance(scored, c, method)) return false;
  }
  return scored.metrics.empty_parts() == 0;
}

}  // namespace

void warn_of_misses(ScoredPartition& scored, const Graph& graph,
                    const PartitionSettings& settings) {
  if (std::ranges::count(graph.edge_weights, 0) > 0)
    scored.outcome.warnings.emplace_back(
        "the partitioner took edge weights of 0 for 1; the scores count them as 0");
  const PartitionMetrics& metrics = scored.metrics;
  const bool ours = has_steps(settings.method);
  const std::string method =
      ours ? fmt::format("the {} method", name_of(settings.method)) : "METIS";
  for (std::uint32_t c = 0; c < metrics.constraints(); ++c) {
    if (!misses_balance(scored, c, settings.method)) continue;
    scored.outcome.warnings.push_back(fmt::format(
        "{} missed the balance goal of {:.3f}{} and reached {:.3f}{}", method,
        1 + scored.imbalances[c], metrics.constraints() > 1 ? fmt::format(" for weight {}", c) : "",
        metrics.balance(c),
        !ours ? ""
              : (c > 0 ? "; only METIS balances more than the first weight"
                       : (settings.contiguous ? ", keeping parts connected" : ""))));
  }
  if (metrics.empty_parts() > 0)
    scored.outcome.warnings.push_back(
        fmt::format("{} left {} empty", method, counted(metrics.empty_parts(), "part")));
}

void offer_better_method(const Document& document, ScoredPartition& scored,
                         const PartitionSettings& settings,
                         const std::function<Scored(const PartitionSettings&)>& make) {
  constexpr EdgeId kMostToTry = 1 << 22;  // edges, so that advice takes a few seconds at most
  const bool met = meets_goals(scored, settings.method);
  const bool split = settings.contiguous && document.components().sizes.size() > 1 &&
                     scored.metrics.pieces() > settings.k;
  if (has_steps(settings.method) || (met && !split)) return;
  if (document.graph().edge_count() > kMostToTry) {
    scored.outcome.warnings.emplace_back("--method multilevel may do better");
    return;
  }
  for (const Method method : {Method::kMultilevel, Method::kMetisRecursive}) {
    PartitionSettings other = settings;
    other.method = method;
    other.tries = 1;
    if (method == settings.method || (settings.contiguous && !can_connect(method))) continue;
    const Scored tried = make(pruned(other));
    const PartitionMetrics& metrics = tried->metrics;
    const bool better = met ? metrics.pieces() < scored.metrics.pieces()
                            : meets_goals(*tried, method) ||
                                  (metrics.empty_parts() < scored.metrics.empty_parts() &&
                                   metrics.balance() <= scored.metrics.balance());
    if (!better) continue;
    scored.outcome.better = method;
    scored.outcome.warnings.push_back(
        fmt::format("--method {} does better here: it cuts {} at balance {:.3f}, with {}",
                    name_of(method), grouped(metrics.edge_cut()), metrics.balance(),
                    split ? fmt::format("{} instead of {}", counted(metrics.pieces(), "piece"),
                                        grouped(scored.metrics.pieces()))
                          : counted(metrics.empty_parts(), "empty part")));
    return;
  }
}

}  // namespace wavecut
