#include "core/io/vertex_data/vertex_files.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/io/files/save_file.hpp"
#include "core/io/text/csv_text.hpp"

namespace wavecut {

void write_coordinates(const std::filesystem::path& path, std::span<const Position> points) {
  const bool solid = std::ranges::any_of(points, [](Position p) { return p.z != 0; });
  std::string text;
  for (const Position p : points)
    text += solid ? fmt::format("{} {} {}\n", p.x, p.y, p.z) : fmt::format("{} {}\n", p.x, p.y);
  save_file(path, text);
}

void write_permutation(const std::filesystem::path& path, const Permutation& order,
                       const VertexIds& ids) {
  if (extension_of(path) == ".iperm")
    return save_file(path, fmt::format("{}\n", fmt::join(inverse(order), "\n")));
  std::string text;
  for (const VertexId v : order)
    text += (is_spreadsheet(path) ? to_csv_cell : quoted_cell)(ids[v]) + '\n';
  save_file(path, text);
}

}  // namespace wavecut
