// The banner and the line of sizes that open a Matrix Market file.
#pragma once

#include "core/io/text/text_file.hpp"

namespace wavecut {

struct MatrixMarketHeader {
  std::string_view banner;
  std::string_view size_line;
  bool dense = false;
  bool symmetric = false;
  bool skew = false;
  bool has_values = false;
  bool complex = false;
  char separator = ' ';
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  std::uint64_t entries = 0;
};

MatrixMarketHeader read_matrix_market_header(const TextFile& file, Lines& lines);

// Of the rest of an entry's line. Parsing it is slow, and would refuse a NaN that does not matter.
bool is_zero(Tokenizer tokens);

}  // namespace wavecut
