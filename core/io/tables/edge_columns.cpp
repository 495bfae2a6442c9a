#include "core/io/tables/edge_columns.hpp"

#include <fmt/ranges.h>

#include <set>

#include "core/io/tables/table_sample.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// Two columns that share this much of their values name the same kind of thing.
constexpr double kAlike = 0.25;

// NumPy and SNAP write their header as the last comment before the rows.
Row header_in_comment(const TextFile& file, const EdgeTable& table) {
  std::string_view comment;
  for (Lines lines = file.lines(); const auto line = lines.next();) {
    if (!line->empty() && !Lines::is_comment(*line)) break;
    if (!line->empty())
      comment = line->substr(std::min(line->find_first_not_of("#%"), line->size()));
  }
  for (const char separator : {table.separator, '\t', ',', ' '}) {
    const Row names = filled_cells(comment, separator);
    if (names.size() == table.columns && std::ranges::none_of(names, is_number)) return names;
  }
  return {};
}

// The higher, the likelier a column of this name holds weights. Nothing if it only tells rows
// apart.
std::optional<int> rank_as_weight(std::string_view name) {
  if (column_called({name}, {"weight", "weights"}) == 0) return 6;
  if (column_called({name}, {"value"}) == 0) return 5;
  if (has_word(name, {"weight", "weights", "w", "wt", "value"})) return 4;
  if (has_word(name, {"length", "len", "cost", "distance", "dist", "capacity", "count", "strength",
                      "score", "flow", "amount", "rating", "frequency", "duration", "similarity"}))
    return 3;
  if (name.empty() || has_word(name, {"id", "key", "osmid", "index", "idx", "fid", "unnamed"}))
    return std::nullopt;
  return has_word(name, {"time", "timestamp", "date", "year", "when", "ts", "type", "x", "y", "lat",
                         "lon"})
             ? 1
             : 2;
}

class ColumnChooser {
 public:
  ColumnChooser(const TextFile& file, const ReadOptions& options, EdgeTable& table)
      : file_(file), options_(options), table_(table), sample_(table.rows, table.separator) {}

  void settle() && {
    if (!table_.has_header) table_.header = header_in_comment(file_, table_);
    if (options_.columns.has(Role::kSource)) {
      take_chosen_ends();
    } else if (!table_.ends_are_known && !take_named_ends() &&
               options_.format == GraphFormat::kAuto) {
      refuse_table_of_nodes();
      refuse_other_ends();
      doubt_ends();
    }
    refuse_torn_names();
    measure_columns(table_);
    choose_values();
  }

 private:
  [[nodiscard]] std::string_view first_line() const { return sample_.lines.front(); }
  [[nodiscard]] std::string text(std::size_t c) const { return column_text(table_.header, c); }
  [[nodiscard]] std::size_t chosen(Role role) const {
    return chosen_column(file_, first_line(), table_.header,
                         std::max(table_.columns, sample_.width), options_.columns, role);
  }
  [[nodiscard]] bool is_end(std::size_t c) const {
    return c == table_.ends.tail || c == table_.ends.head;
  }
  [[nodiscard]] std::string keys(Ends ends) const {
    return fmt::format("{},{}", column_key(table_.header, ends.tail),
                       column_key(table_.header, ends.head));
  }
  [[nodiscard]] Remedy remedy(Ends ends) const {
    Columns columns = options_.columns;
    columns[Role::kSource] = column_key(table_.header, ends.tail);
    columns[Role::kTarget] = column_key(table_.header, ends.head);
    return {fmt::format("Join columns {} and {}", columns[Role::kSource], columns[Role::kTarget]),
            columns};
  }

  void take(Ends ends) {
    table_.ends = ends;
    table_.ends_are_known = true;
    table_.names =
        options_.names || !sample_.mostly_numeric(ends.tail) || !sample_.mostly_numeric(ends.head);
  }

