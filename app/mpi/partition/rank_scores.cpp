#include "app/mpi/partition/rank_scores.hpp"

#include <map>

#include "app/mpi/graph/halo.hpp"
#include "app/mpi/graph/pieces.hpp"

namespace wavecut::mpi {
namespace {

using Traffic = std::map<std::pair<PartId, PartId>, PartLink>;

template <auto Field>
void sum_over_ranks(std::vector<PartRecord>& records) {
  std::vector<Count> sums(records.size());
  std::ranges::transform(records, sums.begin(), Field);
  reduce(sums, MPI_SUM);
  for (std::size_t part = 0; part < sums.size(); ++part) {
    records[part].*Field = sums[part];
    if (records[part].*Field != sums[part])
      throw SharedError("part {} is too large to score; use more parts", part);
  }
}

void count_edges(const RankGraph& graph, const std::vector<PartId>& parts,
                 std::vector<PartRecord>& records, Traffic& traffic) {
  std::vector<VertexId> last_sender(records.size(), kNoVertex);
  for (VertexId v = 0; v < graph.own_count(); ++v) {
    PartRecord& record = records[parts[v]];
    ++record.vertices;
    const EdgeId cut_before = record.cut_edges;
    graph.for_neighbours(v, kBothWays, [&](VertexId u, EdgeId e) {
      record.degree += graph.edge_weight(e);
      if (parts[u] == parts[v]) return;
      PartLink& link =
          traffic.try_emplace({parts[v], parts[u]}, parts[v], parts[u], 0, 0).first->second;
      ++record.cut_edges;
      record.cut_weight += graph.edge_weight(e);
      link.cut_weight += graph.edge_weight(e);
      if (std::exchange(last_sender[parts[u]], v) == v) return;
      ++records[parts[u]].ghosts;
      record.volume += graph.size(v);
      link.volume += graph.size(v);
    });
    if (record.cut_edges > cut_before) ++record.boundary;
  }
}

std::vector<PartLink> gather_links(Traffic traffic) {
  const auto listed = [&] {
    std::vector<PartLink> links;
    for (const auto& [ends, link] : std::exchange(traffic, {})) links.push_back(link);
    return links;
  };
  for (const std::vector<PartLink>& of_rank : gather(listed())) {
    for (const PartLink& link : of_rank) {
      PartLink& sum =
          traffic.try_emplace({link.from, link.to}, link.from, link.to, 0, 0).first->second;
      sum.cut_weight += link.cut_weight;
      sum.volume += link.volume;
    }
  }
  return listed();
}

}  // namespace

PartitionMetrics score_partition(const RankGraph& graph, const std::vector<PartId>& own_parts,
                                 PartId k) {
  const std::vector<PartId> parts = with_ghosts(graph, links_of(graph, kBothWays), own_parts);
  std::vector<PartRecord> records(k);
  Traffic traffic;
  count_edges(graph, parts, records, traffic);

  const std::uint32_t constraints = std::max(graph.constraints, 1U);
  std::vector<WeightSum> weights(std::size_t{k} * constraints);
  std::vector<Count> largest_piece(k);
  const Pieces pieces = find_pieces(graph, parts);
  for (VertexId v = 0; v < graph.own_count(); ++v) {
    for (std::uint32_t c = 0; c < constraints; ++c)
      weights[std::size_t{parts[v]} * constraints + c] += graph.weight(v, c);
    if (pieces.sizes[v] > 0) ++records[parts[v]].pieces;
    largest_piece[parts[v]] = std::max(largest_piece[parts[v]], pieces.sizes[v]);
  }
  reduce(weights, MPI_SUM);
  reduce(largest_piece, MPI_MAX);
  sum_over_ranks<&PartRecord::vertices>(records);
  sum_over_ranks<&PartRecord::boundary>(records);
  sum_over_ranks<&PartRecord::ghosts>(records);
  sum_over_ranks<&PartRecord::cut_edges>(records);
  sum_over_ranks<&PartRecord::cut_weight>(records);
  sum_over_ranks<&PartRecord::volume>(records);
  sum_over_ranks<&PartRecord::degree>(records);
  sum_over_ranks<&PartRecord::pieces>(records);
  for (PartId part = 0; part < k; ++part)
    records[part].strays = static_cast<VertexId>(records[part].vertices - largest_piece[part]);
  std::vector<PartLink> links = gather_links(std::move(traffic));
  for (const PartLink& link : links) ++records[link.from].neighbours;
  return {std::move(records), std::move(weights), std::move(links), {}};
}

}  // namespace wavecut::mpi
