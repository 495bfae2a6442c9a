#include "core/io/read_graph.hpp"

#include <fmt/ranges.h>

#include "core/generators/generate.hpp"
#include "core/graph/nets.hpp"
#include "core/io/costs_file.hpp"
#include "core/io/files/gzip.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/foreign_formats.hpp"
#include "core/io/formats.hpp"
#include "core/io/graphs/png_grid.hpp"
#include "core/io/meshes/foam/case_choice.hpp"
#include "core/io/text/lookalikes.hpp"
#include "core/io/vertex_data/coordinates.hpp"
#include "core/io/vertex_data/vertex_weights.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

using Files = std::vector<FileBytes>;

constexpr std::array kCoordinateEndings{"_coord.mtx", ".xyz", ".co", ".coords"};

// SuiteSparse names the graph after its archive, and KONECT starts its name with "out.".
FileBytes graph_among(const Files& files, const fs::path& archive) {
  const auto rank = [&](const FileBytes& file) {
    const std::string name = lower_case(file.name.string());
    const bool companion =
        name.starts_with("readme") ||
        std::ranges::any_of(kCoordinateEndings, [&](const char* e) { return name.ends_with(e); });
    const bool graph = name.starts_with("out.") ||
                       format_by_extension(fs::path(name).extension().string()) != formats::kAuto;
    return std::tuple(
        !companion, graph,
        file.name.stem() == unpacked_name(archive) || file.name == unpacked_name(archive),
        name.find("edge") != std::string::npos);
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
std::optional<TextFile> find_beside(const std::string& name, const Files& files,
                                    const fs::path& folder) {
  const auto packed = std::ranges::find(files, fs::path(name), &FileBytes::name);
  if (packed != files.end()) return TextFile(*packed);
  for (const char* suffix : {"", ".gz", ".bz2", ".xz", ".zst"}) {
    if (std::error_code absent; fs::is_regular_file(folder / (name + suffix), absent))
      return TextFile(folder / (name + suffix));
  }
  return std::nullopt;
}

void read_coordinates_beside(const fs::path& name, const Files& files, const fs::path& folder,
                             const ReadOptions& options, Graph& graph) {
  for (const std::string& stem : {name.stem().string(), name.string()}) {
    if (const auto file = find_beside(stem + kCoordinateEndings[0], files, folder))
      return read_coordinates(*file, options, graph);
    for (const char* extension : std::span(kCoordinateEndings).subspan(1)) {
      // Other programs use these extensions too, so one that does not fit must not lock the graph.
      try {
        if (const auto file = find_beside(stem + extension, files, folder))
          return read_coordinates(*file, options, graph);
      } catch (const Error& failure) {
        graph.notes.push_back(
            {fmt::format("took no coordinates from {}", failure.what()), Affects::kPositions});
      }
    }
    if (!name.has_extension()) return;
  }
}

Graph read_foam_folder(const fs::path& place, const ReadOptions& options, Progress& progress) {
  fs::path whole = fs::absolute(place).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  return read_foam_case(CaseFiles({}, options.revision, progress), whole, options, progress);
}

// The folder of the case that an archive holds, if it holds one.
std::optional<fs::path> foam_case_among(const Files& files) {
  const FileBytes& owner = *std::ranges::min_element(files, {}, [](const FileBytes& file) {
    return std::pair(file.name != "owner", file.path.string().size());
  });
  if (files.size() == 1 || owner.name != "owner") return std::nullopt;
  const fs::path mesh = owner.path.lexically_normal().parent_path();
  Progress unused;
  const CasePlace place = locate_case(CaseFiles(files, Revision::kLatest, unused), mesh);
  return place.root.filename().string().starts_with("processor") ? place.root.parent_path()
                                                                 : place.root;
}

Graph read_bytes(const std::string& source, const FileBytes& whole, const ReadOptions& options,
                 Progress& progress) {
  const fs::path folder = fs::path(source).has_parent_path() ? fs::path(source).parent_path() : ".";
  const Files files = unpack(whole, progress, options.revision);
  if (options.since(Revision::kSecond) && extension_of(source) == ".gz" && !is_gzip(whole.bytes))
    throw Error(
        "{}: this is not in gzip's format; if it has been unpacked already, take .gz off its name",
        source);
  refuse_foreign_archive(source, files);
  if (const std::optional<fs::path> place = foam_case_among(files)) {
    Graph graph =
        read_foam_case(CaseFiles(files, options.revision, progress), *place, options, progress);
    graph.name = unpacked_name(source).string();
    return graph;
  }
  const FileBytes chosen = graph_among(files, source);
  // ParaView's users keep an empty .foam file in the case.
  if (options.format == formats::kOpenFoam || extension_of(chosen.name) == ".foam")
    return read_foam_folder(folder, options, progress);
  if (options.format == formats::kAuto && options.since(Revision::kSecond))
    refuse_foreign_extension(chosen.path);
  refuse_foreign_bytes(chosen);
  if (is_png(chosen)) {
    Graph graph = read_png_grid(chosen);
    graph.name = chosen.path.filename().string();
    return graph;
  }
  const TextFile file(chosen);
  if (options.format == formats::kAuto && has_foam_header(file))
    return read_foam_folder(folder, options, progress);

  if (options.format == formats::kAuto && options.revision == Revision::kLatest &&
      holds_costs(file))
    throw Error(
        "{}: this holds the times of a search, not a graph; give it with --costs, or open it once "
        "its graph is open",
        source);
  Graph graph = read_file(file, options, progress);
  graph.name = chosen.path.filename().string();
  if (files.size() > 1)
    graph.notes.push_back(
        {fmt::format("read {}, of the archive's {} files", graph.name, files.size())});
  if (options.coordinates.empty() && graph.coordinates.empty() && source != kStandardInput)
    read_coordinates_beside(chosen.name, files, fs::path(source).parent_path(), options, graph);
  return graph;
}

Graph read_source(const std::string& source, const ReadOptions& options, Progress& progress) {
  if (source.starts_with(kGeneratorPrefix)) return generate(source, progress);
  progress.begin("Reading");
  if (std::error_code absent; fs::is_directory(source, absent))
    return read_foam_folder(source, options, progress);
  if (options.format == formats::kAuto && options.since(Revision::kSecond))
    refuse_foreign_extension(source);
  return InputFile(source, Access::kMap, progress).read([&](const FileBytes& whole) {
    return read_bytes(source, whole, options, progress);
  });
}

void warn_of_unused_options(const ReadOptions& options, Graph& graph) {
  const auto warn = [&](const char* text, Affects affects) {
    graph.notes.push_back({text, affects});
  };
  const Columns& columns = options.columns;
  if (options.weights && !graph.has_values && graph.edge_weights.empty())
    warn("found no values for --weights", Affects::kScores);
  if (options.nodal && !graph.from_mesh) warn("found no mesh for --nodal", Affects::kEverything);
  if (!graph.foam && !(options.time + options.region).empty())
    warn("found no OpenFOAM case for --case-time or --region", Affects::kEverything);
  if (options.decomposed && !options.nodal && !(graph.foam && graph.foam->has_processors))
    warn("found no processor folders for --decomposed", Affects::kEverything);
  if (columns.has(Role::kSource) && (!graph.table || graph.table->columns.empty()))
    warn("found no table of edges for --columns", Affects::kEverything);
  if ((columns.has(Role::kX) || columns.has(Role::kLon)) && columns[Role::kX] != kAbsentColumn &&
      graph.positions.empty())
    warn("found no table of nodes for --columns; --coords names one", Affects::kPositions);
}

}  // namespace

Graph read_graph(const std::string& source, const ReadOptions& options, Progress& progress) {
  if (options.column_nets && options.row_nets)
    throw Error("give --column-nets or --row-nets, not both");
  Graph graph = read_source(source, options, progress);
  if (!graph.nets && (options.column_nets || options.row_nets))
    graph.nets = std::make_shared<Nets>(
        nets_of_rows(graph.directed() && options.column_nets ? graph.in : graph.forward()));
  if (!options.since(Revision::kSecond)) std::ranges::replace(graph.edge_weights, 0, 1);
  try {
    if (!options.coordinates.empty())
      read_coordinates(TextFile(options.coordinates), options, graph);
  } catch (const Error& failure) {
    // Only a scene asks for an earlier revision, and that has its own positions.
    if (options.revision == Revision::kLatest) throw;
    graph.notes.push_back(
        {fmt::format("took no coordinates from {}", failure.what()), Affects::kPositions});
  }
  // Tables are typed by hand, and do not declare their vertices.
  if (graph.table && graph.ids.named())
    warn_of_lookalikes(
        graph.vertex_count(), [&](VertexId v) { return graph.ids[v]; }, "vertices",
        Affects::kEverything, graph.notes);
  weigh_vertices(options, graph);
  warn_of_unused_options(options, graph);
  return graph;
}

}  // namespace wavecut
