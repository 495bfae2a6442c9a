#include "core/io/id_column.hpp"

#include "core/io/csv_text.hpp"

namespace wavecut {
namespace {

// The first of them, if `cells` are the numbers from 0 or 1 on, one for each vertex.
std::optional<std::uint64_t> first_place(const std::vector<std::string_view>& cells,
                                         VertexId count) {
  std::vector<std::uint64_t> places;
  places.reserve(cells.size());
  for (const std::string_view cell : cells) places.push_back(to_whole(cell).value_or(UINT64_MAX));
  const auto [lowest, highest] = std::ranges::minmax(places);
  return lowest <= 1 && highest - lowest == count - 1 ? std::optional(lowest) : std::nullopt;
}

}  // namespace

std::optional<VertexId> find_cell(const VertexIds& ids, std::string_view cell) {
  return ids.named() ? ids.find(from_csv_cell(cell)) : ids.find(cell);
}

std::vector<VertexId> match_rows(const TextFile& file, const std::vector<std::string_view>& cells,
                                 const VertexIds& ids, std::string_view thing,
                                 std::vector<std::string>& notes) {
  VertexIds known = ids;
  if (!std::ranges::all_of(
          cells, [&](std::string_view cell) { return find_cell(ids, cell).has_value(); })) {
    if (const auto first = first_place(cells, ids.size())) {
      known = {*first, ids.size()};
      notes.push_back(fmt::format("took the ids {} to {} of {} for the graph's {} to {}, in order",
                                  *first, *first + ids.size() - 1, file.path().filename().string(),
                                  ids[0], ids[ids.size() - 1]));
    }
  }
  std::vector<VertexId> vertices;
  std::vector<VertexId> row_of(ids.size(), kNoVertex);
  for (const std::string_view cell : cells) {
    if (!known.named()) std::ignore = file.whole(cell, "a vertex id");
    const auto v = find_cell(known, cell);
    if (!v) file.fail(cell, "the graph has no vertex {}", known.named() ? excerpt(cell) : cell);
    if (row_of[*v] != kNoVertex)
      file.fail(cell, "vertex {} already has {}, on line {}", known[*v], thing,
                file.line_number(cells[row_of[*v]]));
    row_of[*v] = static_cast<VertexId>(vertices.size());
    vertices.push_back(*v);
  }
  return vertices;
}

}  // namespace wavecut
