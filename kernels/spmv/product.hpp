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
  Product(Device& device, const Csr& rows, std::vector<double> x);

  // With the diagonal.
  [[nodiscard]] EdgeId entry_count() const { return entry_count_; }
  // It may go on past the ghosts.
  [[nodiscard]] DeviceArray<double>& x() { return x_; }

  // From the first `x`.
  void restart();
  // The two halves of a product. Only the second reads the ghosts.
  void begin() { multiply(own_); }
  void finish();

 private:
  // One thread or a few take a row, so a hub's is cut into pieces. Their sums go to the end of x,
  // and the hub's own row adds those up.
  struct Block {
    SparseRows pieces;
    SparseRows whole;
  };

  static Block block_of(Device& device, const Csr& rows, bool of_ghosts, std::size_t first_piece);
  void multiply(const Block& block);

  EdgeId entry_count_;
  std::vector<double> first_x_;
  Block own_;
  Block ghosts_;
  DeviceArray<double> x_;
  DeviceArray<double> y_;
};

}  // namespace wavecut
