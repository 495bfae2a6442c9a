#include "core/io/tables/edges/edge_columns.hpp"

#include "core/io/tables/edges/guessed_ends.hpp"
#include "core/io/tables/edges/weight_column.hpp"

namespace wavecut {
namespace {

Ends chosen_ends(const TextFile& file, const ReadOptions& options, const TableSample& sample,
                 const EdgeTable& table) {
  const auto chosen = [&](Role role) {
    return chosen_column(file, sample.lines.front(), table.header,
                         std::max(table.columns, sample.width), options.columns, role);
  };
  const Ends ends{chosen(Role::kSource), chosen(Role::kTarget)};
  if (ends.tail == ends.head)
    file.fail(sample.lines.front(), "--columns gives {} to both ends", table.text_of(ends.tail));
  return ends;
}

// By a pair of names that is not certain, so the values must not speak against it.
std::optional<Ends> named_ends(const TableSample& sample, const EdgeTable& table) {
  const auto fit = [&](Ends ends) { return sample.overlap(ends.tail, ends.head); };
  std::vector<Ends> pairs = paired_ends(table.header, true);
  if (const auto usual = usual_ends(table.header)) pairs.insert(pairs.begin(), *usual);
  std::erase_if(pairs, [&](Ends ends) { return sample.holds_measures(ends.tail); });
  if (pairs.empty()) return std::nullopt;
  if (std::ranges::count(pairs, table.ends) > 0) return table.ends;
  const Ends best = std::ranges::max(pairs, {}, fit);
  // A comment may be any words, so there the values must speak for it.
  const bool borne_out = table.has_header
                             ? fit(best) >= fit(table.ends) ||
                                   sample.likeness(table.ends.tail, table.ends.head) == 0 ||
                                   sample.likeness(best.tail, best.head) > 0.5
                             : fit(best) > fit(table.ends);
  return borne_out ? std::optional(best) : std::nullopt;
}

// As Python prints tuples, or where blanks stand both within names and between them.
void refuse_torn_names(const TextFile& file, const TableSample& sample, const EdgeTable& table) {
  const Row& cells = sample.rows.front();
  if (!table.names || table.has_header || table.ends_are_known || cells.size() < 2) return;
  const bool bracketed =
      cells[0].find_first_of("([") == 0 && cells[0].find_first_of(")]") == std::string_view::npos;
  if (bracketed) {
    file.fail(
        sample.lines.front(),
        "brackets span several cells here; take away those around a row, or quote those of a name");
  }
  if (cells.size() > 2 && table.separator == ' ' && !is_number(cells[2])) {
    file.fail(sample.lines.front(),
              "it is unclear which of these words are the two ids; quote each name, separate them "
              "by tabs, or give --columns");
  }
}

// A separator within a cell shifts the rest of its row.
void refuse_rows_past_header(const TextFile& file, const ReadOptions& options,
                             const TableSample& sample, const EdgeTable& table) {
  const std::size_t width = table.header.size();
  if (!table.has_header || !table.ends_are_known || table.separator == ' ' || sample.width <= width)
    return;
  const auto is_longer = [&](const Row& row) { return row.size() > width; };
  // A header may simply lack the name of a last column.
  const bool splits_values =
      options.weights && table.separator == ',' && table.value_column < width;
  if (std::ranges::all_of(sample.rows, is_longer) && !splits_values) return;
  const auto row = std::ranges::find_if(sample.rows, is_longer);
  file.fail(sample.lines[row - sample.rows.begin()],
            "{} columns, but the header has {}; quote a name or a number that holds the separator",
            row->size(), width);
}

}  // namespace

void settle_columns(const TextFile& file, const ReadOptions& options, EdgeTable& table) {
  const TableSample sample(table.rows, table.separator);
  if (!table.has_header) table.header = header_in_comment(file, table.separator, table.columns);
  std::optional<Ends> ends;
  if (options.columns.has(Role::kSource)) {
    ends = chosen_ends(file, options, sample, table);
  } else if (!table.ends_are_known) {
    ends = named_ends(sample, table);
    if (ends && ends != table.ends) {
      table.notes.push_back(
          {fmt::format("took {} and {} for the ends, by their names; --columns chooses others",
                       table.text_of(ends->tail), table.text_of(ends->head)),
           Affects::kEverything});
    }
  }
  if (ends) {
    table.ends = *ends;
    table.ends_are_known = true;
    table.names =
        options.names || !sample.mostly_numeric(ends->tail) || !sample.mostly_numeric(ends->head);
  }
  if (!table.ends_are_known && options.format == formats::kAuto)
    check_guessed_ends(file, options, sample, table);
  refuse_torn_names(file, sample, table);
  measure_columns(table);
  choose_weight_column(file, options, sample, table);
  refuse_rows_past_header(file, options, sample, table);
}

Columns columns_in_use(const EdgeTable& table, bool with_values) {
  Columns columns;
  columns[Role::kSource] = column_key(table.header, table.ends.tail);
  columns[Role::kTarget] = column_key(table.header, table.ends.head);
  if (with_values && table.value_column != kNoColumn)
    columns[Role::kWeight] = column_key(table.header, table.value_column);
  return columns;
}

}  // namespace wavecut
