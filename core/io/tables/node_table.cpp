#include "core/io/tables/node_table.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <numeric>

#include "core/graph/positions.hpp"
#include "core/graph/value_column.hpp"
#include "core/io/csv_text.hpp"
#include "core/io/decimals.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/tables/vertex_table.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// By its whole name, or else as the only name with such a word, as in "pos_x" or "Latitude (deg)".
std::size_t axis_column(const Row& header, Words names) {
  if (const std::size_t c = column_called(header, names); c != kNoColumn) return c;
  const auto has = [&](std::string_view name) { return has_word(name, names); };
  return std::ranges::count_if(header, has) == 1
             ? std::ranges::find_if(header, has) - header.begin()
             : kNoColumn;
}

class NodeTableReader {
 public:
  NodeTableReader(const TextFile& file, const Lines& lines, const ReadOptions& options,
                  const VertexIds& ids)
      : table_(file, lines, ids, options.columns),
        options_(options),
        ids_(ids),
        name_(file.path().filename().string()) {}

  void read(Graph& graph) && {
    if (table_.row_count() < ids_.size()) refuse_count();
    name_axes();
    id_ = options_.columns.has(Role::kId) ? chosen(Role::kId) : find_id();
    if (axes_.empty()) guess_axes();
    const std::vector<VertexId> row_of = match();
    std::vector<Position> positions = read_positions(row_of);
    graph.notes.insert(graph.notes.end(), notes_.begin(), notes_.end());
    if (!positions.empty()) set_positions(graph, std::move(positions), geographic_);
    describe(row_of, graph);
  }

 private:
  [[nodiscard]] std::size_t chosen(Role role) const {
    return table_.chosen(options_.columns, role);
  }
  [[nodiscard]] bool is_numeric(std::size_t c) const {
    return 2 * std::ranges::count_if(table_.columns[c], looks_numeric) >=
           std::ssize(table_.columns[c]);
  }
  void warn(std::string text) { notes_.push_back({std::move(text), Affects::kPositions}); }

  [[noreturn]] void refuse_count() const {
    table_.file.fail(table_.file.last_line(), "{} for a graph of {}",
                     counted(table_.row_count(), "position"),
                     counted(ids_.size(), "vertex", "vertices"));
  }

  void name_axes() {
    const Row& header = table_.header;
    std::array plane{chosen(Role::kX), chosen(Role::kY)};
    std::array degrees{chosen(Role::kLon), chosen(Role::kLat)};
    std::size_t z = chosen(Role::kZ);
    if (plane[0] == kNoColumn && degrees[0] == kNoColumn) {
      plane = {axis_column(header, {"x", "easting", "east", "xcoord", "xpos", "posx"}),
               axis_column(header, {"y", "northing", "north", "ycoord", "ypos", "posy"})};
      degrees = {axis_column(header, {"longitude", "lon", "lng", "long"}),
                 axis_column(header, {"latitude", "lat"})};
      if (z == kNoColumn) z = axis_column(header, {"z", "zcoord", "zpos", "posz"});
    }
    const auto both = [](std::array<std::size_t, 2> pair) {
      return std::ranges::count(pair, kNoColumn) == 0 && pair[0] != pair[1];
    };
    // OSMnx's tables, and ours, give degrees under both pairs of names.
    const bool same = both(plane) && both(degrees) &&
                      table_.columns[plane[0]] == table_.columns[degrees[0]] &&
                      table_.columns[plane[1]] == table_.columns[degrees[1]];
    geographic_ = both(degrees) && (same || !both(plane));
    if (same) repeated_ = {plane[0], plane[1]};
    if (!geographic_ && !both(plane)) return;
    axes_ = {geographic_ ? degrees[0] : plane[0], geographic_ ? degrees[1] : plane[1]};
    if (z != kNoColumn) axes_.push_back(z);
  }

  [[nodiscard]] std::size_t find_id() {
    std::vector<std::size_t> taken = axes_;
    if (table_.header.empty() || is_number(table_.header.back()) ||
        (axes_.empty() && table_.width() == 2 && is_numeric(0) && is_numeric(1))) {
      if (table_.width() == 2 && is_numeric(0)) return kNoColumn;
      // Whole coordinates may happen to be the ids, so numbers count as ids only where they come
      // first.
      for (std::size_t c = 1; c < table_.width(); ++c) {
        if (is_numeric(c)) taken.push_back(c);
      }
    }
    const std::size_t id = table_.find_id_column(ids_, taken);
    if (id != 0 || !table_.header.empty() || !is_numeric(0)) return id;
    if (table_.width() == 3)
      warn(fmt::format(
          "took the first of the three columns of {} for the ids; --columns x=1,y=2,z=3 makes it x",
          name_));
    return id;
  }

