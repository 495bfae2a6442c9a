// Blocks of vectors on a graph's vertices, and what an eigensolver and k-means do with them. All
// sums have a fixed order, so that a seed repeats.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

// A row of `width` numbers for each vertex.
struct VectorBlock {
  DeviceArray<float> values;
  unsigned width;

  [[nodiscard]] Device& device() const { return values.device(); }
  [[nodiscard]] std::size_t rows() const { return values.size() / width; }
};

// The operator M⁻¹L, for the graph's Laplacian L and a diagonal M. Edges of weight 0 count as 1.
struct WeightedLaplacian {
  const DeviceGraph& graph;
  DeviceArray<float> masses;
  double bound;  // above its eigenvalues

  [[nodiscard]] Device& device() const { return masses.device(); }
};

// The masses are the degrees if it is `normalised`, and else the vertices' first weights.
WAVECUT_KERNEL(make_laplacian, WeightedLaplacian(const DeviceGraph& graph, bool normalised));

// It is 0 on the components from `kept` on, and products with the Laplacian leave it so.
WAVECUT_KERNEL(random_block, VectorBlock(const WeightedLaplacian& laplacian, unsigned width,
                                         const DeviceArray<VertexId>& component_of, VertexId kept));

// y = of_product M⁻¹L x + of_x x + of_y y.
struct Recurrence {
  float of_product;
  float of_x;
  float of_y;
};
WAVECUT_KERNEL(apply_laplacian, void(const WeightedLaplacian& laplacian, const VectorBlock& x,
                                     Recurrence terms, VectorBlock& y));

// xᵀMy, row by row.
WAVECUT_KERNEL(inner_products, std::vector<double>(const WeightedLaplacian& laplacian,
                                                   const VectorBlock& x, const VectorBlock& y));

// x times a matrix that is given row by row.
WAVECUT_KERNEL(combine_columns, VectorBlock(const VectorBlock& x, std::span<const float> matrix));

// `count` rows that are evenly spread.
WAVECUT_KERNEL(sample_rows, std::vector<float>(const VectorBlock& x, std::size_t count));

// Gives each row its nearest centre, and returns the mean of each centre's rows, or the centre
// itself if it has none.
WAVECUT_KERNEL(assign_to_centres,
               std::vector<float>(const VectorBlock& x, std::span<const float> centres,
                                  DeviceArray<PartId>& nearest));

// Columns 1 to 3, as far as there are any.
WAVECUT_KERNEL(as_points, DeviceArray<Vec3>(const VectorBlock& x, float scale));

}  // namespace wavecut
