#include "core/io/tables/edges/matrix_layout.hpp"

#include <ranges>
#include <set>

#include "core/io/tables/edges/list_preamble.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

bool is_entry(std::string_view cell) {
  return looks_numeric(cell) || is_no_edge(cell) || is_plain_edge(cell);
}

TextRows after_first(const Row& row) {
  return TextRows(row).subspan(std::min<std::size_t>(row.size(), 1));
}

// Whether the first row and column are names even though they may be numbers. The corner tells.
bool has_corner(const Row& first, TextRows labels, std::size_t width, std::uint64_t lines) {
  if (first.size() < 2) return false;
  if (first[0].empty()) {
    return first.size() == width && std::set(first.begin(), first.end()).size() == width &&
           std::ranges::none_of(labels, &std::string_view::empty);
  }
  if (lines != width) return false;
  // R leaves the corner out.
  if (first.size() + 1 == width) return std::ranges::mismatch(first, labels).in2 == labels.end();
  return !is_entry(first[0]) && std::ranges::count(labels, first[1]) == 1;
}

// Whether the first row's names stand in a column too, among numbers. It is then a matrix even if
// some cell, row or name is amiss, which the reader will point out.
bool repeats_its_header(const TableSample& sample) {
  if (!sample.complete || sample.rows.size() + 2 < sample.width ||
      sample.width + 2 < sample.rows.size())
    return false;
  const std::set<std::string_view> names(sample.rows[0].begin(), sample.rows[0].end());
  std::set<std::string_view> repeated;
  std::size_t words = 0;
  std::size_t cells = 0;
  for (const Row& row : std::span(sample.rows).subspan(1)) {
    cells += row.size();
    for (const std::string_view cell : row) {
      if (is_entry(cell)) continue;
      ++words;
      if (names.contains(cell)) repeated.insert(cell);
    }
  }
  return repeated.size() >= 3 && 2 * repeated.size() > sample.width && 2 * words < cells &&
         sample.width > 3;
}

struct EntrySigns {
  bool all_entries = true;
  bool binary = true;
  bool zero_diagonal = true;
  bool symmetric = true;
  std::size_t zeros = 0;
};

EntrySigns signs_of_entries(const Grid& grid, const MatrixLayout& layout) {
  const auto body = std::span(grid.sample.rows).subspan(layout.has_header ? 1 : 0);
  const std::size_t skip = layout.has_labels ? 1 : 0;
  const auto entry = [&](std::size_t i, std::size_t j) {
    return j + skip < body[i].size() && !is_no_edge(body[i][j + skip]) ? body[i][j + skip] : "";
  };
  EntrySigns signs;
  for (std::size_t i = 0; i < body.size() && signs.all_entries; ++i) {
    // Blanks cannot enclose an empty cell.
    signs.all_entries = grid.separator != ' ' || body[i].size() == layout.columns + skip;
    for (std::size_t j = 0; j < layout.columns; ++j) {
      const std::string_view cell = entry(i, j);
      signs.zeros += cell.empty() ? 1 : 0;
      signs.all_entries &= is_entry(cell);
      signs.binary &= cell.empty() || is_plain_edge(cell);
      signs.zero_diagonal &= i != j || cell.empty();
      signs.symmetric &= j >= i || !layout.square() || cell == entry(j, i);
    }
  }
  return signs;
}

// Names down the side and along the top, under a corner that has none.
bool is_two_mode(const TableSample& sample, const MatrixLayout& layout) {
  const Row& first = sample.rows[0];
  return layout.has_labels && layout.has_header && sample.is_unique(0) &&
         !sample.mostly_numeric(0) && (first[0].empty() || first.size() < sample.width);
}

}  // namespace

bool is_no_edge(std::string_view cell) {
  if (const auto number = to_real(cell)) return *number == 0;
  return is_missing(cell) || same_word(cell, "false") || same_word(cell, "inf") ||
         same_word(cell, "infinity");
}

bool is_plain_edge(std::string_view cell) { return to_real(cell) == 1 || same_word(cell, "true"); }

