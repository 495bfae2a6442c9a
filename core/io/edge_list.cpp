// Edge lists: two whole-number ids a line, which may be sparse. The list is directed unless its
// comments, its Type column or the extension .edges say otherwise.
#include <algorithm>
#include <limits>
#include <utility>

#include "core/io/readers.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kNoColumn = std::numeric_limits<std::size_t>::max();

struct Table {
  Lines rows;
  char separator = ' ';
  std::size_t columns = 0;  // in the first row
  bool only_ids = false;    // the first row could as well be a vertex and its neighbours
  std::size_t tail_column = 0;
  std::size_t head_column = 1;
  std::size_t type_column = kNoColumn;
  std::vector<std::string> notes{};
};

struct Record {
  std::uint64_t tail;
  std::uint64_t head;
  bool undirected;
};

using RecordBatches = std::vector<std::vector<Record>>;

bool is_data(std::string_view row) {
  // "n/a,2" is a damaged first row, not a title.
  const std::size_t comma = row.find_first_of(",;|");
  if (comma != std::string_view::npos && to_whole(row.substr(comma + 1))) return true;
  const auto cells = split_row(row, separator_of(row));
  const auto numbers = std::ranges::count_if(cells, [](auto c) { return to_real(c).has_value(); });
  return numbers >= 2 || (numbers == 1 && cells.size() <= 2);
}

void apply_header(std::string_view header, Table& table) {
  const auto names = split_row(header, table.separator);
  const auto column = [&](std::initializer_list<std::string_view> wanted) {
    // "source_id" and "From node" count too.
    const auto first_word = [](std::string_view name) {
      return lower_case(name.substr(0, name.find_first_of("_ .")));
    };
    auto at = std::ranges::find_first_of(names, wanted, {}, lower_case);
    if (at == names.end() && wanted.size() > 1)
      at = std::ranges::find_first_of(names, wanted, {}, first_word);
    return at == names.end() ? kNoColumn : static_cast<std::size_t>(at - names.begin());
  };
  const std::size_t tail = column({"source", "src", "from", "fromnodeid", "sourceid"});
  const std::size_t head = column({"target", "dst", "destination", "to", "tonodeid", "targetid"});
  if (tail != kNoColumn && head != kNoColumn) {
    table.tail_column = tail;
    table.head_column = head;
  } else if (names.size() > 2 && names[0].empty()) {  // the unnamed index that pandas and R write
    table.tail_column = 1;
    table.head_column = 2;
  }
  table.type_column = column({"type"});
}

// Skips title and header rows.
Table find_table(const TextFile& file) {
  constexpr std::size_t kMostHeadings = 8;
  std::vector<std::string_view> headings;
  Lines lines = file.lines();
  while (headings.size() <= kMostHeadings) {
    const Lines before = lines;
    const auto row = lines.next_data();
    if (!row) break;
    if (!is_data(*row)) {
      headings.push_back(*row);
      continue;
    }
    Table table{.rows = before, .separator = separator_of(*row)};
    const auto cells = split_row(*row, table.separator);
    table.columns = cells.size();
    table.only_ids = table.separator == ' ' && std::ranges::all_of(cells, [](auto cell) {
                       return to_whole(cell).has_value();
                     });
    for (const std::string_view heading : headings) {
      table.notes.push_back(fmt::format("skipped line {}, {}, as a heading",
                                        file.line_number(heading), excerpt(heading)));
    }
    if (!headings.empty()) apply_header(headings.back(), table);
    return table;
  }
  if (headings.empty()) file.fail(file.last_line(), "the file lists no edges");
  file.fail_expecting(headings[headings.size() > 1 ? 1 : 0], "two vertex ids (whole numbers)");
}

Record read_record(const TextFile& file, const Table& table, std::string_view row) {
  std::string_view tail = row.substr(row.size());
  std::string_view head = tail;
  bool undirected = false;
  std::size_t column = 0;
  std::size_t whole_extras = 0;
  for (Fields fields(row, table.separator); !fields.done(); ++column) {
    const std::string_view field = fields.next();
    if (Lines::is_comment(field) && table.separator == ' ') break;
    if (column == table.tail_column) {
      tail = field;
    } else if (column == table.head_column) {
      head = field;
    } else if (column == table.type_column) {
      undirected = lower_case(field) == "undirected";
    } else if (column >= std::max<std::size_t>(table.columns, 3) && to_whole(field)) {
      ++whole_extras;
    }
  }
  const bool longer =
      whole_extras > 0 && whole_extras + std::max<std::size_t>(table.columns, 3) == column;
  if (longer || (table.only_ids && column > 1 && column < table.columns)) {
    file.fail(row,
              "{} columns, but the first row has {}; an edge list has one edge a line (for a "
              "METIS graph, use --format metis)",
              column, table.columns);
  }
  return {file.whole(tail, "a vertex id"), file.whole(head, "a second vertex id"), undirected};
}

