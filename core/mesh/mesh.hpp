// A mesh as cells that list their corners.
#pragma once

#include <map>

#include "core/graph/graph.hpp"
#include "core/graph/value_column.hpp"

namespace wavecut {

// Corners are in the order that VTK and Gmsh share.
enum class CellShape : std::uint8_t {
  kPoint,
  kLine,
  kPolygon,
  kTetrahedron,
  kPyramid,
  kPrism,
  kHexahedron
};

int dimension_of(CellShape shape);

// The corners of a volume's face, in order around it, or of a polygon's side.
struct CellSide {
  std::array<VertexId, 4> corners;
  std::uint32_t count;

  [[nodiscard]] std::span<const VertexId> nodes() const { return std::span(corners).first(count); }
};

class Mesh {
 public:
  // Only cells of the highest dimension stay; the others are boundary markers.
  void add_cell(CellShape shape, std::span<const VertexId> corners);
  // Of the cell that was added last, if it stayed.
  void tag_cell(const std::string& name, std::string_view value);

  [[nodiscard]] int dimension() const { return dimension_; }
  [[nodiscard]] VertexId cell_count() const { return cells_.vertex_count(); }
  [[nodiscard]] const Csr& cells() const { return cells_; }
  [[nodiscard]] std::uint32_t side_count(VertexId cell) const;
  [[nodiscard]] CellSide side(VertexId cell, std::uint32_t i) const;
  [[nodiscard]] const std::map<std::string, ValueColumn>& tags() const { return tags_; }
  [[nodiscard]] EdgeId lower_cells() const { return lower_cells_; }

  VertexIds node_ids;
  std::vector<Vec3> points;  // empty if the file has none
  bool ordered = true;       // corners really are in their order
  bool y_is_up = false;
  Notes notes;

 private:
  Csr cells_;
  std::vector<CellShape> shapes_;
  std::map<std::string, ValueColumn> tags_;
  int dimension_ = 0;
  EdgeId lower_cells_ = 0;
  bool kept_last_ = false;
};

}  // namespace wavecut
