// What an edge list says of itself before its edges.
#pragma once

#include "core/io/graphs/edge_table.hpp"

namespace wavecut {

// From SNAP's and KONECT's comments.
struct ListPreamble {
  std::string kind;  // sym, asym, bip or nothing
  EdgeId edges = 0;
};

ListPreamble read_preamble(const TextFile& file);

// A first row that could be "vertices edges", or a matrix's "rows columns entries".
struct LeadingCounts {
  std::string_view row;
  std::uint64_t vertices;
  std::uint64_t edges;
  bool fits_rows;  // that many follow, and too many to be chance
  bool certain;    // it has another shape than an edge
};

std::optional<LeadingCounts> leading_counts(const EdgeTable& table);

// Whether the row, read as an edge, gave `graph` a vertex above all others that nothing else names.
bool stands_apart(const LeadingCounts& counts, const Graph& graph);

}  // namespace wavecut
