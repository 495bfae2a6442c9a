// The line "n m [fmt [ncon]]" that opens a METIS or Chaco graph.
#pragma once

#include "core/io/graphs/common.hpp"

namespace wavecut {

struct MetisHeader {
  std::string_view line;
  char separator = ' ';
  std::uint64_t declared_vertices = 0;
  VertexId vertices = 0;  // the same, once they are known to fit
  EdgeId edges = 0;
  bool leading_number = false;  // METIS's vertex size, or Chaco's vertex number
  bool vertex_weights = false;
  bool edge_weights = false;
  std::uint32_t constraints = 1;
  Notes notes;
};

// Only the second refuses a graph that one computer cannot hold, and sets `vertices`.
MetisHeader read_metis_counts(const TextFile& file, Lines& lines);
MetisHeader read_metis_header(const TextFile& file, Lines& lines);

// That the remaining lines could hold the vertices, of which there is at least one.
void check_room(const TextFile& file, const MetisHeader& header, const Lines& lines);

// Writers differ in whether they count loops and repeats, so `found` may fall `dropped` short.
void check_edge_count(const TextFile& file, const MetisHeader& header, EdgeId found,
                      EdgeId dropped);

[[noreturn]] void refuse_further_line(const TextFile& file, const MetisHeader& header,
                                      std::string_view line);

}  // namespace wavecut
