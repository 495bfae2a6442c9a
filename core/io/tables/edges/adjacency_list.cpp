// A vertex a row, and then its neighbours: in cells of their own as NetworkX writes them, after a
// colon or an arrow, or all in one cell under a header such as "neighbours".
#include <map>
#include <set>

#include "core/io/graphs/readers.hpp"
#include "core/io/tables/edges/edge_collector.hpp"
#include "core/io/tables/table_shape.hpp"

namespace wavecut {
namespace {

constexpr std::array<std::string_view, 3> kArrows{" -> ", " -- ", ": "};

// "[2, 3]", "bob;cy" or "2 3".
Row split_list(std::string_view list) {
  list = trimmed(list);
  if (list.find_first_of("[{(") == 0 && list.find_last_of("]})") == list.size() - 1)
    list = list.substr(1, list.size() - 2);
  const std::size_t mark = list.find_first_of(",;|\t");
  Row items = split_row(list, mark == std::string_view::npos ? ' ' : list[mark]);
  for (std::string_view& item : items) {
    if (item.size() > 2 && item.starts_with('\'') && item.ends_with('\''))
      item = item.substr(1, item.size() - 2);
  }
  return items;
}

// As in "node,neighbour1,neighbour2" or "id,n1,n2".
bool numbers_neighbours(const Row& names) {
  return names.size() > 2 && column_called({names[0]}, kIdNames) == 0 &&
         std::all_of(names.begin() + 1, names.end(), [](std::string_view name) {
           return has_word(name,
                           {"neighbor", "neighbour", "neighbors", "neighbours", "n", "friend"});
         });
}

class NeighbourRows {
 public:
  NeighbourRows(const TextFile& file, const ReadOptions& options) : lines(file.lines()) {
    std::vector<std::string_view> rows = first_rows(lines, kLeadingRows);
    const auto most_rows = [&](auto holds) {
      return 2 * std::ranges::count_if(rows, holds) > std::ssize(rows);
    };
    for (const std::string_view arrow : kArrows) {
      if (arrow_.empty() &&
          most_rows([&](std::string_view row) { return find_arrow(row, arrow) < row.find('{'); }))
        arrow_ = arrow;
    }
    separator_ = table_separator(rows);
    const bool numbers =
        most_rows([&](std::string_view row) { return is_number(cells(row).front()); });
    for (std::size_t i = 0; i + 1 < rows.size() && i < kMostHeadings && !options.no_header; ++i) {
      const Row names = filled_cells(rows[i], separator_);
      in_one_cell_ = names.size() == 2 && has_word(names[1], {"neighbors", "neighbours", "adjacent",
                                                              "adjacency", "adj", "targets"});
      const bool header = in_one_cell_ || (i == 0 && options.header) || numbers_neighbours(names);
      if (!header && (!numbers || is_number(cells(rows[i]).front()))) break;
      headings.push_back(rows[i]);
      lines.next_data();
      announced = in_one_cell_ || (header && !options.header);
      if (header) break;
    }
  }

  // The vertex, which may be empty, and then its neighbours.
  [[nodiscard]] Row cells(std::string_view row) const {
    const std::size_t arrow = arrow_.empty() ? std::string_view::npos : find_arrow(row, arrow_);
    Row found;
    if (arrow != std::string_view::npos) {
      found = split_list(row.substr(std::min(arrow + arrow_.size(), row.size())));
      found.insert(found.begin(), Tokenizer(row.substr(0, arrow), '\n').next());
    } else {
      found = split_row(row, separator_);
      if (separator_ == ' ')
        found.erase(std::find_if(found.begin() + 1, found.end(), Lines::is_comment), found.end());
      if (in_one_cell_ && found.size() == 2) {
        Row items = split_list(found[1]);
        items.insert(items.begin(), found[0]);
        found = std::move(items);
      }
    }
    found.erase(std::remove(found.begin() + 1, found.end(), ""), found.end());
    return found;
  }

  [[nodiscard]] bool has_arrows() const { return !arrow_.empty(); }
  [[nodiscard]] bool has_colons() const { return arrow_ == kArrows[2]; }
  [[nodiscard]] bool undirected() const { return arrow_ == kArrows[1]; }

  Lines lines;
  std::vector<std::string_view> headings;
  bool announced = false;  // by its header

 private:
  // Also at the end of a row, which has lost its last blank.
  static std::size_t find_arrow(std::string_view row, std::string_view arrow) {
    const std::string_view bare = arrow.substr(0, arrow.size() - 1);
    return std::min(row.find(arrow),
                    row.ends_with(bare) ? row.size() - bare.size() : std::string_view::npos);
  }

