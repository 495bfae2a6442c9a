// How to read a graph, where its file cannot say.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/error.hpp"

namespace wavecut {

// In the order of `kFormatNames`.
enum class GraphFormat : std::uint8_t {
  kAuto,
  kMetis,
  kMatrixMarket,
  kEdgeList,
  kDimacs,
  kScotch,
  kChaco,
  kGraphMl,
  kGexf,
  kGml,
  kPajek,
  kMetisMesh,
  kGmsh,
  kSu2,
  kOff,
  kObj,
  kOpenFoam,
};

inline constexpr std::array<std::string_view, 17> kFormatNames{
    "auto", "metis", "mtx",  "edges", "dimacs", "scotch", "chaco", "graphml", "gexf",
    "gml",  "pajek", "mesh", "gmsh",  "su2",    "off",    "obj",   "openfoam"};

struct ReadOptions {
  GraphFormat format = GraphFormat::kAuto;
  // `kReadFlags` describes these.
  bool zero_based = false;
  bool symmetrize = false;
  bool weights = false;
  bool nodal = false;
  bool names = false;
  bool header = false;
  bool no_header = false;
  std::string coordinates{};  // their file, instead of one beside the graph

  friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

using ReadSwitch = bool ReadOptions::*;

struct ReadFlag {
  ReadSwitch member;
  const char* name;   // of the command line's option
  const char* title;  // of the window's control
  const char* help;
};

inline constexpr std::array<ReadFlag, 7> kReadFlags{{
    {&ReadOptions::zero_based, "--zero-based", "Count from 0",
     "The file counts from 0, where its format counts from 1"},
    {&ReadOptions::symmetrize, "--symmetrize", "Complete the edges",
     "Complete the one-way edges of a METIS, Chaco or Scotch file"},
    {&ReadOptions::weights, "--weights", "Use its values as weights",
     "Weigh edges by the file's values; METIS and Chaco weights always count"},
    {&ReadOptions::nodal, "--nodal", "Join nodes, not cells",
     "Take a mesh's nodes and edges, not its cells and the faces that they share"},
    {&ReadOptions::names, "--names", "Read ids as names",
     "An edge list's ids are text, even those that look like numbers"},
    {&ReadOptions::header, "--header", "Skip the first row",
     "An edge list's first row is a header"},
    {&ReadOptions::no_header, "--no-header", "Keep the first row",
     "An edge list's first row is an edge"},
}};

// A file that `remedy` would let us read.
class Refusal : public Error {
 public:
  Refusal(const std::string& message, ReadSwitch cure) : Error("{}", message), remedy(cure) {}

  ReadSwitch remedy;
};

}  // namespace wavecut
