#include "app/model/document/strokes.hpp"

#include <algorithm>

namespace wavecut {

void Strokes::paint(std::vector<VertexId> vertices, PartId to, bool continues) {
  std::ranges::sort(vertices);
  Stroke stroke{to, {}};
  if (continues && applied_ > 0 && strokes_[applied_ - 1]->to == to) {
    std::ranges::set_union(strokes_[--applied_]->vertices, vertices,
                           std::back_inserter(stroke.vertices));
  } else {
    stroke.vertices = std::move(vertices);
  }
  strokes_.resize(applied_++);
  strokes_.push_back(std::make_shared<Stroke>(std::move(stroke)));
  ++revision_;
}

void Strokes::undo() {
  if (applied_ == 0) return;
  --applied_;
  ++revision_;
}

void Strokes::redo() {
  if (!can_redo()) return;
  ++applied_;
  ++revision_;
}

std::vector<Move> Strokes::moves() const {
  std::vector<Move> moves;
  for (std::size_t i = applied_; i-- > 0;) {
    for (const VertexId vertex : strokes_[i]->vertices) moves.push_back({vertex, strokes_[i]->to});
  }
  std::ranges::stable_sort(moves, {}, &Move::vertex);
  moves.erase(std::ranges::unique(moves, {}, &Move::vertex).begin(), moves.end());
  return moves;
}

}  // namespace wavecut
