#include "app/mpi/graph/rank_graph.hpp"

#include <array>
#include <utility>

#include "app/mpi/graph/halo.hpp"
#include "core/graph/edge_values.hpp"
#include "core/graph/graph.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {
namespace {

// On its way to the owner of its row.
struct Entry {
  GlobalId column : 62;
  GlobalId ways : 2;
  VertexId row;
  Weight weight;
};

void check_blocks(const Blocks& blocks) {
  together([&] {
    if (const auto problem = size_problem(blocks.own_count() + 1, 0))
      throw Error("a rank's share is too large, so use more ranks: {}", *problem);
  });
}

// By row, and otherwise in the order of their arrival.
template <class Produce>
Unfilled<Entry> receive_rows(std::size_t count, Produce produce, RankGraph& graph) {
  std::vector<std::vector<Entry>> lists;
  std::vector<EdgeId>& offsets = graph.rows.offsets;
  offsets.assign(graph.blocks.own_count() + 1, 0);
  deliver<Entry>(count, produce, [&](std::vector<Entry> list) {
    for (const Entry& entry : list) ++offsets[entry.row + 1];
    if (!list.empty()) lists.push_back(std::move(list));
  });
  std::inclusive_scan(offsets.begin(), offsets.end(), offsets.begin());
  Unfilled<Entry> entries(offsets.back());
  std::vector<EdgeId> next = offsets;
  for (std::vector<Entry>& list : lists) {
    for (const Entry& entry : std::exchange(list, {})) entries[next[entry.row]++] = entry;
  }
  return entries;
}

void send_entry(const Blocks& blocks, GlobalArc arc, Ways ways, Weight weight, ByRank<Entry>& out) {
  const int rank = blocks.owner(arc.tail);
  out[rank].push_back(
      {arc.head, ways, static_cast<VertexId>(arc.tail - blocks.starts[rank]), weight});
}

void merge_repeats(Unfilled<Entry>& entries, RankGraph& graph) {
  std::vector<EdgeId>& offsets = graph.rows.offsets;
  constexpr std::size_t kGrain = 1024;
  run_ranges(graph.own_count(), kGrain, [&](std::size_t begin, std::size_t end) {
    for (std::size_t v = begin; v < end; ++v) {
      std::sort(entries.data() + offsets[v], entries.data() + offsets[v + 1],
                [](const Entry& a, const Entry& b) { return a.column < b.column; });
    }
  });
  EdgeId kept = 0;
  for (EdgeId v = 0, e = 0; v < graph.own_count(); offsets[++v] = kept) {
    while (e < offsets[v + 1]) {
      Entry merged = entries[e];
      std::array<WeightSum, 4> by_way{};
      for (; e < offsets[v + 1] && entries[e].column == merged.column; ++e) {
        merged.ways |= entries[e].ways;
        by_way.at(entries[e].ways) += entries[e].weight;
      }
      if (graph.weighs_edges && by_way[kOut] != by_way[kIn])
        merged.ways = by_way[kOut] > by_way[kIn] ? kOut : kIn;
      merged.weight =
          static_cast<Weight>(std::min<WeightSum>(std::ranges::max(by_way), kMaxWeight));
      entries[kept++] = merged;
    }
  }
  entries.resize(kept);
}

void index_columns(const Unfilled<Entry>& entries, RankGraph& graph) {
  const GlobalId first = graph.blocks.own_first();
  const VertexId own = graph.own_count();
  std::vector<GlobalId>& ghosts = graph.ghosts;
  for (const Entry& entry : entries) {
    if (GlobalId{entry.column} - first >= own) ghosts.push_back(entry.column);
  }
  std::ranges::sort(ghosts);
  ghosts.erase(std::ranges::unique(ghosts).begin(), ghosts.end());
  ghosts.shrink_to_fit();
  together([&] {
    if (graph.index_count() >= kMaxVertices)
      throw Error("a rank has {} vertices and ghosts; use more ranks",
                  grouped(graph.index_count()));
  });
  graph.rows.targets.resize(entries.size());
  graph.ways.resize(entries.size());
  graph.edge_weights.resize(graph.weighs_edges ? entries.size() : 0);
  for (EdgeId e = 0; e < entries.size(); ++e) {
    const GlobalId column = entries[e].column;
    graph.rows.targets[e] = static_cast<VertexId>(
        column - first < own ? column - first
                             : own + (std::ranges::lower_bound(ghosts, column) - ghosts.begin()));
    graph.ways[e] = static_cast<Ways>(entries[e].ways);
    if (graph.weighs_edges) graph.edge_weights[e] = entries[e].weight;
  }
}

}  // namespace

