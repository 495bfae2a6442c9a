#include "core/io/meshes/foam_list.hpp"

#include <fmt/ranges.h>

#include "core/io/meshes/foam_file.hpp"
#include "core/io/vertex_data/partition_checks.hpp"

namespace wavecut {

bool is_foam_list(const TextFile& file) {
  if (has_foam_header(file)) return true;
  if (file.text().substr(0, 4096).find_first_of("({") == std::string_view::npos) return false;
  Scanner words = FoamFile(file, {"labelList"}).words();
  return to_whole(words.next()) && (words.comes('(') || words.comes('{'));
}

std::vector<PartId> read_foam_list(const TextFile& file, VertexId cells) {
  FoamFile foam(file, {"labelList"});
  Scanner ahead = foam.words();
  const std::string_view count = ahead.next();
  check_count(file, count, file.whole(count, "the number of cells"), cells);
  std::vector<PartId> labels;
  foam.each("label", cells, [&] {
    const std::int64_t label = foam.label();
    if (label < 0) file.fail(foam.words().last(), "expected a part number, found {}", label);
    labels.push_back(check_part(file, foam.words().last(), label, cells));
  });
  return labels;
}

std::string foam_list_text(std::string_view object, std::span<const PartId> labels) {
  return fmt::format(
      "{}\n{{\n    version     2.0;\n    format      ascii;\n    class       labelList;\n"
      "    location    \"constant\";\n    object      {};\n}}\n\n{}\n(\n{}\n)\n",
      kFoamMark, object, labels.size(), fmt::join(labels, "\n"));
}

}  // namespace wavecut
