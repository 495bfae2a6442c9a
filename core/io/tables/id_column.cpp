#include "core/io/tables/id_column.hpp"

#include "core/io/text/csv_text.hpp"
#include "core/text.hpp"

namespace wavecut {

std::optional<VertexId> find_cell(const VertexIds& ids, std::string_view cell) {
  return ids.named() ? ids.find(from_csv_cell(cell)) : ids.find(cell);
}

VertexId count_vertices_in(const std::vector<std::string_view>& cells, const VertexIds& ids) {
  std::vector<bool> seen(ids.size());
  for (const std::string_view cell : cells) {
    if (const auto v = find_cell(ids, cell)) seen[*v] = true;
  }
  return static_cast<VertexId>(std::ranges::count(seen, true));
}

std::optional<std::uint64_t> counts_places(const std::vector<std::string_view>& cells,
                                           VertexId count) {
  for (const std::uint64_t first : {0, 1}) {
    if (cells.size() == count && count_vertices_in(cells, {first, count}) == count) return first;
  }
  return std::nullopt;
}

std::vector<VertexId> match_rows(const TextFile& file, const std::vector<std::string_view>& cells,
                                 const VertexIds& ids, RowContent content, Notes& notes) {
  const std::string name = file.path().filename().string();
  VertexIds known = ids;
  const bool complete = count_vertices_in(cells, ids) == ids.size();
  if (const auto first = complete ? std::nullopt : counts_places(cells, ids.size())) {
    known = {*first, ids.size()};
    notes.push_back(
        {fmt::format("took the ids {} to {} of {} for the graph's {} to {}, in order", *first,
                     *first + ids.size() - 1, name, ids[0], ids[ids.size() - 1]),
         content.affects});
  }
  std::vector<VertexId> vertices;
  std::vector<VertexId> row_of(ids.size(), kNoVertex);
  for (const std::string_view cell : cells) {
    const auto v = find_cell(known, cell);
    if (!v && !(complete && content.allows_other_rows)) {
      if (!known.named()) std::ignore = file.whole(cell, "a vertex id");
      file.fail(cell, "the graph has no vertex {}", known.named() ? excerpt(cell) : cell);
    }
    if (v && row_of[*v] != kNoVertex)
      file.fail(cell, "vertex {} already has {}, on line {}", known[*v], content.thing,
                file.line_number(cells[row_of[*v]]));
    if (v) row_of[*v] = static_cast<VertexId>(vertices.size());
    vertices.push_back(v.value_or(kNoVertex));
  }
  if (const auto other = std::ranges::find(vertices, kNoVertex); other != vertices.end()) {
    notes.push_back({fmt::format("left out {} of {} that the graph has no vertex for, such as {}",
                                 counted(std::ranges::count(vertices, kNoVertex), "row"), name,
                                 excerpt(cells[other - vertices.begin()])),
                     Affects::kEverything});
  }
  return vertices;
}

}  // namespace wavecut
