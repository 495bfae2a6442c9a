// The copy of a graph that BFS runs on, arranged for speed.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

enum class VertexOrder : std::uint8_t {
  kFile,    // keeps the locality that a mesh was numbered with
  kDegree,  // hubs first, so their bits stay in cache; isolated vertices last, out of the way
};

// What pull reads of every unvisited vertex.
struct alignas(8) RowHead {
  VertexId first;  // its likeliest parent, or `kNoVertex`
  VertexId out_degree;
};

// The parents to try next, padded with `kNoVertex`.
struct alignas(16) RowNeck {
  static constexpr unsigned kSize = 4;
  VertexId next[kSize];  // NOLINT(*-avoid-c-arrays): std::array is for the host
};

// Offsets have 32 bits, which halves what a search reads of them. Each row falls in degree, so
// that pull stops early.
struct Rows {
  DeviceArray<std::uint32_t> offsets;
  DeviceArray<VertexId> targets;
};

struct RowsView {
  const std::uint32_t* offsets;
  const VertexId* targets;
};

// Vertices here are numbered in the chosen order, by "rank".
struct SearchGraph {
  static constexpr VertexId kTile = 128;  // pull's unit of work; heads and necks are padded to it
  static constexpr EdgeId kMaxEntries = 0xFFFF0000;

  VertexId vertex_count = 0;
  VertexId tiles = 0;  // past these, no edge arrives
  Rows out;
  Rows in;  // empty when undirected
  DeviceArray<RowHead> heads;
  DeviceArray<RowNeck> necks;
  DeviceArray<VertexId> rank_of;  // both empty in file order
  DeviceArray<VertexId> vertex_at;

  [[nodiscard]] Device& device() const { return out.offsets.device(); }
  [[nodiscard]] EdgeId entry_count() const { return out.targets.size(); }
  [[nodiscard]] const Rows& incoming() const { return in.offsets.empty() ? out : in; }
  [[nodiscard]] RowsView forward() const { return {out.offsets.data(), out.targets.data()}; }
  [[nodiscard]] RowsView backward() const {
    return {incoming().offsets.data(), incoming().targets.data()};
  }
  // Of a bitmap with a bit for every vertex.
  [[nodiscard]] std::size_t bitmap_words() const {
    return ceil_div(vertex_count, kTile) * (kTile / 32);
  }
};

// A search's result, by vertex as in the file.
struct DeviceTree {
  DeviceArray<Level> levels;
  DeviceArray<VertexId> parents;
};

// The largest number of neighbours that a vertex has.
WAVECUT_KERNEL(max_degree, VertexId(const DeviceCsr& csr));

// `in` is null for an undirected graph.
WAVECUT_KERNEL(arrange_for_search,
               SearchGraph(const DeviceCsr& out, const DeviceCsr* in, VertexOrder order));

WAVECUT_KERNEL(levels_by_vertex,
               DeviceArray<Level>(const SearchGraph& graph, const DeviceArray<Level>& by_rank));

// Which parent wins a race differs from run to run; the one with the smallest id does not.
WAVECUT_KERNEL(smallest_parents,
               DeviceArray<VertexId>(const SearchGraph& graph, const DeviceArray<Level>& by_rank));

}  // namespace wavecut