Count RankGraph::longest_row() const {
  VertexId longest = 0;
  for (VertexId v = 0; v < own_count(); ++v) longest = std::max(longest, rows.degree(v));
  return reduced(longest, MPI_MAX);
}

RankGraph assemble(GraphShare share) {
  RankGraph graph;
  graph.blocks = Blocks::even(share.vertex_count);
  graph.weighs_edges = reduced(share.arc_weights.size(), MPI_MAX) > 0;
  graph.constraints = share.constraints;
  graph.notes = std::move(share.notes);
  check_blocks(graph.blocks);
  graph.places.resize(graph.blocks.own_count());
  std::iota(graph.places.begin(), graph.places.end(), graph.blocks.own_first());
  graph.ids = share.first_id ? graph.places : graph.blocks.collect_in_order(share.ids);
  for (GlobalId& id : graph.ids) id += share.first_id.value_or(0);
  if (graph.constraints > 0)
    graph.loads = graph.blocks.collect_in_order(share.loads, graph.constraints + 1);

  Unfilled<Entry> entries = receive_rows(
      share.arcs.size(),
      [&](std::size_t i, ByRank<Entry>& out) {
        const GlobalArc arc = share.arcs[i];
        if (arc.tail == arc.head) return;
        const Ways ways = share.both_ways ? kBothWays : kOut;
        const Weight weight = weight_at(share.arc_weights, i);
        send_entry(graph.blocks, arc, ways, weight, out);
        send_entry(graph.blocks, {arc.head, arc.tail}, reversed(ways), weight, out);
      },
      graph);
  share = {};
  merge_repeats(entries, graph);
  index_columns(entries, graph);
  graph.edge_count = reduced(entries.size(), MPI_SUM) / 2;
  graph.directed = reduced(entries.size() - std::ranges::count(graph.ways, kBothWays), MPI_MAX) > 0;
  return graph;
}

RankGraph redeal(RankGraph graph, const std::vector<PartId>& owners) {
  std::vector<Count> sizes(rank_count());
  for (const PartId owner : owners) ++sizes[owner];
  std::vector<Count> ends(sizes.size());
  MPI_Scan(sizes.data(), ends.data(), rank_count(), MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  reduce(sizes, MPI_SUM);
  Blocks blocks{{0}};
  std::inclusive_scan(sizes.begin(), sizes.end(), std::back_inserter(blocks.starts));
  check_blocks(blocks);
  std::vector<GlobalId> numbers(graph.index_count());
  for (VertexId v = graph.own_count(); v-- > 0;)
    numbers[v] = blocks.starts[owners[v]] + --ends[owners[v]];
  update_ghosts(links_of(graph, kBothWays), numbers);

  const auto number_of = [&](std::size_t v) { return numbers[v]; };
  graph.ids = blocks.collect<GlobalId>(graph.ids, number_of);
  graph.places = blocks.collect<GlobalId>(graph.places, number_of);
  if (graph.constraints > 0)
    graph.loads = blocks.collect<Weight>(graph.loads, number_of, graph.constraints + 1);
  const Csr rows = std::exchange(graph.rows, {});
  graph.blocks = blocks;
  graph.ghosts.clear();
  VertexId row = 0;
  index_columns(receive_rows(
                    rows.entry_count(),
                    [&](EdgeId e, ByRank<Entry>& out) {
                      while (rows.offsets[row + 1] <= e) ++row;
                      send_entry(blocks, {numbers[row], numbers[rows.targets[e]]}, graph.ways[e],
                                 graph.edge_weight(e), out);
                    },
                    graph),
                graph);
  return graph;
}

}  // namespace wavecut::mpi
