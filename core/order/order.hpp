// Orders of a graph's vertices, as rows and columns of its matrix, and what they are worth.
#pragma once

#include <array>
#include <span>

#include "core/graph/csr.hpp"
#include "core/progress.hpp"

namespace wavecut {

enum class MatrixOrder : std::uint8_t {
  kFile,
  kDegree,
  kRcm,
  kBfs,
  kPartition,
  kDissection,
  kMinimumDegree
};

struct OrderInfo {
  std::string_view name;
  const char* title;
  const char* definition;
};

inline constexpr std::array<OrderInfo, 7> kMatrixOrders{{
    {"file", "File", "As the vertices come."},
    {"degree", "Degree", "The most neighbours first."},
    {"rcm", "RCM", "Reverse Cuthill–McKee, which keeps entries near the diagonal."},
    {"bfs", "BFS", "By level, and within one in the order of the tree."},
    {"partition", "Partition", "Parts are blocks on the diagonal, and the cut lies outside them."},
    {"dissection", "Dissection",
     "METIS's nested dissection, which puts separators last to keep fill low."},
    {"amd", "Min. degree",
     "Approximate minimum degree: next is the vertex with the fewest neighbours left."},
}};

inline const OrderInfo& info_of(MatrixOrder order) {
  return kMatrixOrders[static_cast<std::size_t>(order)];
}

// The vertex in each row.
using Permutation = std::vector<VertexId>;

// By rising key, and equal ones as they come.
Permutation order_by(std::span<const std::uint32_t> keys);
Permutation order_by_degree(const Csr& edges);
// The approximate one, of Amestoy, Davis and Duff (1996).
Permutation order_by_minimum_degree(const Csr& edges);

// The row of each vertex.
std::vector<VertexId> inverse(const Permutation& order);

struct OrderFigures {
  VertexId bandwidth = 0;  // the farthest that an entry lies from the diagonal
  EdgeId factor = 0;       // entries of the Cholesky factor below the diagonal
  EdgeId fill = 0;         // those of them that the matrix lacks
  double operations = 0;   // the sum of the squares of its columns' entries, with the diagonal
};

// `edges` must be symmetric. Takes nearly linear time, however large the factor.
OrderFigures measure_order(const Csr& edges, const Permutation& order, const Progress& progress);

}  // namespace wavecut
