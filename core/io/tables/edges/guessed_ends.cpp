#include "core/io/tables/edges/guessed_ends.hpp"

#include <set>

#include "core/io/tables/edges/weight_column.hpp"

namespace wavecut {
namespace {

// Two columns of this likeness name the same kind of thing.
constexpr double kAlike = 0.25;

class GuessedEnds {
 public:
  GuessedEnds(const TextFile& file, const ReadOptions& options, const TableSample& sample,
              const EdgeTable& table)
      : file_(file),
        options_(options),
        first_(sample),
        spread_(sample.spread(table.rows, table.separator)),
        table_(table) {}

  void refuse_if_wrong() const {
    const std::string_view line = first_.lines.front();
    if (better_ && !may_match_by_chance(*better_)) {
      file_.refuse(
          {remedy(*better_), remedy(table_.ends)}, line,
          "by their values, {} and {} seem to hold the ends of the edges; --columns {} takes "
          "those, and --columns {} the usual ones",
          table_.text_of(better_->tail), table_.text_of(better_->head), keys(*better_),
          keys(table_.ends));
    }
    if (!better_ && (has_header_of_nodes() || has_rows_of_nodes())) {
      file_.refuse(
          {remedy(table_.ends)}, line,
          "this is a table of nodes; open the table of edges, with this one as --coords or as a "
          "part file. If it does hold edges, --columns {} says so",
          keys(table_.ends));
    }
    if (options_.names || first_.width < 3 || !holds_measures()) return;
    file_.refuse({remedy({first_.width - 2, first_.width - 1})}, line,
                 "{} holds dates or fractions, not vertex ids; --columns SOURCE,TARGET says which "
                 "columns hold the ends",
                 table_.text_of(first_.holds_measures(tail_) ? tail_ : head_));
  }

  // Null if there is none.
  [[nodiscard]] const char* doubt() const {
    const bool several = first_.rows.size() >= 4;
    if (better_) return "two other columns have more in common";
    if (several && may_number_rows() && spread_.likeness(1, 2) >= kAlike)
      return "the first may only number the rows";
    if (several && first_.is_unique(tail_) && spread_.is_unique(tail_) && are_apart())
      return "they share no value, as in a table of nodes";
    if (several && looks_like_parts()) return "they look like a vertex and its part";
    if (several && !options_.weights && third_holds_ids())
      return "the next one seems to hold ids too";
    if (header_leaves_a_choice()) return "the header does not say so";
    if (first_.rows.size() == 2 && first_.width > 2 && table_.header.empty() && !table_.names &&
        first_.all_whole(2))
      return "the two rows may be the ends of one edge a column (--format edge-index)";
    return nullptr;
  }

 private:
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

  [[nodiscard]] bool holds_measures() const {
    return first_.holds_measures(tail_) || first_.holds_measures(head_);
  }
  [[nodiscard]] bool differ_in_kind() const {
    return holds_measures() || first_.mostly_numeric(tail_) != first_.mostly_numeric(head_);
  }
  [[nodiscard]] bool are_apart() const {
    return first_.overlap(tail_, head_) == 0 && spread_.likeness(tail_, head_) == 0;
  }

  // A path or a ring, each of whose edges starts at another vertex too.
  [[nodiscard]] bool is_path() const {
    return std::ranges::all_of(first_.rows, [&](const Row& row) {
      if (row.size() < 2) return false;
      const std::uint64_t tail = to_whole(row[0]).value_or(0);
      return to_whole(row[1]) == tail + 1 || to_whole(row[1]) == tail - 1 ||
             row[1] == first_.rows[0][0];
    });
  }

  // Row numbers stay distinct when a table is sorted or filtered.
  [[nodiscard]] bool may_number_rows() const {
    return table_.ends == Ends{} && first_.width > 2 && first_.all_whole(0) &&
           first_.is_unique(0) && spread_.is_unique(0) && first_.all_whole(1) &&
           first_.all_whole(2) && !is_path();
  }

  // The two columns that look most like ends, if the ones in use look much less so.
  [[nodiscard]] std::optional<Ends> find_better() const {
    constexpr std::size_t kMostColumns = 12;
    constexpr std::size_t kManyRows = 32;
    if (first_.width < 3 || (first_.rows.size() < 3 && !differ_in_kind())) return std::nullopt;
    const double own = spread_.likeness(tail_, head_);
    if (may_number_rows() &&
        (counts_up(first_.column(0)) ? first_.rows.size() >= 4 : first_.rows.size() >= kManyRows) &&
        spread_.likeness(1, 2) > std::max(own, 2 * kAlike))
      return Ends{1, 2};
    // A few rows are evidence only if the guessed ends share nothing at all.
    if (first_.rows.size() < kManyRows && !differ_in_kind() && !are_apart()) return std::nullopt;
    std::optional<Ends> best;
    double most = differ_in_kind() ? 0 : std::max(kAlike, 3 * own);
    for (std::size_t b = 1; b < std::min(first_.width, kMostColumns); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        const double likeness = table_.is_end(a) && table_.is_end(b) ? 0 : spread_.likeness(a, b);
        if (likeness <= most) continue;
        most = likeness;
        best = {a, b};
      }
    }
    return best;
  }

