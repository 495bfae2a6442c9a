// The lines of a file that one rank reads.
#pragma once

#include "app/mpi/ranks/ranks.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut::mpi {

// `visit(line)` for about an equal share of the bytes. The ranks' shares follow each other.
template <class Visit>
void for_own_lines(const Lines& lines, Visit visit) {
  const std::size_t size = lines.rest().size();
  const auto from = [&](std::size_t rank) {
    const std::size_t byte = size * rank / rank_count();
    return byte == 0 ? lines : lines.from_byte(byte - 1);
  };
  const std::size_t later = from(own_rank() + 1).rest().size();
  for (Lines own = from(own_rank()); own.rest().size() > later;) {
    if (const auto line = own.next()) visit(*line);
  }
}

// The same without comments and blank lines.
template <class Visit>
void for_own_rows(const Lines& lines, Visit visit) {
  for_own_lines(lines, [&](std::string_view line) {
    if (Lines(line, '\n').next_data()) visit(line);
  });
}

}  // namespace wavecut::mpi