  std::string_view arrow_;
  char separator_ = ' ';
  bool in_one_cell_ = false;
};

using Neighbours = std::map<std::string_view, Row>;

// What the cells after the first of each row have in common with ids.
struct ListSigns {
  bool same_kind = true;  // all are whole numbers as the vertices are, or all names
  std::size_t cells = 0;
  std::size_t listed = 0;    // those that have a row themselves
  std::size_t mutual = 0;    // and list the vertex in it
  std::size_t further = 0;   // cells past the second
  std::size_t also_ids = 0;  // those of them that are also in the first two columns
};

ListSigns signs_in(const Neighbours& neighbours, bool numbers) {
  std::set<std::string_view> seconds;
  Neighbours sorted = neighbours;
  for (auto& [vertex, row] : sorted) {
    if (!row.empty()) seconds.insert(row[0]);
    std::ranges::sort(row);
  }
  ListSigns signs;
  for (const auto& [vertex, row] : neighbours) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      signs.same_kind &= numbers ? to_whole(row[c]).has_value() : !looks_numeric(row[c]);
      const auto other = sorted.find(row[c]);
      const bool known = other != sorted.end() && row[c] != vertex;
      ++signs.cells;
      signs.listed += known ? 1 : 0;
      signs.mutual += known && std::ranges::binary_search(other->second, vertex) ? 1 : 0;
      signs.further += c > 0 ? 1 : 0;
      signs.also_ids += c > 0 && row[c] != row[0] && (known || seconds.contains(row[c])) ? 1 : 0;
    }
  }
  return signs;
}

// "vertices edges", and then an edge and its value a row.
bool is_counted_edge_list(const std::vector<Row>& rows) {
  return rows.size() > 2 && rows[0].size() == 2 && to_whole(rows[0][1]) == rows.size() - 1 &&
         std::all_of(rows.begin() + 1, rows.end(), [](const Row& row) { return row.size() == 3; });
}

}  // namespace

Likelihood is_adjacency_list(const TextFile& file, const ReadOptions& options) {
  const NeighbourRows list(file, options);
  std::vector<Row> rows;
  Neighbours neighbours;
  for (const std::string_view line : first_rows(list.lines, kSampledRows)) {
    const Row& row = rows.emplace_back(list.cells(line));
    if (std::ranges::any_of(row, [](std::string_view cell) { return cell.starts_with('{'); }))
      return Likelihood::kNo;
    neighbours.try_emplace(row[0], row.begin() + 1, row.end());
  }
  if (rows.empty() || is_counted_edge_list(rows)) return Likelihood::kNo;
  if (list.announced) return Likelihood::kCertain;
  const std::size_t longest = std::ranges::max(rows, {}, &Row::size).size();
  const bool unique = neighbours.size() == rows.size();
  if (list.has_arrows() && !list.has_colons())
    return unique || longest == 2 ? Likelihood::kCertain : Likelihood::kPossible;
  if (!unique || (longest < 3 && !list.has_colons())) return Likelihood::kNo;

  const bool numbers = is_number(rows[0][0]);
  const ListSigns signs = signs_in(neighbours, numbers);
  if (!signs.same_kind) return Likelihood::kNo;
  if (list.has_colons())
    return signs.listed > 0 || numbers ? Likelihood::kCertain : Likelihood::kNo;
  const bool ragged = std::ranges::min(rows, {}, &Row::size).size() < longest;
  const bool symmetric =
      signs.mutual == signs.listed && signs.listed >= rows.size() && signs.also_ids > 0;
  if (symmetric && (ragged || rows.size() > 3)) return Likelihood::kCertain;
  // Names may be followed by an optional remark.
  if (ragged)
    return numbers || signs.also_ids > 0 || longest > 3 ? Likelihood::kPossible : Likelihood::kNo;
  // Rows of one length, as of nearest neighbours. Three numbers are more often an edge and its
  // weight.
  const bool all_ids = signs.also_ids == signs.further && 2 * signs.listed > signs.cells;
  return all_ids && rows.size() > 2 && (longest > 3 || !numbers) ? Likelihood::kPossible
                                                                 : Likelihood::kNo;
}

Graph read_adjacency_list(const TextFile& file, const ReadOptions& options, Progress& progress) {
  NeighbourRows list(file, options);
  EdgeCollector edges(file, options);
  for (const std::string_view heading : list.headings)
    edges.notes.push_back({skipped_heading(file, heading)});
  const bool numbers =
      !options.names &&
      std::ranges::all_of(first_rows(list.lines, kLeadingRows), [&](std::string_view row) {
        return to_whole(list.cells(row).front()).has_value();
      });
  while (const auto row = list.lines.next_data()) {
    progress.advance(file.fraction_before(*row));
    const Row cells = list.cells(*row);
    for (const std::string_view cell : cells) {
      if (numbers && !cell.empty() && !to_whole(cell))
        file.refuse({&ReadOptions::names}, cell,
                    "expected a vertex id (a whole number, not negative), found {}; --names reads "
                    "ids as text",
                    excerpt(cell));
    }
    const VertexId tail = edges.vertex(cells[0]);
    for (const std::string_view cell : TextRows(cells).subspan(1))
      edges.link({tail, edges.vertex(cell)});
  }
  return std::move(edges).finish(formats::kAdjacencyList, progress,
                                 list.undirected() ? EdgeKind::kUndirected : EdgeKind::kDirected);
}

}  // namespace wavecut
