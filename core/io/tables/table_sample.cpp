#include "core/io/tables/table_sample.hpp"

#include <cctype>
#include <unordered_set>

#include "core/io/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::unordered_set<std::string_view> values_in(const Row& cells) {
  std::unordered_set<std::string_view> values(cells.begin(), cells.end());
  values.erase("");
  return values;
}

template <class Test>
double share_that(Row cells, Test test) {
  std::erase_if(cells, is_missing);
  return static_cast<double>(std::ranges::count_if(cells, test)) /
         static_cast<double>(std::max<std::size_t>(cells.size(), 1));
}

// As in 2024-05-31 or 31/5/24, perhaps with a time.
bool is_date(std::string_view cell) {
  const std::string_view date = cell.substr(0, cell.find_first_of(" T"));
  return date.size() >= 6 && date.size() <= 10 &&
         date.find_first_not_of("0123456789-/") == std::string_view::npos &&
         (std::ranges::count(date, '/') == 2 ||
          (std::ranges::count(date, '-') == 2 && date[4] == '-'));
}

}  // namespace

bool is_missing(std::string_view cell) {
  return cell.empty() ||
         std::ranges::any_of(Words{"na", "nan", "n/a", "null", "none"},
                             [&](std::string_view word) { return same_word(cell, word); });
}

TableSample::TableSample(const Lines& from, char separator) {
  constexpr std::size_t kRows = 2048;
  Lines rest = from;
  for (std::size_t most = first_rows(from, kRows).size(); rows.size() < most;) {
    std::optional<std::string_view> row = rest.next_data();
    if (!row) break;
    // A quote that never closes is left for the reader to name.
    if (Lines ahead = rest; separator != ' ' && std::ranges::count(*row, '"') % 2 == 1) {
      if (const auto whole = ahead.completed(*row, separator)) {
        row = whole;
        rest = ahead;
      }
    }
    lines.push_back(*row);
    rows.push_back(filled_cells(*row, separator));
    width = std::max(width, rows.back().size());
  }
  complete = !rest.next_data();
}

Row TableSample::column(std::size_t c) const {
  Row cells;
  cells.reserve(rows.size());
  for (const Row& row : rows) cells.push_back(c < row.size() ? row[c] : "");
  return cells;
}

bool TableSample::all_whole(std::size_t c) const {
  return share_that(column(c), [](std::string_view cell) { return to_whole(cell).has_value(); }) ==
         1;
}

bool TableSample::all_numeric(std::size_t c) const {
  return share_that(column(c), looks_numeric) == 1;
}

bool TableSample::mostly_numeric(std::size_t c) const {
  return share_that(column(c), looks_numeric) >= 0.5;
}

bool TableSample::is_unique(std::size_t c) const {
  return values_in(column(c)).size() == rows.size();
}

bool TableSample::holds_measures(std::size_t c) const {
  return share_that(column(c), is_date) > 0.5 ||
         (all_numeric(c) &&
          share_that(column(c), [](std::string_view cell) { return !to_whole(cell); }) > 0.3);
}

double TableSample::overlap(std::size_t a, std::size_t b) const {
  const auto first = values_in(column(a));
  const auto second = values_in(column(b));
  const auto shared = static_cast<std::size_t>(
      std::ranges::count_if(first, [&](std::string_view value) { return second.contains(value); }));
  return static_cast<double>(shared) /
         static_cast<double>(std::max<std::size_t>(first.size() + second.size() - shared, 1));
}

double TableSample::overlap_as_ends(std::size_t a, std::size_t b) const {
  constexpr std::ptrdiff_t kRowsForALoop = 20;
  const auto loops = std::ranges::count_if(
      rows, [&](const Row& row) { return std::max(a, b) >= row.size() || row[a] == row[b]; });
  return loops > std::ssize(rows) / kRowsForALoop || holds_measures(a) || holds_measures(b)
             ? 0
             : overlap(a, b);
}

}  // namespace wavecut
