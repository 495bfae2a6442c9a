#include "app/scene/viewport_settings.hpp"

#include "core/text.hpp"
#include "core/walk/dfs_walk.hpp"
#include "engine/partition/settings.hpp"
#include "kernels/partition/ghosts.hpp"

namespace wavecut {
namespace {

Setting part_colour_setting(const PartNumber*& chosen) {
  std::vector<Choice> choices{{"part"}};
  for (const PartNumber& number : part_numbers()) choices.push_back({number.key});
  const PartNumber* first = part_numbers().data();
  return {
      Setting::Type::kChoice,
      [&chosen, first] { return static_cast<double>(chosen == nullptr ? 0 : chosen - first + 1); },
      [&chosen, first](std::optional<double> given) {
        const auto place = static_cast<int>(given.value_or(0));
        chosen = place == 0 ? nullptr : first + place - 1;
      },
      {.key = "color", .choices = choices}};
}

}  // namespace

void PartitionTabSettings::adopt(const RankRun& run, const RunAnalysis& fit) {
  measured = false;
  network = {two_digits(fit.network.latency_us), two_digits(fit.network.gigabytes_per_s),
             two_digits(fit.network.million_edges_per_s)};
  if (run.workload == Workload::kSolver) {
    const double entries_a_cell =
        1 + 2 * static_cast<double>(run.edges) / static_cast<double>(run.vertices);
    solver = {.cell_ns = two_digits(1e3 * entries_a_cell / network.million_edges_per_s),
              .reductions = 0,
              .ranks_per_node = solver.ranks_per_node,
              .node_latency_us = network.latency_us,
              .node_gigabytes_per_s = network.gigabytes_per_s};
  }
  // A scene could not hold more.
  for (const Settings& declared : {settings_of(network), settings_of(solver)}) {
    for (const Setting& setting : declared)
      setting.set(std::clamp(setting.get().value_or(0), setting.limits.low, setting.limits.high));
  }
}

Settings settings_of(PartStyle& view) {
  return {
      {view.show,
       {.key = "show",
        .choices =
            {{"all", "All"}, {"cut", "Cut edges"}, {"boundary", "Boundary"}, {"ghosts", "Ghosts"}},
        .flag = "--show",
        .help = "What of a partition is lit (default: all)",
        .title = ""}},
      part_colour_setting(view.colour_by),
      {view.depth,
       {.key = "depth",
        .limits = {1, kDeepestLayer},
        .flag = "--depth",
        .help = "Layers of ghosts (default: 2)",
        .title = "Depth",
        .tooltip = "How many layers of ghosts the part holds.",
        .applies = view.shows_ghosts()}},
      {view.isolation,
       {.key = "isolate",
        .choices = {{"off", "Off", "All parts are drawn."},
                    {"part", "The part alone", "Only the selected part."},
                    {"neighbors", "With its neighbours",
                     "The selected part, and the parts that it touches."},
                    {"ghosts", "With its ghost layers",
                     "The selected part, and the layers of other parts that it holds copies of."},
                    {"faces", "With its shared faces",
                     "The selected part, in its neighbours' colours where it touches them."}},
        .flag = "--isolate",
        .help = "Draw only one part: alone, or with its neighbours, ghost layers or shared faces",
        .title = "Isolate",
        .since = 4}},
      {view.uncover,
       {.key = "uncover",
        .choices = {{"nothing"}, {"part"}, {"pieces"}, {"baffles"}},
        .flag = "--uncover",
        .help = "In 3D, take away what covers that part, its split pieces or its split baffles",
        .since = 4}},
      {view.explosion,
       {.key = "explode",
        .limits = kShareOfOne,
        .flag = "--explode",
        .help = "Shrink each part by this share of its width",
        .title = "Explode",
        .tooltip = "Moves the parts apart, by shrinking each about its centre.",
        .slider = {0, 90},
        .percent = true}},
      {view.part_graph,
       {.key = "part_graph",
        .title = "Graph of parts",
        .tooltip =
            "A disc for each part, and a link as thick as the traffic between two that touch."}},
  };
}

Settings settings_of(PartitionTabSettings& partition_tab) {
  return {
      {partition_tab.tool,
       {.key = "tool",
        .choices = {{"make", "Make", "Start here: choose a method and the number of parts."},
                    {"show", "Show",
                     "Look closer at the cut, the boundary, the ghosts or one part."},
                    {"compare", "Compare", "Set two partitions side by side."},
                    {"paint", "Paint", "Move vertices to another part by hand."},
                    {"watch", "Watch", "See how the method works, step by step."},
                    {"sweep", "Sweep", "Try many values of a setting, or every method."},
                    {"scale", "Scale", "Predict or measure a run with one rank for each part."},
                    {"load", "Rebalance", "Make a region heavier, and balance the parts again."}}}},
      {partition_tab.only_movers, {.key = "only_movers", .title = "Light only what migrates"}},
      {partition_tab.load_shown,
       {.key = "load_shown",
        .choices = {{"old", "Old"},
                    {"diffused", "Diffused"},
                    {"adaptive", "Adaptive"},
                    {"fresh", "Fresh"}},
        .title = ""}},
      {partition_tab.load_only_movers,
       {.key = "load_only_movers", .title = "Light only what migrates"}},
      {partition_tab.load_afresh,
       {.key = "load_afresh",
        .limits = kShareOfOne,
        .title = "Afresh",
        .tooltip = "For the adaptive answer: from 0, to move nothing, to 1, to start afresh.",
        .since = 4}},
      {partition_tab.fixes_painted,
       {.key = "fixes_painted",
        .title = "Paint vertices to fix",
        .tooltip = "The brush then also takes vertices that are in the part already, and lights "
                   "all that it has painted.",
        .since = 4}},
      {partition_tab.workload,
       {.key = "workload",
        .choices = {{"search", "A search"}, {"solver", "A solver"}},
        .title = "",
        .since = 4}},
      {partition_tab.measured, {.key = "measured", .since = 5}},
  };
}

Settings settings_of(InsideSettings& inside) {
  return {
      {inside.tool,
       {.key = "tool",
        .choices = {{"bfs", "Search"},
                    {"warps", "Warps"},
                    {"dfs", "DFS"},
                    {"product", "SpMV"},
                    {"dissection", "Fill"},
                    {"edit", "Edit"}}}},
      {inside.workers,
       {.key = "workers",
        .limits = {1, kMostWorkers},
        .title = "Workers",
        .tooltip = "Each starts in a different place, and steals work when it has none.",
        .applies = inside.tool == InsideTool::kDepthFirst}},
  };
}

Settings settings_of(ProfileSettings& profile) {
  return {
      {profile.colour_by_work,
       {.key = "color_by_work",
        .title = "Colour vertices by work",
        .tooltip = "By the edges that each examines on this level."}},
  };
}

Settings settings_of(Camera& camera) {
  return {
      {camera.x, {.key = "x", .limits = {-1e6, 1e6}}},
      {camera.y, {.key = "y", .limits = {-1e6, 1e6}}},
      {camera.span, {.key = "span", .limits = {1e-8, 1e6}}},
  };
}

Settings settings_of(ViewportSettings& viewport) {
  return {
      {viewport.tab,
       {.key = "tab",
        .choices = {{"graph", "Graph"},
                    {"bfs", "BFS"},
                    {"profile", "Profile"},
                    {"partition", "Partition"},
                    {"inside", "Inside"}},
        .title = ""}},
  };
}

}  // namespace wavecut
