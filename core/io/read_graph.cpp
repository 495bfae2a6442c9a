#include "core/io/read_graph.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/generators/generate.hpp"
#include "core/io/coordinates.hpp"
#include "core/io/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

GraphFormat format_by_extension(const std::string& extension) {
  static constexpr std::array kMetis{".graph", ".mgraph", ".metis"};
  if (std::ranges::count(kMetis, extension) > 0) return GraphFormat::kMetis;
  if (extension == ".mtx") return GraphFormat::kMatrixMarket;
  if (extension == ".gr") return GraphFormat::kDimacs;
  if (extension == ".grf") return GraphFormat::kScotch;
  return extension == ".edges" ? GraphFormat::kEdgeList : GraphFormat::kAuto;
}

GraphFormat format_of(const TextFile& file) {
  // Some of these would pass for an edge list and give a wrong graph.
  static constexpr std::array kForeign{".mesh", ".msh",     ".su2",  ".off", ".obj", ".net",
                                       ".gml",  ".graphml", ".gexf", ".xyz", ".dot"};
  const std::string extension = file.extension();
  if (has_matrix_market_banner(file)) return GraphFormat::kMatrixMarket;
  if (has_dimacs_header(file)) return GraphFormat::kDimacs;
  if (std::ranges::count(kForeign, extension) > 0) {
    throw Error(
        "{}: Wavecut reads METIS, Matrix Market, DIMACS, Scotch and edge lists, not {} files",
        file.path().string(), extension);
  }
  return format_by_extension(extension);
}

Graph read_file(const TextFile& file, const ReadOptions& options, Progress& progress) {
  switch (options.format == GraphFormat::kAuto ? format_of(file) : options.format) {
    case GraphFormat::kMetis:
      return read_metis(file, options, progress);
    case GraphFormat::kMatrixMarket:
      return read_matrix_market(file, options, progress);
    case GraphFormat::kDimacs:
      return read_dimacs(file, options, progress);
    case GraphFormat::kScotch:
      return read_scotch(file, options, progress);
    default:
      return read_edge_list(file, progress);
  }
}

// SuiteSparse names the graph after its archive, and KONECT starts its name with "out.".
FileBytes graph_among(const std::vector<FileBytes>& files, const fs::path& archive) {
  const auto rank = [&](const FileBytes& file) {
    const bool graph =
        file.name.string().starts_with("out.") ||
        (format_by_extension(lower_case(file.name.extension().string())) != GraphFormat::kAuto &&
         !file.name.stem().string().ends_with("_coord"));
    const bool companion = file.name.extension() == ".xyz" || file.name.extension() == ".co";
    return std::pair(graph, !companion && (file.name.stem() == unpacked_name(archive) ||
                                           file.name == unpacked_name(archive)));
  };
  const FileBytes& best = *std::ranges::max_element(files, {}, rank);
  if (std::ranges::count(files, rank(best), rank) == 1) return best;
  std::vector<std::string> names;
  for (const FileBytes& file : files) {
    if (rank(file) == rank(best) && names.size() < 4) names.push_back(excerpt(file.name.string()));
  }
  throw Error(
      "{}: several files in it could be the graph, such as {}; unpack the one that you mean",
      archive.string(), fmt::join(names, ", "));
}

// In the graph's archive, or else in its folder.
std::optional<TextFile> find_beside(const std::string& name, const std::vector<FileBytes>& files,
                                    const fs::path& folder) {
  const auto packed = std::ranges::find(files, fs::path(name), &FileBytes::name);
  if (packed != files.end()) return TextFile(*packed);
  for (const char* suffix : {"", ".gz", ".bz2", ".xz", ".zst"}) {
    if (std::error_code absent; fs::is_regular_file(folder / (name + suffix), absent))
      return TextFile(folder / (name + suffix));
  }
  return std::nullopt;
}

void read_coordinates_beside(const std::string& stem, const std::vector<FileBytes>& files,
                             const fs::path& folder, Graph& graph) {
  if (const auto file = find_beside(stem + "_coord.mtx", files, folder))
    return read_coordinates(*file, graph);
  for (const char* extension : {".xyz", ".co"}) {
    // Other programs use these extensions too, so one that does not fit must not lock the graph.
    try {
      if (const auto file = find_beside(stem + extension, files, folder))
        return read_coordinates(*file, graph);
    } catch (const Error& failure) {
      graph.notes.push_back(fmt::format("took no coordinates from {}", failure.what()));
    }
  }
}

Graph read_source(const std::string& source, const ReadOptions& options, Progress& progress) {
  if (source.starts_with(kGeneratorPrefix)) return generate(source, progress);
  progress.begin("Reading");
  const std::vector<FileBytes> files = unpack(source, progress);
  const FileBytes chosen = graph_among(files, source);
  Graph graph = read_file(TextFile(chosen), options, progress);
  graph.name = chosen.path.filename().string();
  if (files.size() > 1)
    graph.notes.push_back(
        fmt::format("read {}, of the archive's {} files", graph.name, files.size()));
  if (options.coordinates.empty() && source != kStandardInput)
    read_coordinates_beside(chosen.name.stem().string(), files, fs::path(source).parent_path(),
                            graph);
  return graph;
}

}  // namespace

Graph read_graph(const std::string& source, const ReadOptions& options, Progress& progress) {
  Graph graph = read_source(source, options, progress);
  if (!options.coordinates.empty()) read_coordinates(TextFile(options.coordinates), graph);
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
