#include "core/mesh/mesh.hpp"

#include <algorithm>

namespace wavecut {
namespace {

// Each face as the digits of its corners.
std::span<const std::string_view> faces_of(CellShape shape) {
  static constexpr std::array<std::string_view, 4> kTetrahedron{"021", "013", "123", "203"};
  static constexpr std::array<std::string_view, 5> kPyramid{"0321", "014", "124", "234", "304"};
  static constexpr std::array<std::string_view, 5> kPrism{"021", "345", "0143", "1254", "2035"};
  static constexpr std::array<std::string_view, 6> kHexahedron{"0321", "4567", "0154",
                                                               "1265", "2376", "3047"};
  if (shape == CellShape::kTetrahedron) return kTetrahedron;
  if (shape == CellShape::kHexahedron) return kHexahedron;
  return shape == CellShape::kPyramid ? kPyramid : kPrism;
}

}  // namespace

int dimension_of(CellShape shape) { return std::min(static_cast<int>(shape), 3); }

void Mesh::add_cell(CellShape shape, std::span<const VertexId> corners) {
  if (dimension_of(shape) > dimension_) {
    dimension_ = dimension_of(shape);
    lower_cells_ += cell_count();
    cells_ = {};
    shapes_.clear();
    tags_.clear();
  }
  kept_last_ = dimension_of(shape) == dimension_ && dimension_ > 0;
  if (!kept_last_) {
    ++lower_cells_;
    return;
  }
  shapes_.push_back(shape);
  cells_.targets.insert(cells_.targets.end(), corners.begin(), corners.end());
  cells_.offsets.push_back(cells_.entry_count());
}

void Mesh::tag_cell(const std::string& name, std::string_view value) {
  if (kept_last_) tags_[name].set(cell_count() - 1, value);
}

std::uint32_t Mesh::side_count(VertexId cell) const {
  if (dimension_ == 3) return static_cast<std::uint32_t>(faces_of(shapes_[cell]).size());
  return dimension_ == 2 ? cells_.degree(cell) : 1;
}

CellSide Mesh::side(VertexId cell, std::uint32_t i) const {
  const std::span<const VertexId> corners = cells_.neighbours(cell);
  if (dimension_ < 3) return {{corners[i], corners[(i + 1) % corners.size()]}, 2};
  CellSide face{};
  for (const char digit : faces_of(shapes_[cell])[i])
    face.corners[face.count++] = corners[digit - '0'];
  return face;
}

}  // namespace wavecut
