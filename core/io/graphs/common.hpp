// What the readers of several formats check and note in the same words.
#pragma once

#include <functional>

#include "core/graph/graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

[[noreturn]] void refuse_id(const TextFile& file, std::string_view token, std::uint64_t first,
                            std::uint64_t count);

// An id in a format that declares how many there are and counts them from `first`.
inline VertexId read_declared_id(const TextFile& file, std::string_view token, std::uint64_t first,
                                 std::uint64_t count) {
  const std::uint64_t id = file.whole(token, "a vertex id");
  if (id < first || id - first >= count) refuse_id(file, token, first, count);
  return static_cast<VertexId>(id - first);
}

// Refuses what the limits or the memory do not allow, before any is taken.
VertexId check_size(const TextFile& file, std::string_view where, std::uint64_t vertices,
                    std::uint64_t edges);

// The first row that starts with a number. Titles before it are skipped, with a note.
std::string_view read_counts_row(const TextFile& file, Lines& lines, Notes& notes);

std::string skipped_heading(const TextFile& file, std::string_view row);

// Without the separators that a spreadsheet pads short rows with.
inline Tokenizer fields_of(std::string_view row, char separator) {
  while (!row.empty() && (row.back() == separator || is_blank(row.back()))) row.remove_suffix(1);
  return Tokenizer(row, separator);
}

// The file has `values` that count only with --weights.
void note_values(Graph& graph, const ReadOptions& options, std::string_view values);

void put_first(const Notes& notes, Graph& graph);

// For formats that list every edge at both ends, after `make_graph` took those for arcs.
// `find(tail, head)` says where the file lists one.
void require_both_ends(const TextFile& file, const ReadOptions& options, Graph& graph,
                       const std::function<std::string_view(VertexId, VertexId)>& find);

}  // namespace wavecut
