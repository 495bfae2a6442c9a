#include "core/io/formats.hpp"

#include "core/io/graphs/common.hpp"
#include "core/io/meshes/readers.hpp"
#include "core/io/save_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct FormatEntry {
  GraphFormat format;
  std::string_view extensions;
  Recogniser* has_signature;  // null if the format has none
  GraphReader* read;
};

constexpr std::array<FormatEntry, 15> kFormats{{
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
    {GraphFormat::kEdgeList, ".edges", nullptr, read_edge_list},
}};

bool lists(std::string_view extensions, std::string_view extension) {
  return std::ranges::count(split_row(extensions, ' '), extension) > 0;
}

// With names for ids, much else would pass for an edge list and give a wrong graph.
void refuse_foreign_content(const TextFile& file) {
  const std::string_view line = file.lines().next_data().value_or("");
  const std::string word = lower_case(Fields(line).next());
  const bool dot = (word == "digraph" || word == "strict" || word == "graph") &&
                   line.find('{') != std::string_view::npos;
  const bool markup = line.starts_with("<?") || line.starts_with("<!") || word.starts_with("<html");
  if (dot || markup || line.starts_with('{') || line == "[" || line.starts_with("[{") ||
      line.starts_with("[[")) {
    file.fail(line,
              "this looks like {}, which cannot be read; save the graph as GraphML or an edge list",
              dot ? "Graphviz's DOT" : (markup ? "a web page or other XML" : "JSON"));
  }
}

Graph read_unmarked(const TextFile& file, const ReadOptions& options, Progress& progress) {
  refuse_foreign_content(file);
  if (!could_be_metis(file)) return read_edge_list(file, options, progress);
  // METIS's counts and symmetry do not hold by chance.
  try {
    Graph graph = read_metis(file, options, progress);
    put_first({"read it as a METIS graph, which its content is"}, graph);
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

void refuse_foreign_extension(const std::filesystem::path& path) {
  const std::string extension = extension_of(unpacked_name(path));
  for (const auto& [extensions, advice] : {
           std::pair{".xlsx .xls .ods", "save the sheet as CSV"},
           {".dot .gv .json .gephi .cys .lgl .sif .adjlist",
            "save the graph as GraphML or an edge list"},
           {".vtk .vtu .stl .ply .inp .cgns .exo .med", "save the mesh as Gmsh's .msh, or as OBJ"},
           {".xyz .co", "they hold positions, so open the graph that they belong to"},
           {".mat .npz .rb .rua .rsa", "save the matrix as Matrix Market"},
       }) {
    if (lists(extensions, extension))
      throw Error("{}: {} files cannot be opened; {}", path.string(), extension, advice);
  }
}

Graph read_file(const TextFile& file, const ReadOptions& options, Progress& progress) {
  GraphFormat format = options.format;
  if (format == GraphFormat::kAuto) {
    const auto* marked = std::ranges::find_if(kFormats, [&](const FormatEntry& e) {
      return e.has_signature != nullptr && e.has_signature(file);
    });
    format = marked == kFormats.end() ? format_by_extension(file.extension()) : marked->format;
    if (format == GraphFormat::kAuto) return read_unmarked(file, options, progress);
    if (format == GraphFormat::kMetis && has_chaco_traits(file)) {
      Graph graph = read_chaco(file, options, progress);
      put_first({"read it as Chaco's format, for its numbered lines or fractional weights"}, graph);
      return graph;
    }
  }
  return std::ranges::find(kFormats, format, &FormatEntry::format)->read(file, options, progress);
}

}  // namespace wavecut
