// Reading a graph so that each rank holds only its share.
#pragma once

#include "app/mpi/graph/rank_graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut::mpi {

// What cannot be read in shares is read by the first rank and dealt out, with a note.
RankGraph read_in_shares(const std::string& source, const ReadOptions& options);

// For each own vertex of a graph in the file's order. None is `k` or more.
std::vector<PartId> read_parts(const std::string& path, const RankGraph& graph, PartId k);

RankGraph read_metis_shares(const TextFile& file, const ReadOptions& options);
RankGraph read_matrix_market_shares(const TextFile& file, const ReadOptions& options);

struct PlainEdgeList {
  Lines rows;
  char separator;
  std::size_t width;
  bool both_ways;
  Notes notes;
};

// If its first two columns are the ends, as numbers.
std::optional<PlainEdgeList> as_plain_edge_list(const TextFile& file, const ReadOptions& options);
// Nothing if the whole of it is not as plain as its start: it has rows of another width, fewer rows
// than it declares, or a first row that may count the others.
std::optional<RankGraph> read_edge_list_shares(const TextFile& file, const PlainEdgeList& list,
                                               const ReadOptions& options);

}  // namespace wavecut::mpi
