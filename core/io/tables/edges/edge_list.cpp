// Edge lists: two ids a row, which are whole numbers or names. The list is directed unless its
// comments, its Type column or the extension .edges say otherwise.
#include <utf8.h>

#include <utility>

#include "core/graph/name_table.hpp"
#include "core/io/graphs/edge_lines.hpp"
#include "core/io/graphs/given_ids.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/tables/edges/edge_columns.hpp"
#include "core/io/tables/edges/list_preamble.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/tables/table_shape.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct EdgeRow {
  std::string_view tail;
  std::string_view head;
  std::string_view value;
  bool undirected = false;
};

// NetworkX's "{'weight': 2.5}".
std::optional<std::string_view> weight_in_dictionary(std::string_view row) {
  constexpr std::string_view kKey = "'weight':";
  const std::size_t key = row.find(kKey);
  if (key == std::string_view::npos) return std::nullopt;
  row.remove_prefix(key + kKey.size());
  return trimmed(row.substr(0, row.find_first_of(",}")));
}

class EdgeListReader {
 public:
  EdgeListReader(const TextFile& file, const ReadOptions& options, const ListPreamble& preamble,
                 EdgeTable table)
      : file_(file),
        options_(options),
        preamble_(preamble),
        decimals_(file, options),
        table_(std::move(table)),
        first_row_(Lines(table_.rows).next_data().value_or("")),
        has_values_(table_.value_column != kNoColumn ||
                    weight_in_dictionary(table_.rows.rest().substr(0, 1 << 16))) {}

  Graph read(Progress& progress) && {
    read_rows(progress);
    progress.begin("Building the graph");
    decimals_.finish(table_.notes, Affects::kScores);
    const std::string& kind = preamble_.kind;
    note_missing_rows(preamble_.edges);
    if (kind == "bip" && !table_.names) separate_sides();
    auto [ids, batches] = table_.names ? take_names() : take_numbers();
    const bool undirected = kind == "sym" || kind == "bip" || !mirror_undirected_rows(batches);
    Graph graph = make_graph(std::move(ids), std::move(batches),
                             undirected ? EdgeKind::kUndirected : EdgeKind::kDirected, values_);
    const std::size_t used =
        2 + (table_.type_column == kNoColumn ? 0 : 1) + (table_.value_column == kNoColumn ? 0 : 1);
    if (table_.columns > used) {
      table_.notes.push_back(
          {fmt::format("took the ends from columns {} and {}, and ignored {}", table_.ends.tail + 1,
                       table_.ends.head + 1, counted(table_.columns - used, "further column"))});
    }
    graph.direction_assumed = kind.empty() && table_.type_column == kNoColumn;
    graph.table = {formats::kEdgeList, columns_in_use(table_, options_.weights).text()};
    put_first(table_.notes, graph);
    if (has_values_) {
      note_values(graph, options_,
                  table_.value_column == kNoColumn
                      ? "the values"
                      : "the values in " + table_.text_of(table_.value_column));
    }
    return graph;
  }

 private:
  [[nodiscard]] EdgeRow split(std::string_view line) const {
    const std::string_view nothing = line.substr(line.size());
    EdgeRow row{nothing, nothing, nothing};
    const std::size_t tolerated =
        table_.names ? table_.columns : std::max<std::size_t>(table_.columns, 3);
    std::size_t column = 0;
    std::size_t extras = 0;  // that could be ids
    for (Tokenizer tokens(line, table_.separator); !tokens.done(); ++column) {
      const std::string_view token = tokens.next();
      if (table_.separator == ' ' && (column > 1 || !table_.names) && ends_row(token)) break;
      if (column == table_.ends.tail) {
        row.tail = token;
      } else if (column == table_.ends.head) {
        row.head = token;
      } else if (column == table_.value_column) {
        row.value = token;
      } else if (column == table_.type_column) {
        row.undirected = same_word(token, "undirected");
      } else if (column >= tolerated &&
                 (table_.names ? !token.empty() : to_whole(token).has_value())) {
        ++extras;
      }
    }
    const bool longer = extras > 0 && (table_.names || extras + tolerated == column);
    const bool rigid = table_.only_ids || (table_.names && table_.separator == ' ');
    // Whoever has chosen the columns knows of the others.
    const bool chosen =
        options_.columns.has(Role::kSource) && (!table_.names || !table_.has_header);
    if (!chosen && (longer || (rigid && column > 1 && column < table_.columns))) {
      file_.fail(
          line, "{} columns, but the first row has {}; {}", column, table_.columns,
          table_.names
              ? "quote a name that holds a blank or a separator"
              : "an edge list has one edge a line (for a METIS graph use --format metis, for "
                "lists of neighbours --format adjlist, or else --columns)");
    }
    return row;
  }