  void take_chosen_ends() {
    const Ends ends{chosen(Role::kSource), chosen(Role::kTarget)};
    if (ends.tail == ends.head)
      file_.fail(first_line(), "--columns gives {} to both ends", text(ends.tail));
    take(ends);
  }

  bool take_named_ends() {
    const auto fit = [&](Ends ends) { return sample_.overlap(ends.tail, ends.head); };
    std::vector<Ends> pairs = paired_ends(table_.header, true);
    if (const auto usual = usual_ends(table_.header)) pairs.insert(pairs.begin(), *usual);
    std::erase_if(pairs, [&](Ends ends) { return sample_.holds_measures(ends.tail); });
    if (pairs.empty()) return false;
    if (std::ranges::count(pairs, table_.ends) > 0) return true;
    const Ends best = std::ranges::max(pairs, {}, fit);
    // A comment is a header only if the values bear it out.
    if (fit(best) < fit(table_.ends) || (!table_.has_header && fit(best) == fit(table_.ends))) {
      if (!table_.has_header || sample_.overlap_as_ends(table_.ends.tail, table_.ends.head) > 0)
        return false;
    }
    take(best);
    table_.notes.push_back(
        {fmt::format("took {} and {} for the ends, by their names; --columns chooses others",
                     text(best.tail), text(best.head)),
         Affects::kEverything});
    return true;
  }

  void refuse_table_of_nodes() const {
    const Row& header = table_.header;
    const Ends ends = table_.ends;
    const std::size_t id = column_called(
        header, {"id", "node", "vertex", "nodeid", "vertexid", "osmid", "name", "number", "label"});
    const bool keyed = id != kNoColumn && sample_.is_unique(id);
    const auto describes = [&](std::size_t c) {
      return c < header.size() && c != id &&
             column_called({header[c]}, {"label", "name", "part", "partition", "rank", "class",
                                         "modularityclass", "group", "cluster", "community",
                                         "level", "degree", "color", "size"}) == 0;
    };
    const auto is_axis = [&](std::size_t c) {
      return c < header.size() &&
             has_word(header[c], {"x", "y", "lat", "lon", "lng", "latitude", "longitude"});
    };
    const bool apart = sample_.overlap(ends.tail, ends.head) == 0;
    const bool by_header =
        (keyed &&
         (describes(ends.tail) || describes(ends.head) ||
          (is_axis(ends.tail) && is_axis(ends.head)) || (apart && sample_.rows.size() > 1))) ||
        ((is_axis(ends.tail) || is_axis(ends.head)) &&
         (sample_.holds_measures(ends.tail) || sample_.holds_measures(ends.head)));
    const bool numbered_names = header.empty() && sample_.width == 2 && sample_.rows.size() > 2 &&
                                counts_up(sample_.column(0)) && !sample_.mostly_numeric(1);
    const bool points = header.empty() && sample_.width > 2 && sample_.is_unique(0) &&
                        sample_.holds_measures(1) && sample_.holds_measures(2);
    if (!(by_header || numbered_names || points) || better_ends()) return;
    file_.refuse(
        {remedy(ends)}, first_line(),
        "this is a table of nodes; open the table of edges, with this one as --coords or as a "
        "part file. If it does hold edges, --columns {} says so",
        keys(ends));
  }

