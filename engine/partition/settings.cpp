#include "engine/partition/settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/io/vertex_data/targets_file.hpp"
#include "core/text.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

// Less than one vertex of the largest graph. METIS takes targets in single precision.
constexpr double kLeastTarget = 1e-10;

std::vector<double> targets_of(const PartitionSettings& settings, std::uint32_t constraints) {
  if (!settings.targets_file.empty())
    return read_targets(settings.targets_file, settings.k, constraints);
  if (settings.shares.empty()) return settings.targets;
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

void check_fixed(const std::vector<PartId>& fixed, PartId k, VertexId vertices) {
  if (fixed.size() != vertices)
    throw Error("fixed parts are given for {}, but the graph has {}",
                counted(fixed.size(), "vertex", "vertices"), grouped(vertices));
  for (const PartId part : fixed) {
    if (part != kNoPart && part >= k)
      throw Error("a vertex is fixed in part {}, but k is {}, and parts count from 0", part, k);
  }
}

// "volume", "few neighbours", "effort 3".
std::string words_for(const Setting& setting) {
  if (!setting.choices.empty()) return setting.choice_name();
  const std::string name = lower_case(setting.title != nullptr ? setting.title : setting.key);
  if (setting.type == Setting::Type::kSwitch) return setting.get() == 1 ? name : "not " + name;
  if (setting.percent) return fmt::format("{} {:g}%", name, 100 * setting.get().value_or(0));
  return setting.text != nullptr ? fmt::format("{} {}", name, *setting.text)
                                 : fmt::format("{} {:g}", name, setting.get().value_or(0));
}

}  // namespace

const Partitioner& PartitionSettings::partitioner() const { return find_partitioner(method); }

void PartitionSettings::set_cores(const std::vector<double>& of_nodes) {
  k = static_cast<PartId>(std::reduce(of_nodes.begin(), of_nodes.end()));
  nodes = static_cast<PartId>(of_nodes.size());
  cores.assign(of_nodes.begin(), of_nodes.end());
  if (std::ranges::count(cores, cores[0]) == std::ssize(cores)) cores.clear();
}

bool takes_value(const Partitioner& method, const Setting& setting, std::string_view value) {
  const std::vector<std::string_view> values = method.values_of(setting.key);
  return values.empty() || value == setting.choices.front().name ||
         std::ranges::count(values, value) > 0;
}

bool shows_steps(const PartitionSettings& settings) {
  return settings.partitioner().can.show_steps && settings.seconds == 0;
}

bool cuts_positions(const PartitionSettings& settings) {
  return settings.partitioner().can.cut_positions ||
         find_partitioner(settings.start_method).can.cut_positions;
}

PartitionSettings pruned(PartitionSettings settings) {
  const Partitioner& method = settings.partitioner();
  if (!method.refines()) settings.start.reset();
  if (!settings.start) settings.start_title.clear();
  PartitionSettings usual;
  const Settings defaults = settings_of(usual);
  const Settings given = settings_of(settings);
  for (std::size_t i = 0; i < given.size(); ++i) {
    const Setting& setting = given[i];
    const bool taken = setting.applies && (setting.choices.empty() ||
                                           takes_value(method, setting, setting.choice_name()));
    if (is_particular_option(setting.key) && !taken) setting.assign(defaults[i].value());
  }
  if (!method.takes("fixed")) settings.fixed.reset();
  if (!method.can.balance) settings.imbalance.clear();
  return settings;
}

void check_options(PartitionSettings settings) {
  const Partitioner& method = settings.partitioner();
  PartitionSettings kept = pruned(settings);
  Settings taken = settings_of(kept);
  for (const Setting& given : settings_of(settings)) {
    if (given.value() == take(taken, given.key).value() || may_be_ignored(given.key) ||
        given.key == std::string_view("start_method"))
      continue;
    if (const auto values = method.values_of(given.key); !values.empty())
      throw Error("{} has no {} {}; it has {}, {}", method.phrase(), given.key, given.choice_name(),
                  given.choices.front().name, fmt::join(values, ", "));
    if (!method.takes(given.key))
      throw Error("{} does not take the option {}", method.phrase(), given.key);
  }
  if (settings.fixed && !kept.fixed)
    throw Error("{} does not take fixed vertices", method.phrase());
  if (method.can.only_bisect && settings.k != 2)
    throw Error("{} makes 2 parts, but k is {}", method.phrase(), settings.k);
  if (!method.can.balance && !settings.imbalance.empty())
    throw Error("{} has no limit on balance, and takes no imbalance", method.phrase());
  if (!method.can.meet_targets &&
      !(settings.shares.empty() && settings.targets_file.empty() && settings.cores.empty()))
    throw Error("{} makes only parts and nodes of equal size", method.phrase());
}

std::vector<double> imbalance_goals(const PartitionSettings& settings, GraphSize graph) {
  std::vector<double> goals = settings.imbalance;
  if (goals.empty())
    goals = {settings.partitioner().usual_imbalance[graph.constraints > 1 ? 1 : 0]};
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

Machine machine_for(const PartitionSettings& settings, GraphSize graph) {
  if (settings.k == 0 || settings.k > graph.vertices) {
    throw Error("k is {}, but must be from 1 to the graph's {}", settings.k,
                counted(graph.vertices, "vertex", "vertices"));
  }
  if (settings.partitioner().refines() && settings.start &&
      settings.start->part_count != settings.k) {
    throw Error("k is {}, but the partition to start from has {}", grouped(settings.k),
                counted(settings.start->part_count, "part"));
  }
  if (settings.fixed) check_fixed(*settings.fixed, settings.k, graph.vertices);
  Machine machine{{}, settings.nodes, settings.cores};
  machine.check_nodes(settings.k);
  if (settings.tries > kMostTries)
    throw Error("{} tries are more than the limit of {}", grouped(settings.tries),
                grouped(kMostTries));
  machine.targets = targets_of(settings, graph.constraints);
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
  if (!settings.cores.empty()) words[0] = fmt::format("k={}", fmt::join(settings.cores, "+"));
  const Partitioner& method = settings.partitioner();
  if (!method.refines()) {
    words.emplace_back(method.origin.label.empty() ? method.name : method.origin.label);
  } else if (settings.start) {
    words.push_back(fmt::format("{} from ({})", method.name, settings.start_title));
  } else {
    words.push_back(fmt::format("{} from {}", method.name, settings.start_method));
  }
  if (settings.preset != presets::kDefault) words.push_back(settings.preset);
  for (const double goal : settings.imbalance) words.push_back(fmt::format("{:g}%", 100 * goal));
  if (settings.seed != kGpmetisSeed) words.push_back(fmt::format("seed {}", settings.seed));
  if (settings.tries > 1) words.push_back(fmt::format("{} tries", settings.tries));
  PartitionSettings copy = settings;
  PartitionSettings usual;
  Settings others = settings_of(copy);
  Settings defaults = settings_of(usual);
  for (const char* told : {"nodes", "method", "preset", "start_method", "seed", "tries"})
    take(others, told);
  for (const Setting& other : others)
    if (other.value() != take(defaults, other.key).value()) words.push_back(words_for(other));
  if (!settings.shares.empty() || !settings.targets_file.empty()) words.emplace_back("targets");
  if (settings.fixed)
    words.push_back(grouped(settings.fixed->size() - std::ranges::count(*settings.fixed, kNoPart)) +
                    " fixed");
  if (settings.hotspot) words.push_back(fmt::format("load ×{}", settings.hotspot->factor));
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace wavecut
