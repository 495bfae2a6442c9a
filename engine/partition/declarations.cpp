// The settings of partitioning, as files, options and controls know them.
#include <fmt/ranges.h>

#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

std::vector<Choice> method_choices(bool with_refiners) {
  std::vector<Choice> choices;
  for (const Partitioner* entry : partitioners()) {
    if (with_refiners || !entry->refines())
      choices.push_back(
          {std::string(entry->name), std::string(entry->title), std::string(entry->definition)});
  }
  return choices;
}

std::string presets_text() {
  std::vector<std::string> lists;
  for (const Partitioner* entry : partitioners()) {
    if (entry->takes("preset") && !entry->refines())
      lists.push_back(
          fmt::format("{} has {}", entry->name, fmt::join(entry->values_of("preset"), ", ")));
  }
  return fmt::to_string(fmt::join(lists, "; "));
}

}  // namespace

Settings settings_of(PartitionSettings& settings) {
  static const std::string preset_help = "How hard the method works: " + presets_text();
  Settings declared{
      {settings.nodes,
       {.key = "nodes",
        .limits = kSomeCount,
        .flag = "--nodes",
        .help = "Share the parts equally among N nodes",
        .title = "Nodes",
        .tooltip = "Above 1, the graph is split among nodes first, and then each node's share "
                   "among its cores.",
        .slider = {1, 1024}}},
      {settings.method,
       {.key = "method",
        .choices = method_choices(true),
        .flag = "--method",
        .help =
            fmt::format("One of {} (default: metis)", fmt::join(names_of(partitioners()), ", ")),
        .title = "Method"}},
      {settings.preset,
       {.key = "preset",
        .choices = {{presets::kDefault, "Default", "The method's usual effort."},
                    {presets::kFast, "Fast", "Less time, for a larger cut."},
                    {presets::kQuality, "Quality", "Far more time, for a lower cut."},
                    {"balance", "Balance", "Puts the balance before the cut."},
                    {"eco", "Eco", "Between fast and strong, for meshes."},
                    {"strong", "Strong", "The lowest cut, for meshes."},
                    {"fastsocial", "Fast social", "Fast, for networks with hubs."},
                    {"ecosocial", "Eco social", "Eco, for networks with hubs."},
                    {"strongsocial", "Strong social", "Strong, for networks with hubs."}},
        .flag = "--preset",
        .help = preset_help,
        .title = "Preset"}},
      {settings.seconds,
       {.key = "time",
        .limits = {0, 1e7},
        .flag = "--time",
        .help = "Keep improving for so many seconds; Ctrl-C stops, and keeps the best so far",
        .title = "Seconds",
        .tooltip = "Keep improving for so long. The best so far is shown, and stays if you cancel.",
        .slider = {0, 120},
        .since = 4}},
      {settings.afresh,
       {.key = "afresh",
        .limits = kShareOfOne,
        .flag = "--afresh",
        .help = "What adaptive repartitioning may move, from 0 for nothing to 1 to start afresh "
                "(default: 0.5)",
        .title = "Afresh",
        .tooltip = "From 0, to move nothing, to 1, to start afresh. Between them, the higher it "
                   "is, the more migrates for a lower cut.",
        .since = 4}},
      {settings.start_method,
       {.key = "start_method",
        .choices = method_choices(false),
        .flag = "--start",
        .help = "The method whose result kl, fm, diffusion, adaptive and mend improve (default: "
                "random, but adaptive needs this or --start-file)"}},
      {settings.seed,
       {.key = "seed",
        .limits = {INT32_MIN, INT32_MAX},
        .flag = "--seed",
        .help = "The random seed (default: that of each library's own tool)",
        .title = "Seed",
        .tooltip = "The same seed gives the same partition; 4321 is gpmetis's. Another can move "
                   "the cut by a fifth."}},
      {settings.tries,
       {.key = "tries",
        .limits = {1, kMostTries},
        .flag = "--tries",
        .help = "Keep the best of N partitions",
        .title = "Tries",
        .tooltip = "Keep the best of so many partitions.",
        .slider = {1, 100}}},
      {settings.objective,
       {.key = "objective",
        .choices = {{"cut", "Cut"}, {"volume", "Volume"}, {"max-volume", "Largest"}},
        .flag = "--objective",
        .help = "What to make small: the cut, the communication volume, or that of the part that "
                "sends most (default: cut)",
        .title = "Minimise",
        .tooltip = "The edge cut, the communication volume, or that of the part that sends most."}},
      {settings.ratio_cut,
       {.key = "ratio_cut",
        .flag = "--ratio-cut",
        .help = "Let spectral-clusters lower the ratio cut, not the normalised cut",
        .title = "Ratio cut",
        .tooltip = "Weigh each cluster's cut against its size, not against its degrees as the "
                   "normalised cut does.",
        .since = 6}},
      {settings.contiguous,
       {.key = "contiguous",
        .flag = "--contiguous",
        .help = "Keep each part connected",
        .title = "Connected",
        .tooltip = "Keep each part in one piece."}},
      {settings.few_neighbours,
       {.key = "few_neighbors",
        .flag = "--min-neighbors",
        .help = "Keep the most neighbours of a part low",
        .title = "Few neighbours",
        .tooltip = "Keep the most neighbours of a part low."}},
      {settings.least,
       {.key = "least",
        .limits = kShareOfOne,
        .flag = "--least",
        .help = "The share of its target that each part must have at least",
        .title = "Least",
        .slider = {0, 99},
        .percent = true,
        .since = 4}},
      {settings.node_cost,
       {.key = "node_cost",
        .limits = {1, 1000},
        .flag = "--node-cost",
        .help = "What an edge between nodes costs, where one within a node costs 1 (default: 10)",
        .title = "Node cost",
        .since = 4}},
      {settings.keep,
       {.key = "keep",
        .flag = "--keep",
        .help = "Keep each of these patches, zones or groups on one rank, with commas between "
                "them. \"baffles\" and \"periodic\" keep the two sides of each such face together",
        .since = 4}},
  };
  const Partitioner& method = settings.partitioner();
  const bool makes_start = method.refines() && !settings.start;
  for (Setting& setting : declared) {
    const std::string_view key = setting.key;
    setting.applies = method.takes(key) || !is_particular_option(key);
    if (key == "start_method") setting.applies = makes_start;
    if (key == "node_cost") setting.applies &= settings.nodes > 1;
    if (key == "seed" && makes_start)
      setting.applies |= find_partitioner(settings.start_method).takes("seed");
  }
  return declared;
}

