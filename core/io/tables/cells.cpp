#include "core/io/tables/cells.hpp"

#include <fmt/ranges.h>

#include <cctype>
#include <ranges>

#include "core/io/text/csv_text.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::size_t column_spelled(const Row& header, std::string_view name) {
  auto at = std::ranges::find(header, name, from_csv_cell);
  if (at == header.end()) at = std::ranges::find(header, lower_case(name), lower_case);
  return at == header.end() ? kNoColumn : static_cast<std::size_t>(at - header.begin());
}

}  // namespace

Row filled_cells(std::string_view row, char separator) {
  Row cells = split_row(row, separator);
  if (separator == ' ' && cells.size() > 2)
    cells.erase(std::find_if(cells.begin() + 2, cells.end(), ends_row), cells.end());
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

Row cells_of_width(const TextFile& file, std::string_view row, char separator, std::size_t width) {
  Row cells = split_row(row, separator);
  while (cells.size() > width && cells.back().empty()) cells.pop_back();
  if (cells.size() > width)
    file.fail(row, "this row has {} columns, but the first has {}", cells.size(), width);
  cells.resize(width, row.substr(row.size()));
  return cells;
}

std::vector<std::string_view> first_rows(Lines lines, std::size_t most) {
  constexpr std::size_t kEnoughBytes = 1 << 22;
  constexpr std::size_t kFewest = 8;
  std::vector<std::string_view> rows;
  for (std::size_t bytes = 0;
       rows.size() < most && (bytes < kEnoughBytes || rows.size() < kFewest);) {
    const auto row = lines.next_data();
    if (!row) break;
    rows.push_back(*row);
    bytes += row->size();
  }
  return rows;
}

Row header_in_comment(const TextFile& file, char separator, std::size_t width) {
  std::string_view comment;
  for (Lines lines = file.lines(); const auto line = lines.next();) {
    if (!line->empty() && !Lines::is_comment(*line)) break;
    if (!line->empty())
      comment = line->substr(std::min(line->find_first_not_of("#%"), line->size()));
  }
  for (const char between : {separator, '\t', ',', ' '}) {
    const Row names = filled_cells(comment, between);
    if (names.size() == width && std::ranges::none_of(names, is_number)) return names;
  }
  return {};
}

std::optional<std::string_view> next_row(const TextFile& file, Lines& lines, char separator) {
  const auto start = lines.next_data();
  if (!start || start->find('"') == std::string_view::npos) return start;
  const auto row = lines.completed(*start, separator);
  if (!row) file.fail(*start, "this quote is never closed");
  return row;
}

char common_separator(TextRows rows) {
  char best = ' ';
  auto most = std::ssize(rows) / 2;
  for (const char separator : {'\t', ';', ',', '|'}) {
    const auto split = std::ranges::count_if(
        rows, [&](std::string_view row) { return filled_cells(row, separator).size() > 1; });
    if (split <= most) continue;
    most = split;
    best = separator;
  }
  return best;
}

char table_separator(TextRows rows) {
  const auto most_rows = [&](auto holds) {
    return 2 * std::ranges::count_if(rows, holds) > std::ssize(rows);
  };
  const bool numbers = most_rows([](std::string_view row) {
    const Row cells = filled_cells(row, ' ');
    return cells.size() > 1 && std::ranges::all_of(cells, [](std::string_view cell) {
             return looks_numeric(cell) && !cell.ends_with(',');
           });
  });
  if (numbers) return ' ';
  if (const char common = common_separator(rows); common != ' ') return common;
  if (most_rows([](std::string_view row) { return filled_cells(row, ' ').size() > 1; })) return ' ';
  for (const char separator : {'\t', ';', ','}) {
    if (std::ranges::any_of(rows, [&](std::string_view row) {
          return row.ends_with(separator) || split_row(row, separator).size() > 1;
        }))
      return separator;
  }
  return ' ';
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  unsigned char before = ' ';
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c >= 0x80; };
  for (const unsigned char c : name) {
    if (in_word(c)) {
      if (!in_word(before) || (std::isdigit(c) != 0) != (std::isdigit(before) != 0) ||
          (std::isupper(c) != 0 && std::islower(before) != 0))
        words.emplace_back();
      words.back() += static_cast<char>(std::tolower(c));
    }
    before = c;
  }
  return words;
}

bool has_word(std::string_view name, Words wanted) {
  const std::vector<std::string> words = words_of(name);
  return std::ranges::find_first_of(words, wanted) != words.end();
}

std::size_t column_called(const Row& header, Words names) {
  for (const std::string_view name : names) {
    for (std::size_t c = 0; c < header.size(); ++c) {
      if (fmt::to_string(fmt::join(words_of(header[c]), "")) == name) return c;
    }
  }
  return kNoColumn;
}

std::size_t column_starting(const Row& names, Words wanted) {
  const auto first_word = [](std::string_view name) {
    return lower_case(name.substr(0, name.find_first_of("_ .")));
  };
  auto at = std::ranges::find_first_of(names, wanted, {}, lower_case);
  if (at == names.end()) at = std::ranges::find_first_of(names, wanted, {}, first_word);
  return at == names.end() ? kNoColumn : static_cast<std::size_t>(at - names.begin());
}

std::size_t chosen_column(const TextFile& file, std::string_view where, const Row& header,
                          std::size_t width, const Columns& columns, Role role) {
  if (!columns.has(role)) return kNoColumn;
  const std::string& key = columns[role];
  const auto number = to_whole(key);
  if (number && *number >= 1 && *number <= width) return *number - 1;
  if (const std::size_t named = number ? kNoColumn : column_spelled(header, key);
      named != kNoColumn)
    return named;
  constexpr std::size_t kShown = 12;
  file.fail(where, "--columns asks for {}, but the table has the columns 1 to {}{}", excerpt(key),
            width,
            header.empty() ? " and no header"
                           : fmt::format(": {}", fmt::join(header | std::views::take(kShown) |
                                                               std::views::transform(excerpt),
                                                           ", ")));
}

std::string column_key(const Row& header, std::size_t column) {
  // It goes into commands that messages suggest, so it must need no quotes.
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  const bool named = column < header.size() && !header[column].empty() &&
                     !is_number(header[column]) && std::ranges::all_of(header[column], plain) &&
                     column_spelled(header, header[column]) == column;
  return named ? std::string(header[column]) : std::to_string(column + 1);
}

std::string column_text(const Row& header, std::size_t column) {
  if (column >= header.size() || header[column].empty())
    return fmt::format("column {}", column + 1);
  std::string name = excerpt(header[column]);
  std::erase(name, '"');
  return fmt::format("column {} ({})", column + 1, name);
}

bool counts_up(TextRows cells) {
  const std::uint64_t first = cells.empty() ? 2 : to_whole(cells[0]).value_or(2);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (to_whole(cells[i]) != first + i) return false;
  }
  return first <= 1;
}

}  // namespace wavecut
