#include "core/partition/classic/filling.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/shuffle.hpp"

namespace wavecut {

Filling::Filling(const PartitionTask& task, StepKind kind, Caption caption)
    : task_(task),
      act_(kind),
      caption_(std::move(caption)),
      parts_(task.graph.vertex_count(), kNoPart),
      goal_(task.quotas.targets[0]) {}

bool Filling::starts_next(VertexId v) const {
  const PartId later_parts = task_.k() - 1 - part_;
  if (later_parts == 0 || in_part_ == 0) return false;
  return parts_.size() - count_ == later_parts || weight_ + task_.graph.weights[v] / 2.0 > goal_;
}

void Filling::next_part() {
  goal_ += task_.quotas.targets[++part_];
  in_part_ = 0;
}

void Filling::add(VertexId v) {
  constexpr std::uint64_t kSteps = 96;
  parts_[v] = part_;
  weight_ += task_.graph.weights[v];
  ++in_part_;
  task_.recorder.move(v, part_);
  const std::uint64_t before = count_++;
  if (before * kSteps / parts_.size() == count_ * kSteps / parts_.size()) return;
  task_.progress.advance(static_cast<double>(count_) / static_cast<double>(parts_.size()));
  if (task_.recorder.recording()) task_.recorder.step(act_, caption_(part_));
}

Assignment Filling::add_all(std::span<const VertexId> order) && {
  for (const VertexId v : order) {
    if (starts_next(v)) next_part();
    add(v);
  }
  return std::move(parts_);
}

Assignment split_in_blocks(const PartitionTask& task) {
  std::vector<VertexId> order(task.graph.vertex_count());
  std::iota(order.begin(), order.end(), 0);
  const auto caption = [](PartId part) {
    return fmt::format("Part {} takes the next vertices in the order of the file.", part);
  };
  return Filling(task, StepKind::kAssign, caption).add_all(order);
}

Assignment split_at_random(const PartitionTask& task) {
  Random random(task.seed);
  const std::vector<VertexId> order = shuffled_vertices(task.graph.vertex_count(), random);
  const auto caption = [](PartId part) {
    return fmt::format("Part {} draws vertices by chance, until it has its share.", part);
  };
  return Filling(task, StepKind::kAssign, caption).add_all(order);
}

}  // namespace wavecut
