#include "core/io/graphs/metis_header.hpp"

#include "core/text.hpp"

namespace wavecut {

MetisHeader read_metis_counts(const TextFile& file, Lines& lines) {
  MetisHeader header;
  const std::string_view line = header.line = read_counts_row(file, lines, header.notes);
  header.separator = separator_of(line);
  Tokenizer tokens = fields_of(line, header.separator);
  const std::uint64_t n = file.whole(tokens.next(), "the number of vertices");
  header.edges = file.whole(tokens.next(), "the number of edges");
  const std::uint64_t format = tokens.done() ? 0 : file.whole(tokens.next(), "fmt");
  const std::uint64_t ncon = tokens.done() ? 0 : file.whole(tokens.next(), "ncon");
  if (!tokens.done()) file.fail(line, "the header has more than 'n m fmt ncon'");
  if (format > 111 || format / 10 % 10 > 1 || format % 10 > 1)
    file.fail(line, "fmt is {}, but must be up to three digits, each 0 or 1", format);
  header.leading_number = format / 100 == 1;
  header.vertex_weights = format / 10 % 10 == 1;
  header.edge_weights = format % 10 == 1;
  if (ncon > 1 && !header.vertex_weights)
    file.fail(line, "ncon is {}, but fmt {:03} declares no vertex weights", ncon, format);
  header.declared_vertices = n;
  header.constraints = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(ncon, 1, UINT32_MAX));
  return header;
}

MetisHeader read_metis_header(const TextFile& file, Lines& lines) {
  MetisHeader header = read_metis_counts(file, lines);
  header.vertices = check_size(file, header.line, header.declared_vertices, header.edges);
  check_room(file, header, lines);
  return header;
}

void check_room(const TextFile& file, const MetisHeader& header, const Lines& lines) {
  if (header.constraints > (lines.rest().size() + 1) / header.declared_vertices) {
    file.fail(header.line, "the header declares more than the file's {} can hold",
              bytes_text(lines.rest().size()));
  }
}

void check_edge_count(const TextFile& file, const MetisHeader& header, EdgeId found,
                      EdgeId dropped) {
  if (header.edges >= found && header.edges <= found + dropped) return;
  file.fail(header.line, "{} edges declared, {} found{}", header.edges, found,
            header.edges == 2 * found ? "; the header counts each edge once" : "");
}

void refuse_further_line(const TextFile& file, const MetisHeader& header, std::string_view line) {
  file.fail(line, "more lines than the {} vertices declared (a blank line is a vertex)",
            header.declared_vertices);
}

}  // namespace wavecut