  void guess_axes() {
    const bool named = !table_.header.empty() && !is_number(table_.header.back());
    for (std::size_t c = 0; c < table_.width(); ++c) {
      const bool index = c == 0 && id_ != 0 && !table_.header.empty() && table_.header[0].empty();
      if (c != id_ && !index && is_numeric(c)) axes_.push_back(c);
    }
    const bool fractions = std::ranges::all_of(axes_, [&](std::size_t c) {
      return std::ranges::any_of(table_.columns[c],
                                 [](std::string_view cell) { return !to_whole(cell); });
    });
    // Under other names, beside ids, numbers are as likely to be attributes.
    const bool only_numbers = axes_.size() + (id_ == kNoColumn ? 0 : 1) == table_.width();
    if (named && id_ != kNoColumn && (axes_.size() != 2 || !(only_numbers || fractions))) {
      if (axes_.size() != 3 || !only_numbers || !fractions) {
        axes_.clear();
        return warn(
            fmt::format("found no positions in {}; --columns x=COLUMN,y=COLUMN names them", name_));
      }
    }
    if (axes_.size() < 2 || axes_.size() > 3) {
      table_.file.fail(table_.first_row,
                       "there are {} of numbers{}, where 2 or 3 coordinates are needed; --columns "
                       "id=COLUMN,x=COLUMN,y=COLUMN says which is what",
                       counted(axes_.size(), "column"),
                       id_ == kNoColumn ? " and none of the graph's ids" : "");
    }
    if (!named) return;
    warn(fmt::format(
        "took x from {} of {}, and y{} from the next; --columns x=COLUMN,y=COLUMN chooses others",
        column_text(table_.header, axes_[0]), name_, axes_.size() == 3 ? " and z" : ""));
  }

  // The row of each vertex.
  std::vector<VertexId> match() {
    std::vector<VertexId> row_of(ids_.size());
    if (id_ == kNoColumn) {
      if (table_.row_count() != ids_.size()) refuse_count();
      if (table_.width() > axes_.size())
        warn(fmt::format(
            "no column of {} holds the graph's ids, so its rows were taken in the vertices' order",
            name_));
      std::iota(row_of.begin(), row_of.end(), 0);
      return row_of;
    }
    const std::vector<VertexId> vertices = match_rows(
        table_.file, table_.columns[id_], ids_, {"a position", Affects::kPositions, true}, notes_);
    for (VertexId row = 0; row < vertices.size(); ++row) {
      if (vertices[row] != kNoVertex) row_of[vertices[row]] = row;
    }
    return row_of;
  }

  std::vector<Position> read_positions(const std::vector<VertexId>& row_of) {
    if (axes_.empty()) return {};
    Decimals decimals(table_.file, options_);
    std::vector<Position> positions;
    positions.reserve(row_of.size());
    for (const VertexId row : row_of) {
      const auto along = [&](std::size_t axis) {
        return axis < axes_.size() ? decimals.coordinate(table_.columns[axes_[axis]][row]) : 0;
      };
      positions.push_back({along(0), along(1), along(2)});
    }
    decimals.finish(notes_, Affects::kPositions);
    return positions;
  }

  void describe(const std::vector<VertexId>& row_of, Graph& graph) const {
    const std::size_t label =
        label_ == kNoColumn ? column_called(table_.header, {"label", "name"}) : label_;
    for (std::size_t c = 0; c < table_.width(); ++c) {
      const bool counts =
          c == 0 && counts_up(table_.columns[0]) &&
          (table_.header.empty() || table_.header[0].empty() || table_.header[0] == "number");
      if ((c == id_ && c != label_) || counts ||
          std::ranges::count(axes_, c) + std::ranges::count(repeated_, c) > 0)
        continue;
      ValueColumn column;
      for (const VertexId row : row_of)
        column.set(row, utf8::replace_invalid(from_csv_cell(table_.columns[c][row])));
      if (c == label) {
        graph.labels.clear();
        for (const VertexId row : row_of) graph.labels.push_back(column[row]);
        continue;
      }
      const bool named = c < table_.header.size() && !table_.header[c].empty();
      Attribute attribute =
          column.grouped(named ? utf8::replace_invalid(from_csv_cell(table_.header[c]))
                               : fmt::format("column {}", c + 1),
                         row_of);
      std::erase_if(graph.attributes,
                    [&](const Attribute& old) { return old.name == attribute.name; });
      graph.attributes.push_back(std::move(attribute));
    }
  }

  VertexTable table_;
  const ReadOptions& options_;
  const VertexIds& ids_;
  std::string name_;
  std::size_t id_ = kNoColumn;
  std::size_t label_ = chosen(Role::kLabel);
  std::vector<std::size_t> axes_;
  std::vector<std::size_t> repeated_;
  bool geographic_ = false;
  Notes notes_;
};

}  // namespace

void read_node_table(const TextFile& file, Lines lines, const ReadOptions& options, Graph& graph) {
  NodeTableReader(file, lines, options, graph.ids).read(graph);
}

}  // namespace wavecut
