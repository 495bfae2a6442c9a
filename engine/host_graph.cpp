#include "engine/host_graph.hpp"

namespace wavecut {

void HostGraph::protect_from(const std::filesystem::path& path) const {
  std::error_code absent;
  // An OpenFOAM mesh is read from several files.
  const bool in_mesh = graph && graph->from_mesh &&
                       std::filesystem::absolute(path).parent_path().filename() == "polyMesh" &&
                       std::filesystem::exists(path, absent);
  if (in_mesh || std::filesystem::equivalent(file, path, absent))
    throw Error("{}: this is the graph's own file; choose another name", path.string());
}

HostGraph read_host_graph(const std::string& source, const ReadOptions& options,
                          Progress& progress) {
  return {std::make_shared<Graph>(read_graph(source, options, progress)), source,
          options.columns_of_part_files()};
}

}  // namespace wavecut
