#include "engine/partition/league.hpp"

#include <map>
#include <ranges>

#include "core/io/text/tokens.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

// Under the constraints of `settings`. Throws if the method cannot hold them.
PartitionSettings settings_for(const Engine& engine, PartitionSettings settings,
                               const Partitioner& method, std::string_view preset) {
  if (method.refines())
    throw Error("{} only improves a partition that it is given", method.phrase());
  settings.method = method.name;
  settings.preset = preset;
  settings.afresh = PartitionSettings().afresh;
  if (!method.takes("time")) settings.seconds = 0;
  if (settings.imbalance.empty() && method.usual_imbalance != Partitioner().usual_imbalance)
    settings.imbalance = {kUsualImbalance};
  check_options(settings);
  imbalance_goals(settings, engine.on_device());
  return pruned(settings);
}

std::vector<PartitionSettings> named_methods(const Engine& engine,
                                             const PartitionSettings& settings,
                                             std::string_view names) {
  std::vector<PartitionSettings> chosen;
  for (const std::string_view name : split_row(names, ',')) {
    const std::size_t colon = name.find(':');
    const Partitioner& method = find_partitioner(name.substr(0, colon));
    const std::string_view preset =
        colon == std::string_view::npos ? presets::kDefault : name.substr(colon + 1);
    if (preset != presets::kDefault && std::ranges::count(method.values_of("preset"), preset) == 0)
      throw Error("{} has no preset {}", method.phrase(), preset);
    chosen.push_back(settings_for(engine, settings, method, preset));
  }
  return chosen;
}

std::vector<PartitionSettings> suitable_methods(const Engine& engine,
                                                const PartitionSettings& settings) {
  const DeviceGraph& graph = engine.on_device();
  const Degrees degrees = is_skewed(graph) ? Degrees::kSkewed : Degrees::kEven;
  // Those that are too slow for large graphs run last.
  std::multimap<EdgeId, PartitionSettings, std::greater<>> chosen;
  for (const Partitioner* method : partitioners()) {
    if ((method->can.only_bisect && settings.k != 2) ||
        (graph.constraints > 1 && !method->can.balance_several_weights) ||
        (method->can.cut_positions && engine.graph().coordinates.empty()))
      continue;
    for (const Contender& contender : method->contenders) {
      if (graph.edges.entry_count() / 2 > contender.most_edges ||
          graph.vertex_count() > contender.most_vertices ||
          (contender.degrees != Degrees::kAny && contender.degrees != degrees))
        continue;
      try {
        PartitionSettings own = settings_for(engine, settings, *method, contender.preset);
        // The other presets are there to show what less time gives.
        if (contender.preset != presets::kQuality) own.seconds = 0;
        chosen.emplace(contender.most_edges, std::move(own));
      } catch (const Error&) {
        if (method->name == methods::kMultilevel) throw;  // it takes all that can be asked for
      }
    }
  }
  const auto all = std::views::values(chosen);
  return {all.begin(), all.end()};
}

auto rank_of(const SweepPoint& point) {
  return std::tuple(!point.outcome, !point.meets_goals,
                    point.outcome ? objective_of(point).value : 0);
}

}  // namespace

Sweep plan_league(const Engine& engine, const PartitionSettings& settings, std::string_view names,
                  unsigned seeds) {
  const std::vector<PartitionSettings> chosen =
      names.empty() ? suitable_methods(engine, settings) : named_methods(engine, settings, names);
  if (chosen.empty()) throw Error("no method is named in '{}'", names);
  machine_for(chosen.front(), engine.on_device());
  Sweep sweep{Swept::kMethod, {}};
  for (unsigned turn = 0; turn < seeds; ++turn) {
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      if (turn > 0 && !chosen[i].partitioner().takes("seed")) continue;
      std::int32_t& seed =
          sweep.points.emplace_back(static_cast<double>(i), chosen[i]).settings.seed;
      seed = static_cast<std::int32_t>(static_cast<std::uint32_t>(seed) + turn);
    }
  }
  return sweep;
}

double LeagueRow::median_ms() const {
  std::vector<double> times(runs.size());
  std::ranges::transform(runs, times.begin(), &SweepPoint::ms);
  return wavecut::median(times);
}

std::string LeagueRow::title() const {
  const PartitionSettings& settings = runs.front()->settings;
  return std::string(settings.partitioner().title) +
         (settings.preset == presets::kDefault ? "" : ", " + settings.preset);
}

const Score& objective_of(const SweepPoint& point) {
  constexpr std::array kKeys{"edge_cut", "comm_volume", "max_comm_volume"};
  const Objective objective = point.settings.objective;
  if (point.metrics->nets) return point.scores.front();
  const auto between =
      std::ranges::find(point.scores, std::string_view("cut_between_nodes"), &Score::key);
  if (objective == Objective::kCut && between != point.scores.end()) return *between;
  return *std::ranges::find(point.scores, kKeys[static_cast<std::size_t>(objective)], &Score::key);
}

std::vector<LeagueRow> league_of(const Sweep& sweep, std::size_t done) {
  std::vector<LeagueRow> rows;
  for (const SweepPoint& point : std::span(sweep.points).first(done)) {
    const auto number = static_cast<std::size_t>(point.value);
    if (number == rows.size()) rows.emplace_back();
    if (point.outcome || rows[number].runs.empty()) rows[number].runs.push_back(&point);
  }
  for (LeagueRow& row : rows) {
    if (row.runs.size() > 1 && row.failed()) row.runs.erase(row.runs.begin());
    std::ranges::stable_sort(row.runs, {}, [](const SweepPoint* run) { return rank_of(*run); });
  }
  std::ranges::stable_sort(rows, {}, [](const LeagueRow& row) { return rank_of(row.median()); });
  return rows;
}

}  // namespace wavecut
