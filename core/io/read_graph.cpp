#include "core/io/read_graph.hpp"

#include <algorithm>
#include <array>

#include "core/generators/generate.hpp"
#include "core/io/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

GraphFormat format_of(const TextFile& file) {
  static constexpr std::array kMetis{".graph", ".mgraph", ".metis"};
  // Some of these would pass for an edge list and give a wrong graph.
  static constexpr std::array kForeign{".mesh", ".msh", ".su2",     ".off",  ".obj", ".gr", ".grf",
                                       ".net",  ".gml", ".graphml", ".gexf", ".xyz", ".dot"};
  const std::string extension = lower_case(file.path().extension().string());
  if (extension == ".mtx" || has_matrix_market_banner(file)) return GraphFormat::kMatrixMarket;
  if (std::ranges::count(kMetis, extension) > 0) return GraphFormat::kMetis;
  if (std::ranges::count(kForeign, extension) > 0) {
    throw Error("{}: Wavecut reads METIS, Matrix Market and edge lists, not {} files",
                file.path().string(), extension);
  }
  return GraphFormat::kEdgeList;
}

Graph read_file(const TextFile& file, const ReadOptions& options, Progress& progress) {
  const GraphFormat format =
      options.format == GraphFormat::kAuto ? format_of(file) : options.format;
  if (format == GraphFormat::kMetis) return read_metis(file, options, progress);
  if (format == GraphFormat::kMatrixMarket) return read_matrix_market(file, options, progress);
  return read_edge_list(file, progress);
}

void read_coordinates_beside(const std::filesystem::path& path, Graph& graph) {
  const auto beside = path.parent_path() / (path.stem().string() + "_coord.mtx");
  if (!std::filesystem::exists(beside)) return;
  graph.coordinates = read_matrix_market_coordinates(TextFile(beside), graph.vertex_count());
  graph.notes.push_back("took coordinates from " + beside.filename().string());
}

}  // namespace

Graph read_graph(const std::string& source, const ReadOptions& options, Progress& progress) {
  if (source.starts_with(kGeneratorPrefix)) return generate(source, progress);
  progress.begin("Reading");
  const TextFile file(source);
  Graph graph = read_file(file, options, progress);
  graph.name = file.path().filename().string();
  read_coordinates_beside(file.path(), graph);
  return graph;
}

VertexId read_declared_id(const TextFile& file, std::string_view field, std::uint64_t first,
                          std::uint64_t count) {
  const std::uint64_t id = file.whole(field, "a vertex id");
  if (id < first || id - first >= count) {
    file.fail(field, "id {} is outside {}..{}{}", id, first, first + count - 1,
              id == 0 ? "; the file looks zero-based (read it with --zero-based)" : "");
  }
  return static_cast<VertexId>(id - first);
}

}  // namespace wavecut