  // Two columns that are plainly the ends, if the ones in use are plainly not.
  [[nodiscard]] std::optional<Ends> better_ends() const {
    constexpr std::size_t kMostColumns = 12;
    constexpr std::size_t kManyRows = 8;
    const auto [tail, head] = table_.ends;
    const bool measures = sample_.holds_measures(tail) || sample_.holds_measures(head);
    const bool unlike = measures || sample_.mostly_numeric(tail) != sample_.mostly_numeric(head);
    if (!unlike && (sample_.overlap(tail, head) > 0 || sample_.rows.size() < 3))
      return std::nullopt;
    std::optional<Ends> best;
    double most = unlike ? 0 : kAlike;
    for (std::size_t b = 1; b < std::min(sample_.width, kMostColumns); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        // Among a few rows of numbers, weights may match ids by chance.
        if (a == 0 && !unlike && !table_.names && sample_.rows.size() < kManyRows) continue;
        if (const double overlap = sample_.overlap_as_ends(a, b); overlap > most) {
          most = overlap;
          best = {a, b};
        }
      }
    }
    return best;
  }

  // As where a sorted list starts with a hub, whose neighbours' ids may match its weights by
  // chance.
  [[nodiscard]] bool starts_like_a_star() const {
    std::set<std::string_view> tails;
    std::set<std::pair<std::string_view, std::string_view>> edges;
    for (const Row& row : sample_.rows) {
      if (row.size() <= table_.ends.head) return false;
      tails.insert(row[table_.ends.tail]);
      edges.emplace(row[table_.ends.tail], row[table_.ends.head]);
    }
    return 3 * tails.size() <= sample_.rows.size() && edges.size() == sample_.rows.size() &&
           !table_.names && sample_.all_whole(table_.ends.tail);
  }

  // Whether the first column numbers the rows, and is not simply the start of each edge of a path.
  [[nodiscard]] bool has_row_numbers() const {
    if (table_.ends != Ends{} || sample_.width < 3 || sample_.rows.size() < 4 ||
        !counts_up(sample_.column(0)) || !sample_.all_whole(1) || !sample_.all_whole(2))
      return false;
    return !std::ranges::all_of(sample_.rows, [&](const Row& row) {
      const bool closes_ring =
          &row == &sample_.rows.back() && row.size() > 1 && row[1] == sample_.rows[0][0];
      return closes_ring ||
             (row.size() > 1 && to_whole(row[1]) == to_whole(row[0]).value_or(0) + 1);
    });
  }

  void refuse_other_ends() const {
    const auto [tail, head] = table_.ends;
    std::optional<Ends> better = starts_like_a_star() ? std::nullopt : better_ends();
    if (!better && has_row_numbers() &&
        (sample_.overlap_as_ends(1, 2) >= kAlike || !sample_.complete))
      better = {1, 2};
    if (better) {
      file_.refuse(
          {remedy(*better), remedy(table_.ends)}, first_line(),
          "by their values, {} and {} hold the ends of the edges, rather than the first two; "
          "--columns {} takes those, and --columns {} the first",
          text(better->tail), text(better->head), keys(*better), keys(table_.ends));
    }
    if (options_.names || sample_.width < 3 ||
        !(sample_.holds_measures(tail) || sample_.holds_measures(head)))
      return;
    file_.refuse({remedy({sample_.width - 2, sample_.width - 1})}, first_line(),
                 "{} holds dates or fractions, not vertex ids; --columns SOURCE,TARGET says which "
                 "columns hold the ends",
                 text(sample_.holds_measures(tail) ? tail : head));
  }

  void doubt_ends() {
    const auto [tail, head] = table_.ends;
    const std::size_t third = std::max(tail, head) + 1;
    const bool several = sample_.rows.size() >= 4;
    const char* doubt = nullptr;
    if (has_row_numbers()) {
      doubt = "the first may only number the rows";
    } else if (better_ends()) {
      doubt = "two other columns share more of their values";
    } else if (several && sample_.is_unique(tail) && sample_.overlap(tail, head) == 0) {
      doubt = "they share no value, as in a table of nodes";
    } else if (several && sample_.width == 2 && table_.header.empty() && looks_like_parts()) {
      doubt = "they look like a vertex and its part";
    } else if (several && third < sample_.width &&
               sample_.overlap_as_ends(tail, third) >= 2 * kAlike &&
               sample_.overlap_as_ends(head, third) >= 2 * kAlike) {
      doubt = "the next one seems to hold ids too";
    } else if (table_.has_header && table_.header.size() > 2 &&
               table_.header.size() >= sample_.width &&
               (tail > 0 || sample_.overlap(tail, head) == 0)) {
      doubt = "the header does not say so";
    } else if (sample_.rows.size() == 2 && sample_.width > 2 && table_.header.empty() &&
               !table_.names && sample_.all_whole(2)) {
      doubt = "the two rows may be the ends of one edge a column (--format edge-index)";
    }
    if (doubt == nullptr) return;
    table_.notes.push_back(
        {fmt::format("took {} and {} for the ends, though {}; --columns settles it", text(tail),
                     text(head), doubt),
         Affects::kEverything});
  }

  // In a list of parents, only the root is its own; parts are numbered whatever the vertex.
  [[nodiscard]] bool looks_like_parts() const {
    return counts_up(sample_.column(0)) && sample_.all_whole(1) &&
           std::ranges::any_of(sample_.rows,
                               [](const Row& row) { return row.size() > 1 && row[0] == row[1]; }) &&
           !sample_.is_unique(1);
  }

  void refuse_torn_names() const {
    const Row& cells = sample_.rows.front();
    if (!table_.names || table_.has_header || table_.ends_are_known || cells.size() < 3) return;
    const bool torn = cells[0].starts_with('(') && cells[0].find(')') == std::string_view::npos;
    if (torn || (table_.separator == ' ' && !is_number(cells[2]))) {
      file_.fail(
          first_line(),
          "it is unclear which of these words are the two ids; quote each name, separate them "
          "by tabs, or give --columns");
    }
  }

  void choose_values() {
    const std::size_t asked = chosen(Role::kWeight);
    if (is_end(asked))
      file_.fail(first_line(), "--columns takes the weights from {}, which holds an end",
                 text(asked));
    if (asked != kNoColumn) {
      table_.value_column = asked;
      return;
    }
    const bool named = table_.header.size() >= sample_.width;
    constexpr int kCertain = 5;
    int best = 0;
    std::vector<std::size_t> likeliest;
    std::size_t numeric = 0;
    for (std::size_t c = 0; c < std::max(sample_.width, table_.header.size()); ++c) {
      const std::optional<int> rank =
          named ? rank_as_weight(table_.header[c])
                : (counts_up(sample_.column(c)) && c == 0 ? std::nullopt : std::optional(2));
      if (is_end(c) || !rank || (*rank < kCertain && !sample_.mostly_numeric(c))) continue;
      ++numeric;
      if (*rank > best) likeliest.clear();
      best = std::max(best, *rank);
      if (*rank == best) likeliest.push_back(c);
    }
    if (named || std::ranges::count(likeliest, table_.value_column) == 0)
      table_.value_column = likeliest.empty() ? kNoColumn : likeliest.front();
    if (!options_.weights || likeliest.empty() || best >= kCertain) return;
    if (named && likeliest.size() > 1) refuse_values(likeliest);
    if (numeric == 1 && best > 1) return;
    table_.notes.push_back(
        {fmt::format("took the weights from {}; --columns weight=COLUMN chooses another",
                     text(table_.value_column)),
         Affects::kScores});
  }

  [[noreturn]] void refuse_values(std::vector<std::size_t> candidates) const {
    candidates.resize(std::min<std::size_t>(candidates.size(), 4));
    std::vector<Remedy> remedies;
    std::vector<std::string> texts;
    for (const std::size_t c : candidates) {
      Columns columns = options_.columns;
      columns[Role::kWeight] = column_key(table_.header, c);
      remedies.emplace_back("Weigh by " + excerpt(table_.header[c]), columns);
      texts.push_back(text(c));
    }
    file_.refuse(remedies, table_.has_header ? table_.header.back() : first_line(),
                 "which column holds the weights, {}? --columns weight={} says so",
                 fmt::join(texts, " or "), column_key(table_.header, candidates.front()));
  }

  const TextFile& file_;
  const ReadOptions& options_;
  EdgeTable& table_;
  TableSample sample_;
};

}  // namespace

void settle_columns(const TextFile& file, const ReadOptions& options, EdgeTable& table) {
  ColumnChooser(file, options, table).settle();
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
