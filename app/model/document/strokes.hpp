// Brush strokes on a partition, with undo and redo. A copy is cheap, so a job can take one.
#pragma once

#include <memory>
#include <vector>

#include "core/partition/partition.hpp"

namespace wavecut {

class Strokes {
 public:
  // Unless it `continues` the last one, it is a new stroke, and what was undone is forgotten.
  void paint(std::vector<VertexId> vertices, PartId to, bool continues);
  void undo();
  void redo();

  // Those that are undone too.
  [[nodiscard]] const std::vector<std::shared_ptr<const Stroke>>& all() const { return strokes_; }
  [[nodiscard]] std::size_t applied() const { return applied_; }
  [[nodiscard]] bool can_redo() const { return applied_ < strokes_.size(); }
  // Rises with every change.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  // Each vertex once, with the part that it was painted last.
  [[nodiscard]] std::vector<Move> moves() const;

 private:
  std::vector<std::shared_ptr<const Stroke>> strokes_;
  std::size_t applied_ = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace wavecut
