#include "core/io/tables/vertices/node_table.hpp"

#include <set>

#include <fmt/ranges.h>
#include <utf8.h>

#include <numeric>

#include "core/graph/positions.hpp"
#include "core/graph/value_column.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/tables/vertices/axis_columns.hpp"
#include "core/io/tables/vertices/vertex_table.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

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
    const bool placed = options_.columns[Role::kX] != kAbsentColumn;
    if (placed) name_axes();
    id_ = options_.columns.has(Role::kId) ? chosen(Role::kId) : find_id();
    if (placed && axes_.empty()) guess_axes();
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

  [[nodiscard]] bool has_names() const {
    return !table_.header.empty() && !is_number(table_.header.back());
  }

  void warn_of_guessed_axes() {
    warn(fmt::format(
        "took x from {} of {}, and y from {}; --columns x=COLUMN,y=COLUMN chooses others",
        column_text(table_.header, axes_[0]), name_, column_text(table_.header, axes_[1])));
  }

  void name_axes() {
    AxisColumns found = find_axis_columns(table_, options_.columns);
    axes_ = std::move(found.axes);
    repeated_ = std::move(found.repeated);
    geographic_ = found.geographic;
    if (found.guessed) warn_of_guessed_axes();
  }

  [[nodiscard]] std::size_t find_id() {
    const bool two_numbers = table_.width() == 2 && is_numeric(0) && is_numeric(1);
    if (two_numbers && column_called(table_.header, kIdNames) == kNoColumn) {
      if (axes_.empty() && !has_fractions(1) &&
          count_vertices_in(table_.columns[0], ids_) == ids_.size() &&
          std::set(table_.columns[0].begin(), table_.columns[0].end()).size() == ids_.size())
        warn(
            fmt::format("took the two columns of {} for x and y, though the first holds the "
                        "graph's ids; --columns id=1,x=-,y=- makes the second an attribute",
                        name_));
      return kNoColumn;
    }
    if (has_names()) return table_.find_id_column(ids_, axes_, Affects::kPositions, notes_);
    // Whole coordinates may happen to be the ids, so numbers count as ids only where they come
    // first.
    std::vector<std::size_t> taken = axes_;
    for (std::size_t c = 1; c < table_.width(); ++c) {
      if (is_numeric(c)) taken.push_back(c);
    }
    const std::size_t id = table_.find_id_column(ids_, taken, Affects::kPositions, notes_);
    if (id == 0 && table_.header.empty() && table_.width() == 3 && is_numeric(0)) {
      warn(fmt::format(
          "took the first of the three columns of {} for the ids; --columns x=1,y=2,z=3 makes it x",
          name_));
    }
    // Ids with a fault among them must not pass for x.
    const bool nearly_ids = axes_.empty() &&
                            4 * std::uint64_t{count_vertices_in(table_.columns[0], ids_)} >=
                                3 * std::uint64_t{ids_.size()} &&
                            !has_fractions(0) && table_.width() > 2 && has_fractions(1);
    return id == kNoColumn && nearly_ids ? 0 : id;
  }

  [[nodiscard]] bool has_fractions(std::size_t c) const {
    return std::ranges::any_of(table_.columns[c],
                               [](std::string_view cell) { return !to_whole(cell); });
  }

  void guess_axes() {
    for (std::size_t c = 0; c < table_.width(); ++c) {
      const bool id_like = has_names() && column_called({table_.header[c]}, kIdNames) == 0;
      if (c != id_ && !id_like && (c > 0 || !table_.starts_with_row_numbers()) && is_numeric(c))
        axes_.push_back(c);
    }
    // Under other names, beside ids, numbers are as likely to be attributes.
    const bool fractions =
        std::ranges::all_of(axes_, [&](std::size_t c) { return has_fractions(c); });
    const bool nothing_else = axes_.size() + 1 == table_.width();
    const bool plausible = axes_.size() == 2 ? fractions || nothing_else
                                             : axes_.size() == 3 && fractions && nothing_else;
    if (has_names() && id_ != kNoColumn && !plausible) {
      axes_.clear();
      return warn(
          fmt::format("found no positions in {}; --columns x=COLUMN,y=COLUMN names them", name_));
    }
    if (axes_.size() < 2 || axes_.size() > 3) {
      table_.file.fail(table_.first_row,
                       "there are {} of numbers{}, where 2 or 3 coordinates are needed; --columns "
                       "id=COLUMN,x=COLUMN,y=COLUMN says which is what",
                       counted(axes_.size(), "column"),
                       id_ == kNoColumn ? " and none of the graph's ids" : "");
    }
    if (has_names()) warn_of_guessed_axes();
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
      const bool counts = c == 0 && table_.starts_with_row_numbers();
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