RecordBatches read_records(const TextFile& file, const Table& table, Progress& progress) {
  const std::vector<Lines> pieces = table.rows.split();
  RecordBatches batches(pieces.size());
  run_tasks(pieces.size(), [&](std::size_t i) {
    progress.advance(static_cast<double>(i) / static_cast<double>(pieces.size()));
    std::vector<Record> batch;
    for (Lines piece = pieces[i]; const auto row = piece.next_data();) {
      batch.push_back(read_record(file, table, *row));
    }
    batches[i].assign(batch.begin(), batch.end());
  });
  std::erase_if(batches, [](const auto& batch) { return batch.empty(); });
  return batches;
}

std::vector<std::uint64_t> distinct_ids(const RecordBatches& batches) {
  std::vector<std::vector<std::uint64_t>> sets(batches.size());
  run_tasks(sets.size(), [&](std::size_t i) {
    for (const Record& record : batches[i])
      sets[i].insert(sets[i].end(), {record.tail, record.head});
    std::ranges::sort(sets[i]);
    sets[i].erase(std::ranges::unique(sets[i]).begin(), sets[i].end());
    sets[i].shrink_to_fit();
  });
  while (sets.size() > 1) {
    const auto half = ceil_div<std::size_t>(sets.size(), 2);
    run_tasks(sets.size() - half, [&](std::size_t i) {
      std::vector<std::uint64_t> both;
      std::ranges::set_union(sets[i], sets[half + i], std::back_inserter(both));
      sets[i] = std::move(both);
    });
    sets.resize(half);
  }
  return std::move(sets.front());
}

// Some lists open with a bare "vertices edges" line. It is one if both numbers fit the rest.
std::vector<std::uint64_t> ids_after_dropping_counts(RecordBatches& batches, Table& table) {
  EdgeId records = 0;
  for (const auto& batch : batches) records += batch.size();
  std::vector<Record>& front = batches.front();
  const Record first = front.front();
  // In a handful of lines, a real edge would match by chance.
  constexpr EdgeId kFewest = 10;
  if (records > kFewest && first.head == records - 1) {
    front.erase(front.begin());
    std::vector<std::uint64_t> ids = distinct_ids(batches);
    if (ids.size() == first.tail) {
      table.notes.push_back(
          fmt::format("skipped the first row, \"{} {}\": it counts the vertices and edges",
                      first.tail, first.head));
      return ids;
    }
    front.insert(front.begin(), first);
  }
  return distinct_ids(batches);
}

bool declared_undirected(const TextFile& file) {
  for (Lines lines = file.lines(); const auto line = lines.next();) {
    if (line->empty()) continue;
    if (!Lines::is_comment(*line)) break;
    const std::string first_word = lower_case(Fields(line->substr(1)).next());
    if (first_word == "sym" || first_word == "undirected") return true;
    if (first_word == "asym" || first_word == "directed") return false;
  }
  return file.extension() == ".edges";
}

}  // namespace

Graph read_edge_list(const TextFile& file, Progress& progress) {
  Table table = find_table(file);
  RecordBatches records = read_records(file, table, progress);

  progress.begin("Building the graph");
  std::vector<std::uint64_t> distinct = ids_after_dropping_counts(records, table);
  if (const auto problem = size_problem(distinct.size(), 0)) {
    file.fail(file.last_line(), "{}", *problem);
  }
  if (table.columns > 3 && records.front().size() == table.columns && distinct.back() <= 1) {
    file.fail(table.rows.rest(),
              "this looks like an adjacency matrix; an edge list has one edge a line");
  }
  VertexIds ids(std::move(distinct));
  const bool undirected =
      declared_undirected(file) || std::ranges::all_of(records, [](const auto& batch) {
        return std::ranges::all_of(batch, &Record::undirected);
      });

  EdgeBatches batches(records.size());
  run_tasks(records.size(), [&](std::size_t i) {
    for (const Record& record : std::exchange(records[i], {})) {
      const Edge edge{ids.find(record.tail).value_or(0), ids.find(record.head).value_or(0)};
      batches[i].push_back(edge);
      if (record.undirected && !undirected) batches[i].push_back({edge.head, edge.tail});
    }
  });
  Graph graph =
      make_graph(std::move(ids), batches, undirected ? EdgeKind::kUndirected : EdgeKind::kDirected);
  if (const std::size_t used = table.type_column == kNoColumn ? 2 : 3; table.columns > used) {
    table.notes.push_back("ignored " + counted(table.columns - used, "further column"));
  }
  graph.notes.insert(graph.notes.begin(), table.notes.begin(), table.notes.end());
  return graph;
}

}  // namespace wavecut
