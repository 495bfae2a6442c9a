#include "kernels/device/parallel.hpp"
#include "kernels/spmv/product.hpp"

namespace wavecut::WAVECUT_BACKEND {

void multiply_rows(const SparseRows& matrix, const double* x, double* y) {
  const EdgeId* offsets = matrix.pattern.offsets.data();
  const VertexId* columns = matrix.pattern.targets.data();
  const double* values = matrix.values.data();
  const VertexId* rows = matrix.rows.data();
  const auto store = [=] WAVECUT_HD(std::size_t i, double sum) {
    if (rows == nullptr) {
      y[i] = sum;
    } else {
      y[rows[i]] += sum;
    }
  };
  const std::size_t row_count = matrix.pattern.vertex_count();
#ifdef __CUDACC__
  // Lanes that share a row read it together, which pays once rows are longer than they are many.
  constexpr unsigned kLanes = 8;
  if (matrix.values.size() > kLanes * row_count) {
    return for_each(kLanes * row_count, [=] __device__(std::size_t thread) {
      const std::size_t i = thread / kLanes;
      double sum = 0;
      for (EdgeId e = offsets[i] + thread % kLanes; e < offsets[i + 1]; e += kLanes)
        sum += values[e] * x[columns[e]];
      const unsigned group = ((1U << kLanes) - 1) << (thread % 32 / kLanes * kLanes);
      for (unsigned half = kLanes / 2; half > 0; half /= 2)
        sum += __shfl_xor_sync(group, sum, static_cast<int>(half));
      if (thread % kLanes == 0) store(i, sum);
    });
  }
#endif
  for_each(row_count, [=] WAVECUT_HD(std::size_t i) {
    double sum = 0;
    for (EdgeId e = offsets[i]; e < offsets[i + 1]; ++e) sum += values[e] * x[columns[e]];
    store(i, sum);
  });
}

void gather_values(const DeviceArray<VertexId>& places, const double* x, double* out) {
  const VertexId* at = places.data();
  for_each(places.size(), [=] WAVECUT_HD(std::size_t i) { out[i] = x[at[i]]; });
}

}  // namespace wavecut::WAVECUT_BACKEND
