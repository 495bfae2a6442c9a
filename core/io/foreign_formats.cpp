#include "core/io/foreign_formats.hpp"

#include "core/io/files/save_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr const char* kAsGraph = "save the graph as GraphML or an edge list";
constexpr const char* kAsTable = "save the table of edges as CSV";
constexpr const char* kAsSheet = "save the sheet as CSV";
constexpr const char* kAsMesh = "save the mesh as Gmsh's .msh, VTU or OBJ";
constexpr const char* kAsMatrix = "save the matrix as Matrix Market";

constexpr const char* kUnpack = "unpack it first";

struct ForeignFormat {
  const char* name;
  const char* advice;
  std::string_view extensions{};
  std::string_view first_words{};  // in lower case, between bars
  std::string_view signature{};
};

constexpr std::array<ForeignFormat, 41> kForeignFormats{{
    {"a spreadsheet", kAsSheet, ".xlsx .xlsm .xls .ods .numbers", "", "\xD0\xCF\x11\xE0"},
    {"Graphviz's DOT", kAsGraph, ".dot .gv"},
    {"JSON", kAsGraph, ".json .jsonl .cyjs"},
    {"a project of Gephi or Cytoscape", kAsGraph, ".gephi .cys"},
    {"LGL", kAsGraph, ".lgl"},
    {"Cytoscape's SIF", kAsGraph, ".sif"},
    {"Trivial Graph Format", kAsGraph, ".tgf"},
    {"GUESS's GDF", kAsGraph, ".gdf", "nodedef>"},
    {"UCINET's DL", kAsGraph, ".dl", "dl n=|dl n =|dl nr"},
    {"NetDraw's VNA", kAsGraph, ".vna", "*node data|*tie data"},
    {"Tulip's TLP", kAsGraph, ".tlp", "(tlp"},
    {"LEDA's format", kAsGraph, ".gw .leda", "leda.graph"},
    {"graph6 or sparse6", kAsGraph, ".g6 .s6", ">>graph6<<|>>sparse6<<|>>digraph6<<"},
    {"Ligra's AdjacencyGraph", kAsGraph, "", "adjacencygraph|weightedadjacencygraph"},
    {"a Mermaid diagram", kAsGraph, ".mmd",
     "flowchart lr|flowchart td|flowchart tb|graph td|graph lr|graph tb"},
    {"RDF in Turtle", kAsTable, ".ttl", "@prefix "},
    {"TSPLIB's format", kAsGraph, ".tsp .atsp"},
    {"SteinLib's STP", kAsGraph, ".stp", "33d32945 stp"},
    {"a binary graph of GAP, Galois or graph-tool", kAsGraph, ".sg .wsg .gt"},

    {"VTK's format for surfaces or regular grids", "save it as an unstructured grid, a .vtu",
     ".vtp .vti .vts .vtr"},
    {"a list of VTK files", "open one of them, or merge them into one .vtu", ".pvtu .vtm .pvd"},
    {"PLY", kAsMesh, ".ply"},
    {"Abaqus's input", kAsMesh, ".inp", "*heading"},
    {"a Medit mesh", kAsMesh, "", "meshversionformatted"},
    {"a mesh of CGNS, Exodus or MED", kAsMesh, ".cgns .exo .med"},
    {"a mesh of Triangle or TetGen", kAsMesh, ".ele .poly"},
    {"a file of positions", "open the graph that they belong to", ".xyz .co"},
    {"MATLAB's format", kAsMatrix, ".mat", "", "MATLAB 5.0 MAT"},
    {"Harwell-Boeing's format", kAsMatrix, ".rb .rua .rsa .hb .psa .pua"},
    {"a NumPy array", "save the edges with numpy.savetxt, or a sparse matrix with scipy.io.mmwrite",
     ".npy .npz", "", "\x93NUMPY"},
    {"a Python pickle", kAsGraph, ".pkl .pickle .gpickle .pt"},
    {"R's data format", kAsGraph, ".rds .rdata"},
    {"Parquet", kAsTable, ".parquet", "", "PAR1\x15"},
    {"Arrow", kAsTable, ".feather .arrow"},
    {"HDF5", kAsTable, ".h5 .hdf5", "", "\x89HDF"},
    {"an SQLite database", kAsTable, ".sqlite .gpkg", "", "SQLite format 3"},
    {"a map", "save its streets as GraphML, as OSMnx does", ".osm .pbf .shp .geojson"},
    {"a PDF document", kAsGraph, "", "", "%PDF-"},

    {"a JPEG picture", "save it as PNG", ".jpg .jpeg"},
    {"a 7z archive", kUnpack, "", "", "7z\xBC\xAF"},
    {"a RAR archive", kUnpack, "", "", "Rar!\x1A"},
}};

