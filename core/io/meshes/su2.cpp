// SU2's mesh: sections "NAME= count" in any order. Nodes count from 0, and elements have VTK's
// types.
#include "core/io/graphs/common.hpp"
#include "core/io/meshes/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct Section {
  Lines rows;
  std::uint64_t count;
};

// Such as NDIME, in lower case; empty for a row of numbers.
std::string keyword_of(std::string_view line) {
  const std::size_t equals = line.find('=');
  return equals == std::string_view::npos ? "" : lower_case(trimmed(line.substr(0, equals)));
}

std::pair<CellShape, std::size_t> read_shape(const TextFile& file, std::string_view token) {
  switch (file.whole(token, "an element's type")) {
    case 3:
      return {CellShape::kLine, 2};
    case 5:
      return {CellShape::kPolygon, 3};
    case 9:
      return {CellShape::kPolygon, 4};
    case 10:
      return {CellShape::kTetrahedron, 4};
    case 12:
      return {CellShape::kHexahedron, 8};
    case 13:
      return {CellShape::kPrism, 6};
    case 14:
      return {CellShape::kPyramid, 5};
    default:
      file.fail_expecting(token, "an element's type: 3, 5, 9, 10, 12, 13 or 14");
  }
}

template <class Use>
void each_row(const TextFile& file, Section section, std::string_view thing, Progress& progress,
              Use use) {
  std::uint64_t found = 0;
  auto line = section.rows.next_data();
  for (; line && keyword_of(*line).empty(); line = section.rows.next_data(), ++found) {
    progress.advance(file.fraction_before(*line));
    use(Tokenizer(*line, separator_of(*line)));
  }
  file.check_count(line.value_or(file.last_line()), section.count, found, thing);
}

}  // namespace

bool is_su2(const TextFile& file) {
  const std::string keyword = keyword_of(file.lines().next_data().value_or(""));
  return keyword == "ndime" || keyword == "nzone";
}

Graph read_su2(const TextFile& file, const ReadOptions& options, Progress& progress) {
  std::map<std::string, Section> sections;
  for (Lines lines = file.lines(); const auto line = lines.next_data();) {
    const std::string keyword = keyword_of(*line);
    if (keyword != "ndime" && keyword != "nelem" && keyword != "npoin") continue;
    const std::uint64_t count =
        file.whole(Tokenizer(line->substr(line->find('=') + 1)).next(), "a count");
    if (keyword == "ndime" && count != 2 && count != 3)
      file.fail(*line, "NDIME is {}, not 2 or 3", count);
    if (!sections.emplace(keyword, Section{lines, count}).second)
      file.fail(*line, "the file has several zones; save the one that you mean on its own");
  }
  if (sections.size() < 3)
    file.fail(file.last_line(), "the file lacks one of NDIME=, NELEM= and NPOIN=");

  Mesh mesh;
  const bool solid = sections.at("ndime").count == 3;
  each_row(file, sections.at("npoin"), "point", progress, [&](Tokenizer tokens) {
    mesh.points.push_back({file.coordinate(tokens.next()), file.coordinate(tokens.next()),
                           solid ? file.coordinate(tokens.next()) : 0});
  });
  mesh.node_ids = {0, check_size(file, file.last_line(), mesh.points.size(), 0)};
  std::vector<VertexId> corners;
  each_row(file, sections.at("nelem"), "element", progress, [&](Tokenizer tokens) {
    const auto [shape, count] = read_shape(file, tokens.next());
    corners.resize(count);
    for (VertexId& node : corners)
      node = read_declared_id(file, tokens.next(), 0, mesh.points.size());
    mesh.add_cell(shape, corners);
  });
  return graph_of_mesh(file, mesh, options, progress);
}

}  // namespace wavecut
