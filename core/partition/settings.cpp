#include "core/partition/settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/io/vertex_data/targets_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// Less than one vertex of the largest graph. METIS takes targets in single precision.
constexpr double kLeastTarget = 1e-10;

std::vector<double> targets_of(const PartitionSettings& settings, std::uint32_t constraints) {
  if (!settings.targets_file.empty())
    return read_targets(settings.targets_file, settings.k, constraints);
  if (settings.shares.empty()) return {};
  if (settings.shares.size() > settings.k) {
    throw Error("{} targets are given for {}", settings.shares.size(), counted(settings.k, "part"));
  }
  std::vector<double> shares = settings.shares;
  shares.resize(settings.k, 1);
  const double total = std::reduce(shares.begin(), shares.end());
  std::vector<double> targets;
  for (const double share : shares) targets.insert(targets.end(), constraints, share / total);
  return targets;
}

}  // namespace

PartitionSettings pruned(PartitionSettings settings) {
  const PartitionSettings usual;
  const Method method = settings.method;
  const bool makes_start = refines(method) && !settings.start;
  if (method != Method::kMetis) {
    settings.objective = usual.objective;
    settings.few_neighbours = false;
  }
  if (!can_connect(method)) settings.contiguous = false;
  if (method != Method::kMultilevel) settings.preset = usual.preset;
  if (!info_of(method).seeded) settings.tries = 1;
  if (!info_of(makes_start ? settings.start_method : method).seeded) settings.seed = usual.seed;
  if (!makes_start) settings.start_method = usual.start_method;
  if (!refines(method)) settings.start.reset();
  if (!settings.start) settings.start_title.clear();
  return settings;
}

std::vector<double> imbalance_goals(const PartitionSettings& settings, const Graph& graph) {
  std::vector<double> goals = settings.imbalance;
  if (goals.empty()) {
    const double recursive_default = graph.constraints > 1 ? 0.01 : 0.001;
    goals = {settings.method == Method::kMetisRecursive ? recursive_default : kUsualImbalance};
  }
  if (goals.size() == 1) goals = std::vector(graph.constraints, goals.front());
  if (goals.size() != graph.constraints) {
    throw Error("{} imbalances are given, but the graph has {} a vertex", goals.size(),
                counted(graph.constraints, "weight"));
  }
  if (std::ranges::min(goals) < kLeastImbalance || std::ranges::max(goals) >= 1) {
    throw Error("the imbalance must be from {:g}% to below 100%, written as 3% or 0.03",
                100 * kLeastImbalance);
  }
  return goals;
}

Machine machine_for(const PartitionSettings& settings, const Graph& graph) {
  if (settings.k == 0 || settings.k > graph.vertex_count()) {
    throw Error("k is {}, but must be from 1 to the graph's {}", settings.k,
                counted(graph.vertex_count(), "vertex", "vertices"));
  }
  if (refines(settings.method) && settings.start && settings.start->part_count != settings.k) {
    throw Error("k is {}, but the partition to start from has {}", grouped(settings.k),
                counted(settings.start->part_count, "part"));
  }
  if (settings.k % settings.nodes != 0) {
    throw Error("{} cannot be shared equally among {} nodes", counted(settings.k, "part"),
                grouped(settings.nodes));
  }
  if (settings.tries > kMostTries)
    throw Error("{} tries are more than the limit of {}", grouped(settings.tries),
                grouped(kMostTries));
  Machine machine{targets_of(settings, graph.constraints), settings.nodes};
  const auto tiny =
      std::ranges::find_if(machine.targets, [](double x) { return x < kLeastTarget; });
  if (tiny != machine.targets.end()) {
    throw Error("the target of part {} is {:.2g} of the whole, and must be at least {:g}",
                (tiny - machine.targets.begin()) / graph.constraints, *tiny, kLeastTarget);
  }
  return machine;
}

std::string describe(const PartitionSettings& settings) {
  std::vector<std::string> words{
      settings.nodes == 1 ? fmt::format("k={}", settings.k)
                          : fmt::format("k={}×{}", settings.nodes, settings.k / settings.nodes)};
  if (settings.method == Method::kMetis) words.emplace_back("METIS");
  if (settings.method == Method::kMetisRecursive) words.emplace_back("METIS recursive");
  if (refines(settings.method)) {
    words.push_back(
        settings.start
            ? fmt::format("{} of ({})", name_of(settings.method), settings.start_title)
            : fmt::format("{} of {}", name_of(settings.method), name_of(settings.start_method)));
  } else if (has_steps(settings.method)) {
    words.emplace_back(name_of(settings.method));
  }
  if (settings.preset == Preset::kQuality) words.emplace_back("quality");
  for (const double goal : settings.imbalance) words.push_back(fmt::format("{:g}%", 100 * goal));
  if (settings.seed != kGpmetisSeed) words.push_back(fmt::format("seed {}", settings.seed));
  if (settings.tries > 1) words.push_back(fmt::format("{} tries", settings.tries));
  if (settings.objective == Objective::kVolume) words.emplace_back("volume");
  if (settings.contiguous) words.emplace_back("connected");
  if (settings.few_neighbours) words.emplace_back("few neighbours");
  if (!settings.shares.empty() || !settings.targets_file.empty()) words.emplace_back("targets");
  if (settings.hotspot) words.push_back(fmt::format("load ×{}", settings.hotspot->factor));
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace wavecut
