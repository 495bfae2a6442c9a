#include "core/io/vertex_data/vtk_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/files/save_file.hpp"

namespace wavecut {

void write_vtk(const std::filesystem::path& path, const Graph& graph,
               std::span<const Position> points, const Partition& partition) {
  const VertexId n = graph.vertex_count();
  const std::vector<PartId>& parts = partition.parts;
  std::vector<Edge> cells;
  std::size_t isolated = 0;
  for (VertexId u = 0; u < n; ++u) {
    for (const VertexId v : graph.edges.neighbours(u)) {
      if (u < v) cells.push_back({u, v});
    }
    if (graph.edges.degree(u) > 0) continue;
    cells.push_back({u, u});
    ++isolated;
  }

  std::string text =
      "# vtk DataFile Version 3.0\nWavecut partition\nASCII\nDATASET UNSTRUCTURED_GRID\n";
  const auto out = std::back_inserter(text);
  fmt::format_to(out, "POINTS {} {}\n", n, graph.positions.empty() ? "float" : "double");
  for (const Position& p : points) fmt::format_to(out, "{} {} {}\n", p.x, p.y, p.z);
  fmt::format_to(out, "CELLS {} {}\n", cells.size(), 3 * cells.size() - isolated);
  for (const auto [u, v] : cells) {
    text += u == v ? fmt::format("1 {}\n", u) : fmt::format("2 {} {}\n", u, v);
  }
  fmt::format_to(out, "CELL_TYPES {}\n", cells.size());
  for (const auto [u, v] : cells) text += u == v ? "1\n" : "3\n";

  const auto column = [&](const char* declaration, std::size_t count, auto value) {
    fmt::format_to(out, "SCALARS {} 1\nLOOKUP_TABLE default\n", declaration);
    for (std::size_t i = 0; i < count; ++i) fmt::format_to(out, "{:d}\n", value(i));
  };
  fmt::format_to(out, "POINT_DATA {}\n", n);
  column("part int", n, [&](VertexId v) { return parts[v]; });
  column("boundary int", n, [&](VertexId u) {
    return std::ranges::any_of(graph.edges.neighbours(u),
                               [&](VertexId v) { return parts[v] != parts[u]; });
  });
  column("id unsigned_long", n, [&](VertexId v) { return graph.ids.number(v); });
  fmt::format_to(out, "CELL_DATA {}\n", cells.size());
  column("cut int", cells.size(),
         [&](std::size_t i) { return parts[cells[i].tail] != parts[cells[i].head]; });
  save_file(path, text);
}

}  // namespace wavecut
