// The line "n m [fmt [ncon]]" that opens a METIS or Chaco graph.
#pragma once

#include "core/io/graphs/common.hpp"

namespace wavecut {

struct MetisHeader {
  std::string_view line;
  char separator = ' ';
  VertexId vertices = 0;
  EdgeId edges = 0;
  bool leading_number = false;  // METIS's vertex size, or Chaco's vertex number
  bool vertex_weights = false;
  bool edge_weights = false;
  std::uint32_t constraints = 1;
  Notes notes;
};

MetisHeader read_metis_header(const TextFile& file, Lines& lines);

// Writers differ in whether they count loops and repeats, so `found` may fall `dropped` short.
void check_edge_count(const TextFile& file, const MetisHeader& header, EdgeId found,
                      EdgeId dropped);

[[noreturn]] void refuse_further_line(const TextFile& file, const MetisHeader& header,
                                      std::string_view line);

}  // namespace wavecut
