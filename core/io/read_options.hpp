// How to read a graph, where its file cannot say.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/io/columns.hpp"

namespace wavecut {

// The name of an entry of `formats.cpp`.
using GraphFormat = std::string_view;

// Those that other code has to know.
namespace formats {
inline constexpr GraphFormat kAuto = "auto";
inline constexpr GraphFormat kMetis = "metis";
inline constexpr GraphFormat kMatrixMarket = "mtx";
inline constexpr GraphFormat kEdgeList = "edges";
inline constexpr GraphFormat kOpenFoam = "openfoam";
inline constexpr GraphFormat kAdjacencyList = "adjlist";
inline constexpr GraphFormat kAdjacencyMatrix = "matrix";
inline constexpr GraphFormat kEdgeIndex = "edge-index";
}  // namespace formats

// The shapes that a table can give a graph in.
struct TableShape {
  GraphFormat format;
  const char* title;
  const char* help;
};

inline constexpr std::array<TableShape, 4> kTableShapes{{
    {formats::kEdgeList, "Edge list", "Each row is one edge."},
    {formats::kAdjacencyList, "Adjacency list", "Each row is a vertex and its neighbours."},
    {formats::kAdjacencyMatrix, "Adjacency matrix", "Each cell that is not 0 is an edge."},
    {formats::kEdgeIndex, "Two rows of ends", "Each column is one edge."},
}};

// A correction that makes some file another graph starts a new revision, and tests for it with
// `ReadOptions::since`. A scene that was saved before it can then still find its own graph.
enum class Revision : std::uint8_t {
  kFirst,
  kSecond,  // shapes and columns of tables, decimal marks, weights of 0, and gzip's checks
  kThird,   // periodic boundaries, several faces between two cells, ghost cells, and OpenFOAM's
            // times
  kLatest = kThird,
};

inline constexpr const char* kVertexWeightsHelp =
    "Where the vertices' weights come from, with commas between several: an attribute or a field "
    "of the OpenFOAM case by its name, 1, degree, a field's file, or TABLE:COLUMN";

// Where one weight of each vertex comes from.
struct WeightSource {
  std::string file{};   // an OpenFOAM field or a table; without one, the graph has the field
  std::string field{};  // or the table's column

  // "FILE", "FILE:COLUMN" or "FIELD", by which files there are, and back.
  static WeightSource parse(const std::string& text);
  [[nodiscard]] std::string text() const;
  // With commas between them.
  static std::vector<WeightSource> parse_list(const std::string& text);
  // Of the field, without any "attr:".
  [[nodiscard]] std::string name() const;
  friend bool operator==(const WeightSource&, const WeightSource&) = default;
};

struct ReadOptions {
  GraphFormat format = formats::kAuto;
  // `kReadFlags` describes these.
  bool zero_based = false;
  bool symmetrize = false;
  bool weights = false;
  bool nodal = false;
  bool decomposed = false;
  bool names = false;
  bool header = false;
  bool no_header = false;
  bool decimal_comma = false;
  bool decimal_point = false;
  std::string coordinates{};  // their file, instead of one beside the graph
  Columns columns{};
  std::string time{};  // of an OpenFOAM case: a folder's name or "latest", instead of controlDict's
  std::string region{};  // of that case, instead of the default one
  std::vector<WeightSource> vertex_weights{};
  std::vector<std::string> fields{};  // of an OpenFOAM case, to read as attributes if it has them
  bool column_nets = false;
  bool row_nets = false;
  bool prefer_decomposed = false;  // as `decomposed`, for input that need not be
  Revision revision = Revision::kLatest;

  [[nodiscard]] bool since(Revision first) const { return revision >= first; }
  // Without `part`, an `id` is meant for the table of nodes if there is one.
  [[nodiscard]] Columns columns_of_part_files() const {
    return coordinates.empty() || columns.has(Role::kPart) ? columns : Columns();
  }
  // Whoever names a column of weights wants them to count.
  void choose(const Columns& chosen) {
    columns = chosen;
    weights = weights || chosen.has(Role::kWeight);
  }

  friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

using ReadSwitch = bool ReadOptions::*;

struct ReadFlag {
  ReadSwitch member;
  const char* name;   // of the command line's option
  const char* title;  // of the window's control
  const char* help;
};

inline constexpr std::array<ReadFlag, 12> kReadFlags{{
    {&ReadOptions::zero_based, "--zero-based", "Count from 0",
     "The file counts from 0, where its format counts from 1"},
    {&ReadOptions::symmetrize, "--symmetrize", "Complete the edges",
     "Complete the one-way edges of a METIS, Chaco or Scotch file"},
    {&ReadOptions::weights, "--weights", "Use its values as weights",
     "Weigh edges by the file's values; METIS and Chaco weights always count"},
    {&ReadOptions::nodal, "--nodal", "Join nodes, not cells",
     "Take a mesh's nodes and edges, not its cells and the faces that they share"},
    {&ReadOptions::decomposed, "--decomposed", "Read the processor folders",
     "Take an OpenFOAM case's mesh from its processor folders, even if it has an undivided one"},
    {&ReadOptions::names, "--names", "Read ids as names",
     "An edge list's ids are text, even those that look like numbers"},
    {&ReadOptions::header, "--header", "Skip the first row",
     "An edge list's first row is a header"},
    {&ReadOptions::no_header, "--no-header", "Keep the first row",
     "An edge list's first row is an edge"},
    {&ReadOptions::decimal_comma, "--decimal-comma", "Read 1.200,5 as 1200.5",
     "In values and coordinates, a comma is the decimal mark and points group digits"},
    {&ReadOptions::decimal_point, "--decimal-point", "Read 1,200.5 as 1200.5",
     "In values and coordinates, a point is the decimal mark and commas group digits"},
    {&ReadOptions::column_nets, "--column-nets", "Take columns as nets",
     "Take the matrix as a hypergraph: its rows are the vertices, and each column is a net"},
    {&ReadOptions::row_nets, "--row-nets", "Take rows as nets",
     "The same with its columns as the vertices, and each row as a net"},
}};

// A change of options, which the window offers as a button.
struct Remedy {
  // NOLINTBEGIN(*-explicit-*): so that a reader can simply list them
  Remedy(ReadSwitch option);
  Remedy(GraphFormat shape);
  // NOLINTEND(*-explicit-*)
  Remedy(std::string label, const Columns& columns);
  static Remedy of_region(const std::string& name);

  std::string title;
  std::function<void(ReadOptions&)> apply;
};

// A file that each of `remedies` would let us read.
class Refusal : public Error {
 public:
  Refusal(const std::string& message, std::vector<Remedy> cures)
      : Error("{}", message), remedies(std::move(cures)) {}

  std::vector<Remedy> remedies;
};

}  // namespace wavecut
