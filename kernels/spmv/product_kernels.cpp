#include "kernels/device/parallel.hpp"
#include "kernels/spmv/product.hpp"

namespace wavecut::WAVECUT_BACKEND {

void multiply_rows(const SparseRows& matrix, const double* x, double* y) {
  const EdgeId* offsets = matrix.pattern.offsets.data();
  const VertexId* columns = matrix.pattern.targets.data();
  const double* values = matrix.values.data();
  const VertexId* rows = matrix.rows.data();
  for_each(matrix.pattern.vertex_count(), [=] WAVECUT_HD(std::size_t i) {
    double sum = 0;
    for (EdgeId e = offsets[i]; e < offsets[i + 1]; ++e) sum += values[e] * x[columns[e]];
    if (rows == nullptr) {
      y[i] = sum;
    } else {
      y[rows[i]] += sum;
    }
  });
}

void gather_values(const DeviceArray<VertexId>& places, const double* x, double* out) {
  const VertexId* at = places.data();
  for_each(places.size(), [=] WAVECUT_HD(std::size_t i) { out[i] = x[at[i]]; });
}

}  // namespace wavecut::WAVECUT_BACKEND
