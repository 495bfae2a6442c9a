#include "core/io/formats.hpp"

#include "core/io/foreign_formats.hpp"
#include "core/io/graphs/common.hpp"
#include "core/io/meshes/readers.hpp"

namespace wavecut {
namespace {

struct FormatEntry {
  GraphFormat format;
  std::string_view extensions;
  Recogniser* has_signature;  // null if the format has none
  GraphReader* read;
};

constexpr std::array<FormatEntry, 18> kFormats{{
    {GraphFormat::kEdgeList, ".edges", is_own_edge_list, read_edge_list},
    {GraphFormat::kMatrixMarket, ".mtx .mm", has_matrix_market_banner, read_matrix_market},
    {GraphFormat::kDimacs, ".gr", has_dimacs_header, read_dimacs},
    {GraphFormat::kGraphMl, ".graphml .graphmlz", is_graphml, read_graphml},
    {GraphFormat::kGexf, ".gexf", is_gexf, read_gexf},
    {GraphFormat::kGml, ".gml", is_gml, read_gml},
    {GraphFormat::kPajek, ".net .paj .pajek", is_pajek, read_pajek},
    {GraphFormat::kGmsh, ".msh", is_gmsh, read_gmsh},
    {GraphFormat::kSu2, ".su2", is_su2, read_su2},
    {GraphFormat::kOff, ".off", is_off, read_off},
    {GraphFormat::kObj, ".obj", is_obj, read_obj},
    {GraphFormat::kScotch, ".grf", is_scotch, read_scotch},
    {GraphFormat::kMetis, ".graph .mgraph .metis", nullptr, read_metis},
    {GraphFormat::kChaco, ".chaco", nullptr, read_chaco},
    {GraphFormat::kMetisMesh, ".mesh", nullptr, read_metis_mesh},
    {GraphFormat::kAdjacencyList, ".adjlist", nullptr, read_adjacency_list},
    {GraphFormat::kAdjacencyMatrix, "", nullptr, read_adjacency_matrix},
    {GraphFormat::kEdgeIndex, "", nullptr, read_edge_index},
}};

bool lists(std::string_view extensions, std::string_view extension) {
  return std::ranges::count(split_row(extensions, ' '), extension) > 0;
}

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

GraphFormat format_by_extension(std::string_view extension) {
  const auto* entry = std::ranges::find_if(
      kFormats, [&](const FormatEntry& e) { return lists(e.extensions, extension); });
  return entry == kFormats.end() ? GraphFormat::kAuto : entry->format;
}

Graph read_file(const TextFile& file, const ReadOptions& options, Progress& progress) {
  GraphFormat format = options.format;
  if (format == GraphFormat::kAuto) {
    const auto* marked = std::ranges::find_if(kFormats, [&](const FormatEntry& e) {
      return e.has_signature != nullptr && e.has_signature(file);
    });
    if (marked == kFormats.end() && options.since(Revision::kSecond)) refuse_foreign_text(file);
    format = marked == kFormats.end() ? format_by_extension(file.extension()) : marked->format;
    if (format == GraphFormat::kAuto) return read_unmarked(file, options, progress);
    if (format == GraphFormat::kMetis && has_chaco_traits(file)) {
      Graph graph = read_chaco(file, options, progress);
      put_first({{"read it as Chaco's format, for its numbered lines or fractional weights; "
                  "--format metis overrules that",
                  Affects::kEverything}},
                graph);
      return graph;
    }
  }
  return std::ranges::find(kFormats, format, &FormatEntry::format)->read(file, options, progress);
}

}  // namespace wavecut