Settings settings_of(Hotspot& hotspot) {
  return {
      {hotspot.centre, {.key = "centre", .limits = kAnyCount}},
      {hotspot.share,
       {.key = "share",
        .limits = kShareOfOne,
        .flag = "--region",
        .help = "Its share of all vertices (default: 10%)",
        .title = "Region",
        .tooltip =
            "The share of all vertices that become heavier: those nearest to the click, by edges.",
        .slider = {0.1, 50},
        .percent = true}},
      {hotspot.factor,
       {.key = "factor",
        .limits = kSomeCount,
        .flag = "--load",
        .help = "How many times heavier they become (default: 3)",
        .title = "Factor",
        .tooltip = "How many times heavier they become.",
        .slider = {1, 50}}},
  };
}

Settings settings_of(Solver& solver) {
  constexpr Limits kPositive{1e-12, 1e12};
  return {
      {solver.cell_ns,
       {.key = "cell_time",
        .limits = kPositive,
        .flag = "--cell-time",
        .help = "Nanoseconds that a solver's iteration takes for each cell (default: 30)",
        .title = "Cell, ns",
        .slider = {1, 100000},
        .since = 4}},
      {solver.face_bytes,
       {.key = "face_bytes",
        .limits = kPositive,
        .flag = "--face-bytes",
        .help = "Bytes that it sends for each cut face (default: 8)",
        .title = "Face, B",
        .slider = {1, 10000},
        .since = 4}},
      {solver.reductions,
       {.key = "reductions",
        .limits = {0, 1e6},
        .flag = "--reductions",
        .help = "Its global sums (default: 3)",
        .title = "Sums",
        .tooltip = "The global sums of one iteration.",
        .slider = {0, 100},
        .since = 4}},
      {solver.ranks_per_node,
       {.key = "ranks_per_node",
        .limits = kSomeCount,
        .flag = "--ranks-per-node",
        .help = "Ranks that share a node, unless the partition has nodes (default: 64)",
        .title = "Cores",
        .slider = {1, 512},
        .since = 4}},
      {solver.node_latency_us,
       {.key = "node_latency",
        .limits = {0, 1e12},
        .flag = "--node-latency",
        .help = "Microseconds for each message within a node (default: 0.3)",
        .title = "Latency",
        .slider = {0.01, 100},
        .since = 4}},
      {solver.node_gigabytes_per_s,
       {.key = "node_bandwidth",
        .limits = kPositive,
        .flag = "--node-bandwidth",
        .help = "Gigabytes a second that a rank sends within its node (default: 10)",
        .title = "Bandwidth",
        .slider = {0.1, 1000},
        .since = 4}},
  };
}

Settings settings_of(Network& network) {
  return {
      {network.latency_us,
       {.key = "latency",
        .limits = {0, 1e12},
        .flag = "--latency",
        .help = "Microseconds for each message (default: 1)",
        .title = "Latency",
        .tooltip = "Microseconds for each message, and for each round of the barrier.",
        .slider = {0.1, 1000}}},
      {network.gigabytes_per_s,
       {.key = "bandwidth",
        .limits = {1e-12, 1e12},
        .flag = "--bandwidth",
        .help = "Gigabytes a second that a part sends or, in a solver, a node (default: 25)",
        .title = "Bandwidth",
        .tooltip = "Gigabytes a second that one part sends in a search, or one node in a solver.",
        .slider = {0.01, 1000}}},
      {network.million_edges_per_s,
       {.key = "rate",
        .limits = {1e-12, 1e12},
        .flag = "--rate",
        .help = "Millions of edges a second that a part examines (default: 100)",
        .title = "Rate",
        .tooltip = "Millions of edges a second that one part examines.",
        .slider = {1, 100000}}},
  };
}

}  // namespace wavecut
