#include "kernels/spmv/product.hpp"

namespace wavecut {
namespace {

SparseRows block_of(Device& device, const Csr& rows, bool of_ghosts) {
  Csr pattern;
  std::vector<double> values;
  std::vector<VertexId> listed;
  for (VertexId v = 0; v < rows.vertex_count(); ++v) {
    if (!of_ghosts) pattern.targets.push_back(v);
    for (const VertexId u : rows.neighbours(v)) {
      if ((u >= rows.vertex_count()) == of_ghosts) pattern.targets.push_back(u);
    }
    if (pattern.targets.size() == values.size()) continue;
    values.resize(pattern.targets.size(), 1 / (rows.degree(v) + 1.0));
    pattern.offsets.push_back(values.size());
    if (of_ghosts) listed.push_back(v);
  }
  return {{device, pattern}, {device, values}, {device, listed}};
}

}  // namespace

Product::Product(Device& device, const Csr& rows, std::span<const double> x)
    : own_(block_of(device, rows, false)),
      ghosts_(block_of(device, rows, true)),
      x_(device, x),
      y_(device, x) {}

void Product::finish() {
  multiply_rows(ghosts_, x_.data(), y_.data());
  std::swap(x_, y_);
}

}  // namespace wavecut
