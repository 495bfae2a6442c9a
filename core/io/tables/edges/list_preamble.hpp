// What an edge list says of itself before its edges.
#pragma once

#include "core/io/tables/edges/edge_table.hpp"

namespace wavecut {

// What Wavecut writes after "# Directed graph" or "# Undirected graph", where a reader could
// otherwise take the first row or the ids for something else.
inline constexpr std::string_view kListOfNames = " (no header; ids are names)";
inline constexpr std::string_view kListOfNumbers = " (no header)";

// From SNAP's and KONECT's comments, TNTP's metadata, and Wavecut's own first lines.
struct ListPreamble {
  std::string kind;            // sym, asym, bip or nothing
  bool declares_kind = false;  // and so that it is an edge list
  EdgeId edges = 0;
  bool is_own_list = false;
  bool is_own_table = false;  // its header is Source, Target, Type and perhaps Weight
  bool own_names = false;
  char own_separator = ' ';
};

ListPreamble read_preamble(const TextFile& file, const ReadOptions& options);

// Of a file that Wavecut wrote. Nothing need be guessed, whatever its names hold.
EdgeTable own_table(const TextFile& file, const ListPreamble& preamble, bool names);

std::uint64_t count_rows(const Lines& lines);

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