  // Whether the guessed ends make a sound graph whose weights have the range of one end's ids, as
  // in a star or a bipartite graph.
  [[nodiscard]] bool may_match_by_chance(Ends other) const {
    if (table_.names || differ_in_kind()) return false;
    if (other.tail == tail_)
      return first_.rows.size() < 8 || spread_.distinct(head_) * 2 > spread_.distinct(tail_);
    std::set<std::pair<std::string_view, std::string_view>> edges;
    for (const Row& row : first_.rows) {
      if (row.size() > head_) edges.emplace(row[tail_], row[head_]);
    }
    const bool hubs = 3 * spread_.distinct(tail_) <= spread_.rows.size();
    return hubs && edges.size() == first_.rows.size();
  }

  [[nodiscard]] bool is_axis(std::size_t c) const {
    return c < table_.header.size() &&
           has_word(table_.header[c], {"x", "y", "lat", "lon", "lng", "latitude", "longitude"});
  }
  [[nodiscard]] bool is_attribute(std::size_t c) const {
    return c < table_.header.size() &&
           column_called({table_.header[c]}, {"label", "name", "part", "partition", "rank", "class",
                                              "modularityclass", "group", "cluster", "community",
                                              "level", "degree", "color", "size"}) == 0;
  }

  [[nodiscard]] bool has_header_of_nodes() const {
    if ((is_axis(tail_) || is_axis(head_)) && holds_measures()) return true;
    const std::size_t id = column_called(table_.header, kIdNames);
    if (id == kNoColumn || !first_.is_unique(id)) return false;
    if ((tail_ != id && is_attribute(tail_)) || (head_ != id && is_attribute(head_))) return true;
    if (is_axis(tail_) && is_axis(head_)) return true;
    // Two columns alone may be a list of parents.
    return first_.rows.size() > 1 && are_apart() && (first_.width > 2 || differ_in_kind());
  }

  [[nodiscard]] bool has_rows_of_nodes() const {
    if (!table_.header.empty() || !first_.is_unique(0)) return false;
    if (first_.width > 2) return first_.holds_measures(1) && first_.holds_measures(2);
    return first_.rows.size() > 2 && counts_up(first_.column(0)) && !first_.mostly_numeric(1);
  }

  // In a list of parents, only the root is its own; parts are numbered whatever the vertex.
  [[nodiscard]] bool looks_like_parts() const {
    const auto is_loop = [](const Row& row) { return row.size() > 1 && row[0] == row[1]; };
    return first_.width == 2 && table_.header.empty() && counts_up(first_.column(0)) &&
           first_.all_whole(1) && !first_.is_unique(1) && std::ranges::any_of(first_.rows, is_loop);
  }

  [[nodiscard]] bool third_holds_ids() const {
    const std::size_t third = std::max(tail_, head_) + 1;
    return third < first_.width &&
           std::min(spread_.likeness(tail_, third), spread_.likeness(head_, third)) >= 2 * kAlike;
  }

  [[nodiscard]] bool header_leaves_a_choice() const {
    const Row& header = table_.header;
    if (!table_.has_header || header.size() < 3 || header.size() < first_.width) return false;
    if (tail_ > 0 || are_apart()) return true;
    return !table_.names && first_.all_whole(2) && !names_a_weight(header[2]);
  }

  const TextFile& file_;
  const ReadOptions& options_;
  const TableSample& first_;
  TableSample spread_;
  const EdgeTable& table_;
  std::size_t tail_ = table_.ends.tail;
  std::size_t head_ = table_.ends.head;
  std::optional<Ends> better_ = find_better();
};

}  // namespace

void check_guessed_ends(const TextFile& file, const ReadOptions& options, const TableSample& sample,
                        EdgeTable& table) {
  const GuessedEnds guess(file, options, sample, table);
  guess.refuse_if_wrong();
  if (const char* doubt = guess.doubt()) {
    table.notes.push_back(
        {fmt::format("took {} and {} for the ends, though {}; --columns settles it",
                     table.text_of(table.ends.tail), table.text_of(table.ends.head), doubt),
         Affects::kEverything});
  }
}

}  // namespace wavecut
