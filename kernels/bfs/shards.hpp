// A graph's rows in host memory, cut into shards that pass through two buffers on the device.
#pragma once

#include "core/bfs/run.hpp"
#include "core/graph/graph.hpp"
#include "kernels/device/device_array.hpp"

namespace wavecut {

// A row that is too long is split between shards, so the first and last may be partial.
struct Shard {
  VertexId first_row;
  VertexId rows;
  EdgeId begin;
  EdgeId end;
  // On the device, while it is being worked on.
  const EdgeId* offsets = nullptr;    // from that of `first_row`
  const VertexId* targets = nullptr;  // from the entry `begin`
};

struct ShardedRows {
  ShardedRows(Device& device, const Csr& rows, std::size_t shard_bytes);

  const Csr& csr;
  std::vector<Shard> shards;
  std::array<std::shared_ptr<void>, 2> pins;
};

class ShardStreamer {
 public:
  // Takes the room that the device has, less `spare_bytes`.
  ShardStreamer(Device& device, std::uint64_t spare_bytes);

  [[nodiscard]] std::size_t shard_bytes() const { return buffers_[0].size(); }

  // `work` launches kernels on each shard that is `wanted`. Adds what that took to `totals`.
  void run(const ShardedRows& rows, const std::vector<std::uint32_t>& wanted,
           const std::function<void(const Shard&)>& work, Streaming& totals);

 private:
  std::array<DeviceArray<std::byte>, 2> buffers_;
};

}  // namespace wavecut
