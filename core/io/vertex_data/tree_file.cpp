#include "core/io/vertex_data/tree_file.hpp"

#include <fmt/format.h>

#include "core/io/files/save_file.hpp"
#include "core/io/text/csv_text.hpp"

namespace wavecut {

void write_tree(const std::filesystem::path& path, const VertexIds& ids, const BfsTree& tree) {
  std::string text = "vertex,level,parent\n";
  for (VertexId v = 0; v < ids.size(); ++v) {
    text += tree.levels[v] == kUnreached
                ? fmt::format("{},,\n", to_csv_cell(ids[v]))
                : fmt::format("{},{},{}\n", to_csv_cell(ids[v]), tree.levels[v],
                              to_csv_cell(ids[tree.parents[v]]));
  }
  save_file(path, text);
}

}  // namespace wavecut
