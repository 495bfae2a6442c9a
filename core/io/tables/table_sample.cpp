#include "core/io/tables/table_sample.hpp"

#include <cctype>
#include <ranges>
#include <unordered_set>

#include "core/io/text/decimals.hpp"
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

std::ranges::minmax_result<double> range_of(Row cells) {
  std::erase_if(cells, is_missing);
  return std::ranges::minmax(cells | std::views::transform([](std::string_view cell) {
                               return to_real(cell).value_or(0);
                             }));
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
  Lines rest = from;
  for (std::size_t most = first_rows(from, kSampledRows).size(); rows.size() < most;) {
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

TableSample TableSample::spread(const Lines& from, char separator) const {
  if (complete) return *this;
  TableSample sample = *this;
  sample.lines.clear();
  sample.rows.clear();
  const std::size_t stride = from.rest().size() / rows.size();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Lines rest = from.from_byte(i * stride);
    const auto row = rest.next_data();
    if (!row || (!sample.lines.empty() && row->data() == sample.lines.back().data())) continue;
    sample.lines.push_back(*row);
    sample.rows.push_back(filled_cells(*row, separator));
  }
  return sample;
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

std::size_t TableSample::distinct(std::size_t c) const { return values_in(column(c)).size(); }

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

double TableSample::likeness(std::size_t a, std::size_t b) const {
  constexpr std::ptrdiff_t kRowsForALoop = 20;
  constexpr std::size_t kManyValues = 32;
  const auto loops = std::ranges::count_if(
      rows, [&](const Row& row) { return std::max(a, b) >= row.size() || row[a] == row[b]; });
  if (loops > std::ssize(rows) / kRowsForALoop || holds_measures(a) || holds_measures(b)) return 0;
  if (!all_whole(a) || !all_whole(b) || std::min(distinct(a), distinct(b)) < kManyValues)
    return overlap(a, b);
  const auto [low_a, high_a] = range_of(column(a));
  const auto [low_b, high_b] = range_of(column(b));
  const double shared = std::min(high_a, high_b) - std::max(low_a, low_b);
  return std::max(overlap(a, b), shared / (std::max(high_a, high_b) - std::min(low_a, low_b) + 1));
}

}  // namespace wavecut
