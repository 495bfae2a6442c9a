#include "engine/partition/record.hpp"

#include "core/text.hpp"

namespace wavecut {
namespace {

std::string vertices_of(const LevelGraph& level) {
  return counted(level.vertex_count(), "vertex", "vertices");
}

std::pair<StepKind, std::string> describe_change(Change change, const LevelGraph& level) {
  switch (change) {
    case Change::kSplit:
      return {StepKind::kSplit,
              fmt::format("The coarsest graph, of {}, is halved again and again on the host.",
                          vertices_of(level))};
    case Change::kProject:
      return {StepKind::kProject,
              fmt::format(
                  "The pairs come apart into {}, which keep their parts. The cut stays the same.",
                  vertices_of(level))};
    case Change::kRefine:
      return {StepKind::kRefine,
              "Boundary vertices change sides, all at once. Noise lets them take moves that lose, "
              "and as it dies down the borders settle."};
    case Change::kRejoin:
      return {StepKind::kRepair, "Pieces that have split off join a part that they touch."};
    case Change::kShift:
      return {StepKind::kRepair,
              "Overweight parts hand vertices on, from part to part, without splitting any."};
    case Change::kBalance:
      return {StepKind::kRepair,
              "Weight that could not flow away goes straight to a part with room."};
    default:
      return {StepKind::kStart,
              "A second start, for a graph with a dense core: the parts are filled in order of "
              "falling degree."};
  }
}

}  // namespace

std::vector<PartId> PartitionRecord::replay(std::size_t step, VertexId vertex_count) const {
  std::vector<PartId> parts(vertex_count, k);
  for (const PartitionStep& earlier : std::span(log.steps).first(step + 1)) {
    for (const Move move : earlier.moves) parts[move.vertex] = move.to;
  }
  return parts;
}

Parts PartitionRecord::parts_at(std::size_t step, Device& device, VertexId vertex_count) const {
  if (snapshots.empty() || snapshots[step].empty()) return {device, replay(step, vertex_count)};
  return expand(snapshots[step].clone(), log.steps[step].level);
}

DeviceArray<std::uint32_t> PartitionRecord::expand(DeviceArray<std::uint32_t> values,
                                                   std::size_t level) const {
  for (; level > 0; --level) values = gather(values, levels[level].of_finer);
  return values;
}

Parts record_multilevel(Hierarchy& hierarchy, const Quotas& quotas, const MultilevelPlan& plan,
                        Progress& progress, PartitionRecord& record) {
  const auto add = [&](StepKind kind, std::string caption, std::size_t level, Parts parts) {
    PartitionStep& step = record.log.steps.emplace_back(kind, std::move(caption));
    step.level = level;
    if (!parts.empty()) {
      step.cut = cut_of(hierarchy[level], parts);
      step.balance = quotas.balance(weigh_parts(hierarchy[level], parts, record.k));
    }
    record.snapshots.push_back(std::move(parts));
  };
  const std::size_t coarsest = record.k == 1 ? 0 : hierarchy.reach(record.k, progress);
  for (std::size_t level = 0; level <= coarsest; ++level) {
    const LevelGraph& graph = hierarchy[level];
    record.levels.push_back({graph.vertex_count(), graph.entries / 2, graph.of_finer.clone()});
    if (level == 0) {
      add(StepKind::kStart, "No vertex has a part yet.", 0, {});
    } else {
      add(StepKind::kMerge,
          fmt::format("Vertices merge in pairs along their heaviest edges, which leaves {}.",
                      vertices_of(graph)),
          level, {});
    }
  }
  Parts result = partition_multilevel(
      hierarchy, quotas, plan, progress, [&](Change change, std::size_t level, const Parts& parts) {
        auto [kind, caption] = describe_change(change, hierarchy[level]);
        add(kind, std::move(caption), level, parts.clone());
      });
  add(StepKind::kResult, "The result.", 0, result.clone());
  return result;
}

}  // namespace wavecut