  std::uint64_t read_id(std::string_view token, std::string_view what) {
    if (const auto id = table_.names ? std::nullopt : to_whole(token)) return *id;
    if (token.empty() && token.data() == first_row_.data() + first_row_.size() &&
        !table_.has_header)
      file_.refuse({&ReadOptions::header}, token,
                   "expected {}, found nothing; --header skips this row", what);
    if (file_.lacks_value(token)) file_.fail_expecting(token, what);
    if (!table_.names) {
      file_.refuse(
          {&ReadOptions::names}, token,
          "expected {} (a whole number, not negative), found {}; --names reads ids as text{}", what,
          excerpt(token), table_.columns > 2 ? ", and --columns chooses other columns" : "");
    }
    if (!utf8::is_valid(token.begin(), token.end()))
      file_.fail(token, "the name {} is not UTF-8; save the file in that encoding", excerpt(token));
    if (token.find_first_of("\"'") == std::string_view::npos) return names_.add(token);
    return names_.add(preamble_.is_own_list ? unquoted_cell(token) : from_csv_cell(token));
  }

  void read_piece(Lines lines, std::size_t i, bool quotes, Progress& progress) {
    thread_local GivenEdges edges;
    edges.low.clear();
    edges.high.clear();
    while (auto line = lines.next_data()) {
      if (quotes) {
        const std::string_view start = *line;
        if (line = lines.completed(start, table_.separator); !line)
          file_.fail(start, "this quote is never closed");
      }
      if (edges.low.size() % (1 << 18) == 1 << 17) progress.advance(file_.fraction_before(*line));
      const EdgeRow row = split(*line);
      edges.push_back({read_id(row.tail, "a vertex id"), read_id(row.head, "a second vertex id")});
      if (table_.type_column != kNoColumn) undirected_[i].push_back(row.undirected);
      if (values_.empty()) continue;
      const auto value = table_.value_column == kNoColumn ? weight_in_dictionary(*line) : row.value;
      values_[i].push_back(value ? decimals_.read(*value, "the edge's value") : 1);
    }
    pieces_[i] = edges.low.size() > 1 << 20 ? std::exchange(edges, {}) : edges;
  }

  // Names are numbered in order, and a quoted cell can span lines, so both take one thread.
  void read_rows(Progress& progress) {
    const bool quotes =
        table_.separator != ' ' &&
        (table_.separator != '\t' || preamble_.is_own_list || preamble_.is_own_table) &&
        table_.rows.rest().find('"') != std::string_view::npos;
    const std::vector<Lines> pieces =
        table_.names || quotes ? std::vector{table_.rows} : table_.rows.split();
    pieces_.resize(pieces.size());
    undirected_.resize(pieces.size());
    if (options_.weights && has_values_) values_.resize(pieces.size());
    read_pieces(pieces, progress,
                [&](std::size_t i) { read_piece(pieces[i], i, quotes, progress); });
  }

  void note_missing_rows(EdgeId declared) {
    EdgeId rows = 0;
    for (const GivenEdges& piece : pieces_) rows += piece.low.size();
    if (rows >= declared) return;
    table_.notes.push_back({fmt::format("found {} where the file declares {}; it may be cut short",
                                        counted(rows, "edge"), grouped(declared)),
                            Affects::kEverything});
  }

  // KONECT counts each side of a bipartite graph from 1.
  void separate_sides() {
    std::uint64_t last = 0;
    for (const GivenEdges& piece : pieces_) {
      for (std::size_t i = 0; i < piece.low.size(); ++i) last = std::max(last, piece[i].tail);
    }
    for (GivenEdges& piece : pieces_) {
      for (std::size_t i = 0; i < piece.low.size(); ++i) {
        if (piece[i].head == 0 || piece[i].head + last < last)
          file_.fail(first_row_, "the ids of a bipartite list must count from 1 on each side");
        piece.set(i, {piece[i].tail, piece[i].head + last});
      }
    }
    table_.notes.push_back({fmt::format(
        "read it as a bipartite graph: j in the second column is vertex {} + j", last)});
  }

  void doubt_first_row() {
    table_.notes.push_back({fmt::format("took line {}, {}, for an edge; --header skips it",
                                        file_.line_number(first_row_), excerpt(first_row_)),
                            Affects::kEverything});
  }

  void warn_of_doubtful_names() {
    const auto warn = [&](std::string text) {
      table_.notes.push_back({std::move(text), Affects::kEverything});
    };
    for (const char* word : {"NA", "NaN", "nan", "N/A", "None", "null", "NULL"}) {
      if (names_.find(word))
        warn(fmt::format("took {} for a vertex, though it may mark a missing value", word));
    }
    const Row& header = table_.header;
    const auto [tail, head] = table_.ends;
    if (table_.has_header && std::max(tail, head) < header.size() && names_.find(header[tail]) &&
        names_.find(header[head])) {
      warn(
          fmt::format("took {} and {} for vertices, though the header may be repeated further down",
                      excerpt(header[tail]), excerpt(header[head])));
    }
  }

