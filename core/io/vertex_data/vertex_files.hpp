// Files with a line for each vertex, for other programs.
#pragma once

#include <filesystem>
#include <span>

#include "core/graph/vertex_ids.hpp"
#include "core/order/order.hpp"
#include "core/vec.hpp"

namespace wavecut {

// "x y", or "x y z" if any z is not 0.
void write_coordinates(const std::filesystem::path& path, std::span<const Position> points);

// The id of the vertex in each row; or, if `path` ends in .iperm, each vertex's row from 0, as
// ndmetis writes it.
void write_permutation(const std::filesystem::path& path, const Permutation& order,
                       const VertexIds& ids);

}  // namespace wavecut
