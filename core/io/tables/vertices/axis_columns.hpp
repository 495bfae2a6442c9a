// Which columns of a table of nodes hold its positions, by their names.
#pragma once

#include "core/io/tables/vertices/vertex_table.hpp"

namespace wavecut {

struct AxisColumns {
  std::vector<std::size_t> axes{};  // none, two or three
  bool geographic = false;
  bool guessed = false;                 // from words within names that may mean something else
  std::vector<std::size_t> repeated{};  // other columns with the same values
};

AxisColumns find_axis_columns(const VertexTable& table, const Columns& chosen);

}  // namespace wavecut
