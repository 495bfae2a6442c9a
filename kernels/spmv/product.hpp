// A solver's loop of products x ← A x. A has the graph's pattern and a diagonal, and each row is an
// average, so that x stays bounded.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

struct SparseRows {
  DeviceCsr pattern;
  DeviceArray<double> values;
  DeviceArray<VertexId> rows;  // that the pattern has; empty if it has all

  [[nodiscard]] Device& device() const { return pattern.device(); }
};

// Where the matrix lists its rows it adds to `y`, and otherwise sets it.
WAVECUT_KERNEL(multiply_rows, void(const SparseRows& matrix, const double* x, double* y));
WAVECUT_KERNEL(gather_values,
               void(const DeviceArray<VertexId>& places, const double* x, double* out));

// Rows are in the order of the file, and count from 0.
inline double first_value(std::uint64_t row) { return static_cast<double>(row % 17); }

class Product {
 public:
  // Columns past the last row are ghosts, for which `x` has room.
  Product(Device& device, const Csr& rows, std::span<const double> x);

  // With the diagonal.
  [[nodiscard]] EdgeId entry_count() const { return own_.values.size() + ghosts_.values.size(); }
  [[nodiscard]] DeviceArray<double>& x() { return x_; }

  // The two halves of a product. Only the second reads the ghosts.
  void begin() { multiply_rows(own_, x_.data(), y_.data()); }
  void finish();

 private:
  SparseRows own_;
  SparseRows ghosts_;
  DeviceArray<double> x_;
  DeviceArray<double> y_;
};

}  // namespace wavecut
