#include "kernels/bfs/shards.hpp"

#include <algorithm>
#include <ranges>

namespace wavecut {

ShardedRows::ShardedRows(Device& device, const Csr& rows, std::size_t shard_bytes)
    : csr(rows),
      pins{device.pin(std::as_bytes(std::span(rows.offsets))),
           device.pin(std::as_bytes(std::span(rows.targets)))} {
  const auto row_at = [&](EdgeId entry) {
    return static_cast<VertexId>(std::ranges::upper_bound(rows.offsets, entry) -
                                 rows.offsets.begin() - 1);
  };
  for (EdgeId begin = 0; begin < rows.entry_count(); begin = shards.back().end) {
    const VertexId first = row_at(begin);
    const auto fits = [&](EdgeId last) {
      return sizeof(EdgeId) * (row_at(last) - first + 2) + sizeof(VertexId) * (last + 1 - begin) <=
             shard_bytes;
    };
    const auto entries = std::views::iota(begin, rows.entry_count());
    const EdgeId end = begin + (std::ranges::partition_point(entries, fits) - entries.begin());
    shards.push_back({first, row_at(end - 1) - first + 1, begin, end});
  }
}

ShardStreamer::ShardStreamer(Device& device, std::uint64_t spare_bytes) {
  // Larger shards gain nothing on the bus, and fewer of them can be skipped.
  constexpr std::uint64_t kMost = 16 << 20;
  constexpr std::uint64_t kLeast = 256;
  const std::uint64_t room = device.room();
  for (DeviceArray<std::byte>& buffer : buffers_)
    buffer = {device, std::clamp((room - std::min(room, spare_bytes)) / 3, kLeast, kMost)};
}

void ShardStreamer::run(const ShardedRows& rows, const std::vector<std::uint32_t>& wanted,
                        const std::function<void(const Shard&)>& work, Streaming& totals) {
  std::vector<Shard> shards;
  std::vector<HostChunk> chunks;
  for (std::size_t i = 0; i < rows.shards.size(); ++i) {
    if (wanted[i] == 0) continue;
    const Shard& shard = shards.emplace_back(rows.shards[i]);
    chunks.push_back(
        {std::as_bytes(std::span(rows.csr.offsets).subspan(shard.first_row, shard.rows + 1)),
         std::as_bytes(std::span(rows.csr.targets).subspan(shard.begin, shard.end - shard.begin))});
    totals.bytes += chunks.back()[0].size() + chunks.back()[1].size();
  }
  const std::vector<ChunkTimes> times = buffers_[0].device().stream(
      chunks, {buffers_[0].data(), buffers_[1].data()}, [&](std::size_t i, const std::byte* data) {
        shards[i].offsets = reinterpret_cast<const EdgeId*>(data);
        shards[i].targets = reinterpret_cast<const VertexId*>(data + chunks[i][0].size());
        work(shards[i]);
      });
  totals.shards += shards.size();
  for (std::size_t i = 0; i < times.size(); ++i) {
    const ChunkTimes& now = times[i];
    totals.copy_ms += now.copy_end - now.copy_begin;
    totals.kernel_ms += now.work_end - now.work_begin;
    // Only the next shard has a buffer to go to meanwhile.
    if (i + 1 == times.size()) break;
    const ChunkTimes& next = times[i + 1];
    totals.overlap_ms += std::max(
        0.0, std::min(now.work_end, next.copy_end) - std::max(now.work_begin, next.copy_begin));
  }
}

}  // namespace wavecut
