// Fills the parts one after another, with vertices in some order.
#pragma once

#include <functional>

#include "core/partition/classic/task.hpp"

namespace wavecut {

class Filling {
 public:
  // The words for a step during which a part is being filled.
  using Caption = std::function<std::string(PartId)>;
  Filling(const PartitionTask& task, StepKind kind, Caption caption);

  // Whether this vertex would be the first of the next part.
  [[nodiscard]] bool starts_next(VertexId v) const;
  // Its next vertex goes to the next part.
  void next_part();
  // To the current part.
  void add(VertexId v);

  [[nodiscard]] PartId part() const { return part_; }
  // `kNoPart` for a vertex that has not been added.
  [[nodiscard]] const Assignment& parts() const { return parts_; }
  [[nodiscard]] VertexId count() const { return count_; }

  Assignment add_all(std::span<const VertexId> order) &&;

 private:
  const PartitionTask& task_;
  StepKind act_;
  Caption caption_;
  Assignment parts_;
  PartId part_ = 0;
  VertexId count_ = 0;
  VertexId in_part_ = 0;
  double weight_ = 0;
  double goal_;  // for all parts so far
};

}  // namespace wavecut