  std::pair<VertexIds, EdgeBatches> take_names() {
    const Edge first = pieces_[0].low[0];
    const auto touches_first = [&](Edge e) { return std::min(e.tail, e.head) <= first.head; };
    if (!table_.has_header && !options_.no_header &&
        std::ranges::count_if(pieces_[0].low, touches_first) == 1)
      doubt_first_row();
    std::size_t shaped = 0;
    for (Lines lines = table_.rows; const auto line = lines.next();) {
      if (Lines::is_comment(*line) && line->size() > 1 && !is_blank((*line)[1]) &&
          split_row(*line, table_.separator).size() == table_.columns)
        ++shaped;
    }
    if (shaped > 0 && !preamble_.is_own_list && !preamble_.is_own_table) {
      table_.notes.push_back(
          {fmt::format("skipped {} as comments; quote a name that starts with # or %",
                       counted(shaped, "row")),
           Affects::kEverything});
    }
    warn_of_doubtful_names();
    EdgeBatches batches(1);
    batches[0] = std::move(pieces_[0].low);
    return {VertexIds(std::move(names_)), std::move(batches)};
  }

  std::pair<VertexIds, EdgeBatches> take_numbers() {
    std::vector<std::uint64_t> ids = distinct_ids(pieces_);
    check_size(file_, file_.last_line(), ids.size(), 0);
    // pandas numbers the columns that have no name.
    const bool stray = ids.size() > 4 && ids[0] == 0 && ids[1] == 1 && ids[2] > 3;
    if (stray && !table_.has_header && !options_.no_header &&
        counts_up(split_row(first_row_, table_.separator)))
      doubt_first_row();
    EdgeBatches batches = renumbered(std::move(pieces_), ids);
    return {VertexIds(std::move(ids)), std::move(batches)};
  }

  // False if every row is undirected, so that none needs it.
  bool mirror_undirected_rows(EdgeBatches& batches) {
    if (table_.type_column == kNoColumn) return true;
    if (std::ranges::all_of(undirected_,
                            [](const auto& rows) { return std::ranges::count(rows, false) == 0; }))
      return false;
    for (std::size_t b = 0; b < batches.size(); ++b) {
      for (std::size_t i = 0; i < undirected_[b].size(); ++i) {
        const Edge edge = batches[b][i];
        if (!undirected_[b][i] || edge.tail == edge.head) continue;
        batches[b].push_back({edge.head, edge.tail});
        if (!values_.empty()) values_[b].push_back(values_[b][i]);
      }
    }
    return true;
  }

  const TextFile& file_;
  const ReadOptions& options_;
  const ListPreamble& preamble_;
  Decimals decimals_;
  EdgeTable table_;
  std::string_view first_row_;
  bool has_values_;
  NameTable names_;
  std::vector<GivenEdges> pieces_;
  std::vector<std::vector<bool>> undirected_;
  EdgeValues values_;
};

}  // namespace

Graph read_edge_list(const TextFile& saved, const ReadOptions& given, Progress& progress) {
  const ListPreamble preamble = read_preamble(saved, given);
  ReadOptions options = given;
  options.no_header |= preamble.is_own_list;
  const bool own = preamble.is_own_list || (preamble.is_own_table && !options.no_header);
  const TextFile file = own ? saved : with_empty_cells_quoted(saved);
  const bool revised = options.since(Revision::kSecond);
  Notes doubts;
  if (revised && !own && !preamble.declares_kind && options.format == formats::kAuto &&
      !options.columns.has(Role::kSource)) {
    if (auto other = read_other_shape(file, options, progress, doubts)) return std::move(*other);
  }
  EdgeTable table = own ? own_table(file, preamble, options.names) : find_edge_table(file, options);
  table.ends_are_known |= preamble.declares_kind;
  table.notes.insert(table.notes.end(), doubts.begin(), doubts.end());
  const auto read = [&](EdgeTable rows) {
    if (revised) settle_columns(file, options, rows);
    return EdgeListReader(file, options, preamble, std::move(rows)).read(progress);
  };
  const auto counts = options.no_header ? std::nullopt : leading_counts(table);
  if (counts && counts->fits_rows) {
    Graph graph = read(without_first_row(table));
    if (graph.vertex_count() == counts->vertices || counts->certain) {
      put_first(
          {{fmt::format(
                "skipped the first row, {}: it counts the vertices and edges; --no-header keeps it",
                excerpt(counts->row)),
            Affects::kEverything}},
          graph);
      return graph;
    }
  }
  Graph graph = read(table);
  if (counts && (counts->fits_rows || stands_apart(*counts, graph))) {
    put_first(
        {{fmt::format("took the first row, {}, for an edge; if it holds counts, --header skips it",
                      excerpt(counts->row)),
          Affects::kEverything}},
        graph);
  }
  return graph;
}

}  // namespace wavecut
