#include "engine/partition/advice.hpp"

#include <fmt/ranges.h>

#include <set>

#include "core/io/text/tokens.hpp"
#include "core/partition/quotas.hpp"
#include "core/text.hpp"
#include "engine/partitioners/partitioner.hpp"
#include "kernels/arrays/array_view.hpp"

namespace wavecut {
namespace {

bool misses_balance(const ScoredPartition& scored, std::uint32_t c, const Partitioner& method) {
  const PartitionMetrics& metrics = scored.metrics;
  if (!method.can.balance) return false;
  bool over = false;
  for (PartId part = 0; part < metrics.part_count(); ++part)
    over |= metrics.weights(part)[c] > limit_for(metrics.target(part, c), scored.imbalances[c]);
  return over && (method.overshoot == 0 ||
                  metrics.balance(c) > 1 + scored.imbalances[c] + method.overshoot);
}

// The lightest part's weight over its target, if that is too little.
std::optional<double> missed_least(const PartitionMetrics& metrics, double least) {
  std::optional<double> lowest;
  for (PartId part = 0; part < metrics.part_count() && least > 0; ++part) {
    for (std::uint32_t c = 0; c < metrics.constraints(); ++c) {
      if (metrics.weights(part)[c] < least_for(metrics.target(part, c), least))
        lowest = std::min(lowest.value_or(1), metrics.load(part, c));
    }
  }
  return lowest;
}

// A part may have a piece in each component.
bool misses_connected(const Engine& engine, const ScoredPartition& scored) {
  const PartitionMetrics& metrics = scored.metrics;
  if (metrics.split_parts() == 0) return false;
  if (engine.component_count() == 1) return true;
  const std::vector<VertexId>& components = engine.components().of_vertex;
  std::set<std::pair<VertexId, PartId>> pairs;
  for (VertexId v = 0; v < components.size(); ++v)
    pairs.emplace(components[v], scored.outcome.partition.parts[v]);
  return metrics.pieces() > pairs.size();
}

bool meets_bounds(const ScoredPartition& scored, const PartitionSettings& settings) {
  for (std::uint32_t c = 0; c < scored.metrics.constraints(); ++c) {
    if (misses_balance(scored, c, settings.partitioner())) return false;
  }
  return scored.metrics.empty_parts() == 0 && !missed_least(scored.metrics, settings.least);
}

std::string cause_of_miss(const PartitionSettings& settings, std::uint32_t constraint,
                          bool connected) {
  const Partitioner& method = settings.partitioner();
  const auto balances_several = [](const Partitioner& entry) {
    return entry.can.balance_several_weights;
  };
  if (constraint > 0 && !balances_several(method))
    return fmt::format("; only {} balance more than the first weight",
                       subjects_of(balances_several));
  if (settings.start && settings.afresh == 0) return ", since it was to move nothing";
  std::vector<const char*> kept;
  if (connected) kept.push_back("parts connected");
  if (settings.fixed) kept.push_back("the fixed vertices in place");
  return kept.empty() ? "" : fmt::format(", keeping {}", fmt::join(kept, " and "));
}

}  // namespace

bool meets_goals(const Engine& engine, const ScoredPartition& scored,
                 const PartitionSettings& settings) {
  return meets_bounds(scored, settings) &&
         !(settings.contiguous && misses_connected(engine, scored));
}

void warn_of_misses(const Engine& engine, ScoredPartition& scored,
                    const PartitionSettings& settings) {
  std::vector<std::string>& warnings = scored.outcome.warnings;
  if (const DeviceArray<Weight>& weights = engine.on_device().edge_weights;
      !scored.outcome.proof && !weights.empty() && first_outside(view_of(weights), 1, UINT32_MAX))
    warnings.push_back(
        engine.terms()("the partitioner took edge weights of 0 for 1; the scores count them as 0"));
  const PartitionMetrics& metrics = scored.metrics;
  const Partitioner& method = settings.partitioner();
  const bool connects = settings.contiguous && method.is_ours();
  const bool split = connects && misses_connected(engine, scored);
  for (std::uint32_t c = 0; c < metrics.constraints(); ++c) {
    if (!misses_balance(scored, c, method)) continue;
    const int digits = metrics.balance(c) < 1.001 + scored.imbalances[c] ? 5 : 3;
    warnings.push_back(fmt::format(
        "{} missed the balance goal of {:.3f}{} and reached {:.{}f}{}", method.subject(),
        1 + scored.imbalances[c], metrics.constraints() > 1 ? fmt::format(" for weight {}", c) : "",
        metrics.balance(c), digits,
        engine.terms()(cause_of_miss(settings, c, connects && !split))));
  }
  if (const auto lowest = missed_least(metrics, settings.least))
    warnings.push_back(fmt::format("{} missed the least weight of {:.3f} and reached {:.3f}{}",
                                   method.subject(), settings.least, *lowest,
                                   engine.terms()(cause_of_miss(settings, 0, connects && !split))));
  if (split)
    warnings.push_back(engine.terms().format("{} could not keep every part connected{}",
                                             method.subject(),
                                             settings.fixed ? " around the fixed vertices" : ""));
  if (metrics.empty_parts() > 0)
    warnings.push_back(fmt::format("{} left {} empty", method.subject(),
                                   engine.terms()(counted(metrics.empty_parts(), "part"))));
}

void offer_better_method(const Engine& engine, ScoredPartition& scored,
                         const PartitionSettings& settings,
                         const std::function<Scored(const PartitionSettings&)>& make) {
  constexpr EdgeId kMostToTry = 1 << 22;  // edges, so that advice takes a few seconds at most
  const std::string_view listed = settings.partitioner().alternatives;
  const bool met = meets_bounds(scored, settings);
  const bool split =
      settings.contiguous && engine.component_count() > 1 && scored.metrics.pieces() > settings.k;
  if (listed.empty() || (met && !split)) return;
  const std::vector<std::string_view> alternatives = split_row(listed, ' ');
  if (engine.on_device().edges.entry_count() / 2 > kMostToTry) {
    scored.outcome.warnings.push_back(
        fmt::format("--method {} may do better", alternatives.front()));
    return;
  }
  for (const std::string_view name : alternatives) {
    PartitionSettings other = settings;
    other.method = name;
    other.tries = 1;
    other.preset = presets::kDefault;
    if (settings.contiguous && !other.partitioner().takes("contiguous")) continue;
    const Scored tried = make(pruned(other));
    const PartitionMetrics& metrics = tried->metrics;
    const bool better =
        met ? metrics.pieces() < scored.metrics.pieces() && meets_bounds(*tried, other)
            : meets_bounds(*tried, other) ||
                  (metrics.empty_parts() < scored.metrics.empty_parts() &&
                   metrics.balance() <= scored.metrics.balance());
    if (!better) continue;
    scored.outcome.better = name;
    scored.outcome.warnings.push_back(
        fmt::format("--method {} does better here: it cuts {} at balance {:.3f}, with {}", name,
                    grouped(metrics.edge_cut()), metrics.balance(),
                    split ? fmt::format("{} instead of {}", counted(metrics.pieces(), "piece"),
                                        grouped(scored.metrics.pieces()))
                          : engine.terms()(counted(metrics.empty_parts(), "empty part"))));
    return;
  }
}

}  // namespace wavecut
