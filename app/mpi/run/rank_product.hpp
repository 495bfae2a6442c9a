// Sparse products across ranks. The halo travels while a rank multiplies by its own values.
#pragma once

#include "app/mpi/graph/halo.hpp"
#include "app/mpi/ranks/rank_device.hpp"
#include "app/mpi/run/own_log.hpp"
#include "kernels/spmv/product.hpp"

namespace wavecut::mpi {

struct ProductRun : OwnLog {
  double ms = 0;  // of one product
};

class RankProduct {
 public:
  // A row has the entries of these ways.
  RankProduct(const RankDevice& where, const RankGraph& graph, Ways ways);

  // Always from the same first vector.
  ProductRun run(unsigned iterations);

  [[nodiscard]] EdgeId entry_count() const { return product_->entry_count(); }
  // Of own vertices.
  [[nodiscard]] std::vector<double> values() const { return product_->x().download(own_count_); }

 private:
  void start_exchange(RankStep& step);

  Device& device_;
  bool direct_;
  VertexId own_count_;
  std::vector<Link> links_;

  std::unique_ptr<Product> product_;  // whose ghosts are in the order of the links
  DeviceArray<VertexId> sent_;
  DeviceArray<double> outgoing_;
  std::vector<double> staged_;  // outgoing and then incoming values, unless MPI takes the device's
  std::shared_ptr<void> pinned_;
  std::vector<MPI_Request> requests_;
};

}  // namespace wavecut::mpi