std::string cause_for(const char* name, const char* advice) {
  return fmt::format("this is {}, which cannot be opened; {}", name, advice);
}

[[noreturn]] void refuse_as(const std::filesystem::path& path, const ForeignFormat& format) {
  throw Error("{}: {}", path.string(), cause_for(format.name, format.advice));
}

// Of those that no first word tells.
std::optional<ForeignFormat> by_first_lines(const TextFile& file) {
  Lines lines = file.lines();
  const std::string_view line = lines.next_data().value_or("");
  const std::string_view second = lines.next_data().value_or("");
  const std::string word = lower_case(Tokenizer(line).next().substr(0, line.find('{')));
  if ((word == "digraph" || word == "strict" || word == "graph") &&
      (line.find('{') != std::string_view::npos || second.starts_with('{')))
    return ForeignFormat{"Graphviz's DOT", kAsGraph};
  if (line.starts_with("<?") || line.starts_with("<!") || word.starts_with("<html"))
    return ForeignFormat{"a web page or other XML", kAsGraph};
  if (line.starts_with('{') || line == "[" || line.starts_with("[{") || line.starts_with("[["))
    return ForeignFormat{"JSON", kAsGraph};
  const auto head = split_row(line, ' ');
  const auto neighbour = split_row(second, ' ');
  if (head.size() == 2 && to_whole(head[1]) > 0U && neighbour.size() > 1 &&
      neighbour[1].starts_with('{'))
    return ForeignFormat{"NetworkX's multiline adjacency list", kAsGraph};
  if (line == "ply" && second.starts_with("format ")) return ForeignFormat{"PLY", kAsMesh};

  return std::nullopt;
}

}  // namespace

void refuse_foreign_extension(const std::filesystem::path& path) {
  const std::string extension = extension_of(unpacked_name(path));
  for (const ForeignFormat& format : kForeignFormats) {
    if (lists_word(format.extensions, extension)) refuse_as(path, format);
  }
}

void refuse_foreign_bytes(const FileBytes& file) {
  for (const ForeignFormat& format : kForeignFormats) {
    if (!format.signature.empty() && file.bytes.starts_with(format.signature))
      refuse_as(file.path, format);
  }
}

void refuse_foreign_archive(const std::filesystem::path& path,
                            const std::vector<FileBytes>& files) {
  if (std::ranges::any_of(files, [](const FileBytes& file) {
        return file.name == "workbook.xml" ||
               file.bytes.starts_with("application/vnd.oasis.opendocument.spreadsheet");
      }))
    refuse_as(path, kForeignFormats.front());
}

void refuse_foreign_text(const TextFile& file) {
  const std::string_view first = file.lines().next().value_or("");
  const std::string_view data = file.lines().next_data().value_or(first);
  for (const std::string_view line : {first, data}) {
    const std::string start = lower_case(line.substr(0, 40));
    for (const ForeignFormat& format : kForeignFormats) {
      if (std::ranges::any_of(split_row(format.first_words, '|'),
                              [&](std::string_view words) { return start.starts_with(words); }))
        file.fail(line, "{}", cause_for(format.name, format.advice));
    }
  }
  if (const auto format = by_first_lines(file))
    file.fail(data, "{}", cause_for(format->name, format->advice));
}

}  // namespace wavecut
