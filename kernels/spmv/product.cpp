#include "kernels/spmv/product.hpp"

#include <cmath>

namespace wavecut {
namespace {

constexpr std::size_t kLongestRow = 64;

struct HostRows {
  Csr pattern;
  std::vector<double> values;

  void add_row(std::span<const VertexId> columns, double value) {
    pattern.targets.insert(pattern.targets.end(), columns.begin(), columns.end());
    values.resize(pattern.targets.size(), value);
    pattern.offsets.push_back(values.size());
  }
};

}  // namespace

Product::Block Product::block_of(Device& device, const Csr& rows, bool of_ghosts,
                                 std::size_t first_piece) {
  HostRows whole;
  HostRows pieces;
  std::vector<VertexId> listed;
  std::vector<VertexId> row;
  for (VertexId v = 0; v < rows.vertex_count(); ++v) {
    row.assign(of_ghosts ? 0 : 1, v);
    std::ranges::copy_if(rows.neighbours(v), std::back_inserter(row),
                         [&](VertexId u) { return (u >= rows.vertex_count()) == of_ghosts; });
    if (row.empty()) continue;
    if (of_ghosts) listed.push_back(v);
    const double value = 1 / (rows.degree(v) + 1.0);
    if (row.size() <= kLongestRow) {
      whole.add_row(row, value);
      continue;
    }
    const std::size_t length =
        std::max(kLongestRow / 2, static_cast<std::size_t>(std::sqrt(row.size())));
    std::vector<VertexId> sums;
    for (std::size_t first = 0; first < row.size(); first += length) {
      sums.push_back(static_cast<VertexId>(first_piece + pieces.pattern.vertex_count()));
      pieces.add_row(std::span(row).subspan(first, std::min(length, row.size() - first)), value);
    }
    whole.add_row(sums, 1);
  }
  return {{{device, pieces.pattern}, {device, pieces.values}, {}},
          {{device, whole.pattern}, {device, whole.values}, {device, listed}}};
}

Product::Product(Device& device, const Csr& rows, std::vector<double> x)
    : entry_count_(rows.entry_count() + rows.vertex_count()),
      first_x_(std::move(x)),
      own_(block_of(device, rows, false, first_x_.size())),
      ghosts_(block_of(device, rows, true, first_x_.size())),
      x_(device, first_x_.size() + std::max(own_.pieces.pattern.vertex_count(),
                                            ghosts_.pieces.pattern.vertex_count())),
      y_(device, x_.size()) {
  restart();
}

void Product::restart() {
  x_.device().upload(x_.data(), first_x_.data(), first_x_.size() * sizeof(double));
}

void Product::multiply(const Block& block) {
  multiply_rows(block.pieces, x_.data(), x_.data() + first_x_.size());
  multiply_rows(block.whole, x_.data(), y_.data());
}

void Product::finish() {
  multiply(ghosts_);
  std::swap(x_, y_);
}

}  // namespace wavecut