TextFile with_empty_rows_kept(const TextFile& file) {
  const std::vector<std::string_view> start = first_rows(file.lines(), 8);
  const char separator = start.empty() || start[0].find(';') == std::string_view::npos ? ',' : ';';
  const auto width = start.empty() ? 0 : std::ranges::count(start[0], separator) + 1;
  if (width < 3) return file;
  std::vector<std::string_view> empty_rows;
  std::ptrdiff_t rows = 0;
  for (Lines lines = file.lines(); const auto line = lines.next();) {
    if (line->empty() || Lines::is_comment(*line)) continue;
    if (++rows > width + 1) return file;
    if (std::ranges::count(*line, separator) == std::ssize(*line)) empty_rows.push_back(*line);
  }
  const Row first = split_row(start[0], separator);
  const bool header = !std::ranges::all_of(first, is_entry);
  if (empty_rows.empty() || rows != width + (header ? 1 : 0) || (header && first[0].empty()))
    return file;
  std::string text(file.text());
  for (const std::string_view row : std::views::reverse(empty_rows))
    text.insert(row.data() - file.text().data(), "0");
  return file.rewritten(std::move(text));
}

MatrixLayout find_matrix_layout(const Grid& grid, const ReadOptions& options) {
  const Row& first = grid.sample.rows.front();
  const std::size_t width = grid.sample.width;
  const std::uint64_t lines =
      grid.sample.complete ? grid.sample.rows.size() : count_rows(grid.lines);
  const Row first_column = grid.sample.column(0);
  const TextRows labels = after_first(first_column);
  const bool cornered = has_corner(first, labels, width, lines);

  MatrixLayout layout;
  const bool names_above = !std::ranges::all_of(after_first(first), is_entry);
  const bool numbers_above = lines == width + 1 && first.size() == width && counts_up(first);
  layout.has_header =
      options.header || (!options.no_header && (cornered || names_above || numbers_above));
  layout.rows = lines - (layout.has_header ? 1 : 0);

  const bool names_beside = !std::ranges::all_of(labels, is_entry);
  const bool numbers_beside =
      width == layout.rows + 1 &&
      (layout.has_header ? counts_up(labels) : width > 3 && counts_up(first_column));
  layout.has_labels = names_beside || numbers_beside || (cornered && layout.has_header);
  const std::size_t skip = layout.has_labels ? 1 : 0;
  layout.columns = width - skip;
  // A last column may be empty in every row, and then only its separators show it.
  const auto separators =
      static_cast<std::size_t>(std::ranges::count(grid.sample.lines.front(), grid.separator));
  if (!layout.has_header && grid.separator != ' ' && separators + 1 == layout.rows + skip)
    layout.columns = std::max<std::size_t>(layout.columns, layout.rows);
  if (layout.has_header) {
    const TextRows names = TextRows(first).last(std::min(first.size(), layout.columns));
    layout.column_names.assign(names.begin(), names.end());
  }
  return layout;
}

Likelihood is_adjacency_matrix(const TextFile& file, const ReadOptions& options) {
  const TextFile kept = with_empty_rows_kept(file);
  const Grid grid(kept);
  const TableSample& sample = grid.sample;
  if (sample.width < 3 || sample.rows.size() < 3) return Likelihood::kNo;
  if (repeats_its_header(sample)) return Likelihood::kCertain;
  // This spares a long list of edges the counting of its rows.
  const auto is_binary = [](const Row& row) {
    return std::ranges::all_of(after_first(row),
                               [](auto cell) { return is_no_edge(cell) || is_plain_edge(cell); });
  };
  if (!sample.complete && sample.width < sample.rows.size() &&
      !std::all_of(sample.rows.begin() + 1, sample.rows.end(), is_binary))
    return Likelihood::kNo;

  const MatrixLayout layout = find_matrix_layout(grid, options);
  const EntrySigns signs = signs_of_entries(grid, layout);
  if (!signs.all_entries) return Likelihood::kNo;
  if (!layout.square())
    return layout.columns > 2 && (signs.binary || is_two_mode(sample, layout))
               ? Likelihood::kPossible
               : Likelihood::kNo;
  const std::set<std::string_view> names(layout.column_names.begin(), layout.column_names.end());
  const bool same_names =
      layout.has_labels &&
      std::all_of(sample.rows.begin() + 1, sample.rows.end(),
                  [&](const Row& row) { return !row.empty() && names.contains(row[0]); });
  // pandas numbers the rows and the columns of an edge list alike.
  if (same_names && !sample.mostly_numeric(0)) return Likelihood::kCertain;
  if (layout.columns < 3) return Likelihood::kNo;
  const bool large = layout.columns > 3;
  // Three weighted edges can have zeros on the diagonal by chance.
  if (signs.zero_diagonal && !large && !signs.symmetric && !layout.has_header &&
      !layout.has_labels && signs.zeros < 5)
    return Likelihood::kNo;
  if (signs.zero_diagonal || signs.binary || (signs.symmetric && large))
    return Likelihood::kCertain;
  return same_names || (layout.columns > 4 && !layout.has_header) ? Likelihood::kPossible
                                                                  : Likelihood::kNo;
}

}  // namespace wavecut
