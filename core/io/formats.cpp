#include "core/io/formats.hpp"

#include "core/io/foreign_formats.hpp"
#include "core/io/graphs/common.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/registry.hpp"

namespace wavecut {

struct FormatEntry {
  GraphFormat name;
  std::string_view extensions;
  GraphReader* read = nullptr;
  Recogniser* has_signature = nullptr;
};

constexpr auto kFormats = std::to_array<FormatEntry>({
    {"metis", ".graph .mgraph .metis", read_metis},
    {"mtx", ".mtx .mm", WAVECUT_ENTRY(GraphReader, read_matrix_market), has_matrix_market_banner},
    {"edges", ".edges", read_edge_list, WAVECUT_ENTRY(Recogniser, is_own_edge_list)},
    {"dimacs", ".gr", WAVECUT_ENTRY(GraphReader, read_dimacs), has_dimacs_header},
    {"scotch", ".grf", WAVECUT_ENTRY(GraphReader, read_scotch),
     WAVECUT_ENTRY(Recogniser, is_scotch)},
    {"chaco", ".chaco", read_chaco},
    {"hmetis", ".hgr .hmetis", WAVECUT_ENTRY(GraphReader, read_hmetis)},
    {"patoh", ".patoh", WAVECUT_ENTRY(GraphReader, read_patoh)},
    {"graphml", ".graphml .graphmlz", WAVECUT_ENTRY(GraphReader, read_graphml),
     WAVECUT_ENTRY(Recogniser, is_graphml)},
    {"gexf", ".gexf", WAVECUT_ENTRY(GraphReader, read_gexf), WAVECUT_ENTRY(Recogniser, is_gexf)},
    {"gml", ".gml", WAVECUT_ENTRY(GraphReader, read_gml), WAVECUT_ENTRY(Recogniser, is_gml)},
    {"pajek", ".net .paj .pajek", WAVECUT_ENTRY(GraphReader, read_pajek),
     WAVECUT_ENTRY(Recogniser, is_pajek)},
    {"mesh", ".mesh", WAVECUT_ENTRY(GraphReader, read_metis_mesh)},
    {"gmsh", ".msh", WAVECUT_ENTRY(GraphReader, read_gmsh), WAVECUT_ENTRY(Recogniser, is_gmsh)},
    {"su2", ".su2", WAVECUT_ENTRY(GraphReader, read_su2), WAVECUT_ENTRY(Recogniser, is_su2)},
    {"off", ".off", WAVECUT_ENTRY(GraphReader, read_off), WAVECUT_ENTRY(Recogniser, is_off)},
    {"obj", ".obj", WAVECUT_ENTRY(GraphReader, read_obj), WAVECUT_ENTRY(Recogniser, is_obj)},
    {"stl", ".stl", WAVECUT_ENTRY(GraphReader, read_stl), WAVECUT_ENTRY(Recogniser, is_stl)},
    {"vtk", ".vtk", WAVECUT_ENTRY(GraphReader, read_legacy_vtk),
     WAVECUT_ENTRY(Recogniser, is_legacy_vtk)},
    {"vtu", ".vtu", WAVECUT_ENTRY(GraphReader, read_vtu), WAVECUT_ENTRY(Recogniser, is_vtu)},
    {"openfoam", ""},  // a folder, which `read_graph` opens itself
    {"adjlist", ".adjlist", read_adjacency_list},
    {"matrix", "", read_adjacency_matrix},
    {"edge-index", "", read_edge_index},
});

namespace {

Graph read_unmarked(const TextFile& file, const ReadOptions& options, Progress& progress) {
  if (!could_be_metis(file)) return read_edge_list(file, options, progress);
  // METIS's counts and symmetry do not hold by chance.
  try {
    Graph graph = read_metis(file, options, progress);
    put_first({{"read it as a METIS graph, which its content is"}}, graph);
    return graph;
  } catch (const Cancelled&) {
    throw;
  } catch (const Error&) {
    return read_edge_list(file, options, progress);
  }
}

}  // namespace

std::vector<GraphFormat> format_names() {
  std::vector<GraphFormat> names{formats::kAuto};
  for (const FormatEntry& entry : kFormats) names.push_back(entry.name);
  return names;
}

GraphFormat format_by_extension(std::string_view extension) {
  const auto* entry = std::ranges::find_if(
      kFormats, [&](const FormatEntry& e) { return lists_word(e.extensions, extension); });
  return entry == kFormats.end() ? formats::kAuto : entry->name;
}

Graph read_file(const TextFile& file, const ReadOptions& options, Progress& progress) {
  GraphFormat format = options.format;
  if (format == formats::kAuto) {
    const auto* marked = std::ranges::find_if(kFormats, [&](const FormatEntry& e) {
      return e.has_signature != nullptr && e.has_signature(file);
    });
    if (marked == kFormats.end() && options.since(Revision::kSecond)) refuse_foreign_text(file);
    format = marked == kFormats.end() ? format_by_extension(file.extension()) : marked->name;
    // Such files were once taken for edge lists.
    if (!options.since(Revision::kSecond) && lists_word("hmetis patoh", format))
      format = formats::kAuto;
    if (format == formats::kAuto) return read_unmarked(file, options, progress);
    if (format == formats::kMetis && has_chaco_traits(file)) {
      Graph graph = read_chaco(file, options, progress);
      put_first({{"read it as Chaco's format, for its numbered lines or fractional weights; "
                  "--format metis overrules that",
                  Affects::kEverything}},
                graph);
      return graph;
    }
  }
  return std::ranges::find(kFormats, format, &FormatEntry::name)->read(file, options, progress);
}

}  // namespace wavecut
