#include "core/io/tables/empty_cells.hpp"

#include <ranges>

#include "core/io/tables/cells.hpp"

namespace wavecut {
namespace {

using TabRow = std::vector<std::string_view>;

// With the tabs at its ends, which `Lines` has trimmed.
TabRow cells_between_tabs(std::string_view text, std::string_view row) {
  const auto at = static_cast<std::size_t>(row.data() - text.data());
  const std::size_t begin = at == 0 ? 0 : text.find_last_not_of(" \t", at - 1) + 1;
  const std::size_t end = text.find_first_not_of(" \t", at + row.size());
  TabRow cells;
  for (const auto cell : std::views::split(text.substr(begin, end - begin), '\t'))
    cells.push_back(trimmed({cell.begin(), cell.end()}));
  return cells;
}

// The first rows, less the titles before them. Empty if they differ in width.
std::vector<TabRow> sample_table(const TextFile& file) {
  constexpr std::ptrdiff_t kMostTitles = 8;
  std::vector<TabRow> rows;
  Lines lines = file.lines();
  for (auto row = lines.next_data(); row && rows.size() < kLeadingRows; row = lines.next_data())
    rows.push_back(cells_between_tabs(file.text(), *row));
  const auto fits = [&](const TabRow& row) { return row.size() == rows.back().size(); };
  const auto first = std::ranges::find_if(rows, fits);
  const bool table = first - rows.begin() <= kMostTitles && rows.end() - first > 1 &&
                     rows.back().size() > 2 && std::all_of(first, rows.end(), fits);
  return table ? std::vector(first, rows.end()) : std::vector<TabRow>();
}

// Those before the last that is filled. A column that is never filled only indents or aligns.
TabRow gaps_in(const TabRow& row, const std::vector<bool>& filled) {
  TabRow gaps;
  if (row.size() != filled.size()) return gaps;
  std::size_t end = row.size();
  while (end > 0 && row[end - 1].empty()) --end;
  for (std::size_t c = 0; c < end; ++c) {
    if (row[c].empty() && filled[c]) gaps.push_back(row[c]);
  }
  return gaps;
}

}  // namespace

TextFile with_empty_cells_quoted(const TextFile& file) {
  const std::vector<TabRow> sample = sample_table(file);
  if (sample.empty()) return file;
  std::vector<bool> filled(sample.front().size());
  for (const TabRow& row : sample) {
    for (std::size_t c = 0; c < row.size(); ++c) filled[c] = filled[c] || !row[c].empty();
  }
  // Huge lists of plain numbers are spared a pass; a gap far down in one is an error anyway.
  const bool optional_columns =
      std::ranges::count(filled, true) > 3 && !std::ranges::all_of(sample.front(), is_number);
  if (!optional_columns &&
      std::ranges::all_of(sample, [&](const TabRow& row) { return gaps_in(row, filled).empty(); }))
    return file;

  const std::string_view text = file.text();
  std::string quoted;
  std::size_t copied = 0;
  for (Lines lines = file.lines(); const auto row = lines.next_data();) {
    for (const std::string_view gap : gaps_in(cells_between_tabs(text, *row), filled)) {
      const auto at = static_cast<std::size_t>(gap.data() - text.data());
      quoted.append(text, copied, at - copied).append("\"\"");
      copied = at;
    }
  }
  if (quoted.empty()) return file;
  return file.rewritten(std::move(quoted.append(text, copied)));
}

}  // namespace wavecut
