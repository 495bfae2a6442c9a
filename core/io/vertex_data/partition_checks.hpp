// What every reader of part files refuses, in the same words.
#pragma once

#include "core/io/text/text_file.hpp"
#include "core/types.hpp"

namespace wavecut {

inline void check_count(const TextFile& file, std::string_view where, std::uint64_t found,
                        VertexId vertices) {
  if (found == vertices) return;
  file.fail(where, "the file gives parts for {} vertices, but the graph has {}", found, vertices);
}

inline PartId check_part(const TextFile& file, std::string_view where, std::uint64_t part,
                         VertexId vertices) {
  if (part > vertices) {
    file.fail(where, "part {} is too high for a graph of {} vertices", part, vertices);
  }
  return static_cast<PartId>(part);
}

inline PartId read_part(const TextFile& file, std::string_view token, VertexId vertices) {
  return check_part(file, token, file.whole(token, "a part number"), vertices);
}

}  // namespace wavecut
