#include "core/walk/warp_walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "core/walk/search_step_recorder.hpp"

namespace wavecut {
namespace {

using WarpCode = std::array<std::string_view, 6>;

constexpr WarpCode push_code(std::string_view share, std::string_view loop,
                             std::string_view claim = "      claim v with an atomic") {
  return {"visit the source",
          "for each level, in parallel:",
          share,
          loop,
          "    if not visited[v]:",
          claim};
}

// In the order of `PushKernel`.
constexpr std::array<WarpCode, kPushKernels.size()> kPushCodes{
    push_code("  lanes share rows by degree", "    v = column[its edge]"),
    push_code("  a thread takes a frontier u", "    for each neighbour v of u:"),
    push_code("  a warp takes a frontier u", "    v = column[row[u] + lane]"),
    push_code("  a block takes a frontier u", "    v = column[row[u] + thread]"),
    push_code("  scan the frontier's degrees", "    v = column[its edge]"),
    push_code("  a thread takes any edge (u, v)", "    if u is in the frontier:"),
    push_code("  scan the frontier's degrees", "    v = column[its edge]",
              "      list v; drop repeats later"),
};

constexpr WarpCode kLanePullCode{
    "visit the source",
    "for each level, in parallel:",
    "  a thread takes an unvisited v",
    "    for each edge from u to v:",
    "      if u is in the frontier:",
    "        visit v, and stop",
};

// Returns the sentence on it.
std::string claim_vertices(WarpStep& step, SearchStepRecorder& recorder, const Graph& graph,
                           bool pull, bool atomic) {
  std::string race;
  std::size_t found = 0;
  for (std::size_t i = 0; i < kWarpLanes; ++i) {
    Lane& lane = step.lanes[i];
    if (!lane.busy()) continue;
    const auto [parent, v] =
        pull ? std::pair(lane.far_end, lane.row) : std::pair(lane.row, lane.far_end);
    if (recorder.level_of(parent) != recorder.level()) continue;
    if (recorder.level_of(v) == kUnreached) {
      lane.claim = Claim::kWon;
      recorder.settle(v, parent);
      ++found;
      continue;
    }
    const auto* winner = std::ranges::find_if(step.lanes, [&](const Lane& other) {
      return other.claim == Claim::kWon && other.far_end == v;
    });
    if (pull || winner == step.lanes.end()) continue;
    lane.claim = Claim::kLost;
    if (!race.empty()) continue;
    race = fmt::format(
        "Lanes {} and {} race for {}; {}.", winner - step.lanes.data(), i, name_of(graph, v),
        atomic ? "the atomic lets only one win" : "both list it, and one is dropped");
  }
  return race.empty() ? fmt::format("They find {}.", counted(found, "new vertex", "new vertices"))
                      : race;
}

}  // namespace

void WarpTally::add(const WarpStep& step) {
  std::set<std::uint64_t> touched;
  for (const Lane& lane : step.lanes) {
    if (!lane.busy()) continue;
    ++busy_lanes;
    touched.insert(lane.sector);
    races_lost += lane.claim == Claim::kLost ? 1 : 0;
  }
  sectors += touched.size();
  steps += touched.empty() ? 0 : 1;
}

double WarpTally::lanes_busy() const {
  return static_cast<double>(busy_lanes) / kWarpLanes / std::max(static_cast<double>(steps), 1.0);
}

double WarpTally::sectors_per_step() const {
  return static_cast<double>(sectors) / std::max(static_cast<double>(steps), 1.0);
}

WarpWalk walk_warps(const Graph& graph, const BfsSetup& setup, const Sources& sources,
                    std::span<const Direction> schedule, std::span<const WarpStep> steps) {
  const auto pulls = [&](std::size_t level) {
    return level < schedule.size() && schedule[level] == Direction::kPull;
  };
  const auto code_of = [&](std::size_t level) -> const WarpCode& {
    return pulls(level) ? kLanePullCode : kPushCodes[static_cast<std::size_t>(setup.kernel)];
  };
  const bool arcs = graph.directed() && !setup.ignore_direction;
  SearchStepRecorder recorder(graph, sources, schedule.front(), code_of(0));
  WarpWalk result;
  auto next = steps.begin();
  for (Level level = 0; recorder.next_level(schedule, code_of(level)); ++level) {
    result.steps.resize(recorder.walk.steps.size(), {level});
    for (; next != steps.end() && next->level == level; ++next) {
      WarpStep& step = result.steps.emplace_back(*next);
      WalkStep& shown = recorder.record(4, {});
      const std::string outcome = claim_vertices(step, recorder, graph, pulls(level),
                                                 setup.kernel != PushKernel::kIdempotent);
      for (const Lane& lane : step.lanes) {
        if (!lane.busy()) continue;
        shown.read.push_back(pulls(level) && arcs ? Edge{lane.far_end, lane.row}
                                                  : Edge{lane.row, lane.far_end});
      }
      WarpTally one;
      one.add(step);
      result.tally.add(step);
      if (!shown.visits.empty()) shown.line = 5;
      if (one.races_lost > 0) shown.event = "race";
      shown.caption = fmt::format("{} of 32 lanes work, and load from {}. {}", one.busy_lanes,
                                  counted(one.sectors, "sector"), outcome);
    }
  }
  result.steps.push_back({recorder.level()});
  result.walk = std::move(recorder.walk);
  return result;
}

}  // namespace wavecut
