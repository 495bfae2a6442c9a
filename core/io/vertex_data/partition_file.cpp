#include "core/io/vertex_data/partition_file.hpp"

#include "core/graph/value_column.hpp"

#include <fmt/ranges.h>

#include "core/io/files/save_file.hpp"
#include "core/io/meshes/foam/foam_list.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/tables/vertices/part_table.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/lookalikes.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::string_view kFoamName = "cellDecomposition";

std::string table_text(const Partition& partition, const VertexIds& ids, PartFormat format) {
  const bool named = format == PartFormat::kTable && !partition.labels.empty();
  std::string text = format == PartFormat::kScotch ? fmt::format("{}\n", ids.size())
                                                   : (named ? "id,label\n" : "id,part\n");
  // Scotch takes only numbers, so names give way to their places, unless they are numbers too.
  bool by_id = true;
  for (VertexId v = 0; format == PartFormat::kScotch && ids.named() && v < ids.size(); ++v)
    by_id = by_id && ids[v] == std::to_string(to_whole(ids[v]).value_or(0));
  for (VertexId v = 0; v < ids.size(); ++v) {
    const PartId part = partition.parts[v];
    text += fmt::format("{}{}{}\n", by_id ? to_csv_cell(ids[v]) : std::to_string(ids.number(v)),
                        format == PartFormat::kScotch ? '\t' : ',',
                        named ? to_csv_cell(partition.labels[part]) : std::to_string(part));
  }
  return text;
}

const Attribute& attribute_named(const Graph& graph, const std::string& name) {
  std::vector<std::string> names;
  for (const Attribute& attribute : graph.attributes) {
    if (!attribute.numbers.empty() || has_fractions(attribute)) continue;
    if (attribute.name == name) return attribute;
    names.push_back(excerpt(attribute.name));
  }
  // Pajek's names are long, and their first word may do.
  const auto starts = [&](const Attribute& attribute) {
    return attribute.numbers.empty() && attribute.name.starts_with(name + ' ');
  };
  if (std::ranges::count_if(graph.attributes, starts) == 1)
    return *std::ranges::find_if(graph.attributes, starts);
  throw Error("{} has no attribute {} that is a partition; it has {}", graph.name, excerpt(name),
              names.empty() ? "none" : fmt::to_string(fmt::join(names, ", ")));
}

}  // namespace

std::optional<PartFormat> part_format_of(const std::filesystem::path& path) {
  const std::string name = lower_case(path.filename().string());
  if (name.ends_with(".map")) return PartFormat::kScotch;
  if (name.ends_with(".csv")) return PartFormat::kTable;
  if (name.starts_with(lower_case(kFoamName))) return PartFormat::kOpenFoam;
  if (name == "celldist") return PartFormat::kCellDist;
  const std::string stem = name.substr(0, name.find_last_not_of(".0123456789") + 1);
  for (const char* ending : {".part", ".epart", ".npart", "tmppartition"}) {
    if (stem.ends_with(ending)) return PartFormat::kMetis;
  }
  return std::nullopt;
}

std::optional<std::uint64_t> part_count_in_name(const std::filesystem::path& path) {
  if (!path.has_extension() || !extension_of(path.stem()).ends_with("part")) return std::nullopt;
  return to_whole(extension_of(path).substr(1));
}

Partition read_partition(const std::filesystem::path& path, const VertexIds& ids, Notes& notes,
                         const Columns& columns) {
  const TextFile file(path);
  Partition partition = is_foam_list(file)
                            ? Partition{0, read_foam_parts(file, ids.size())}
                            : read_part_table(with_empty_cells_quoted(file), ids, columns, notes);
  const auto [lowest, highest] = std::ranges::minmax(partition.parts);
  partition.part_count = highest + 1;
  if (lowest == 1) {
    notes.push_back(
        {"no vertex is in part 0; if the file counts parts from 1, subtract 1 from each",
         Affects::kScores});
  }
  return partition;
}

std::vector<PartId> read_fixed_parts(const std::filesystem::path& path, const VertexIds& ids,
                                     std::optional<PartId> k, Notes& notes) {
  const TextFile file(path);
  return read_fixed_table(with_empty_cells_quoted(file), ids, k, notes);
}

Partition find_partition(const std::string& source, const Graph& graph, Notes& notes,
                         const Columns& columns) {
  std::error_code absent;
  Partition partition =
      !source.starts_with(kAttributePrefix) || std::filesystem::exists(source, absent)
          ? read_partition(source, graph.ids, notes, columns)
          : partition_by(attribute_named(graph, source.substr(kAttributePrefix.size())));
  warn_of_lookalikes(
      partition.labels.size(), [&](std::size_t part) { return partition.labels[part]; }, "parts",
      Affects::kScores, notes);
  return partition;
}

std::vector<std::string> write_partition(const std::filesystem::path& path,
                                         const Partition& partition, const Graph& graph,
                                         std::optional<PartFormat> format) {
  std::error_code absent;
  const std::filesystem::path expected = graph.foam ? graph.foam->decomposition_file : "";
  const bool is_expected =
      !expected.empty() &&
      std::filesystem::weakly_canonical(std::filesystem::absolute(path), absent) ==
          std::filesystem::weakly_canonical(expected, absent);
  const PartFormat chosen = format.value_or(
      is_expected ? PartFormat::kOpenFoam : part_format_of(path).value_or(PartFormat::kMetis));
  if (const bool for_foam = chosen == PartFormat::kOpenFoam || chosen == PartFormat::kCellDist;
      for_foam && graph.foam) {
    if (chosen == PartFormat::kCellDist && !graph.of_cells)
      throw Error("{}: cellDist needs the parts of cells; leave out --nodal", path.string());
    if (!graph.foam->fits_undivided)
      throw Error(
          "{}: OpenFOAM would apply this file to the undivided mesh, whose cells differ from those "
          "of the processor folders; run reconstructParMesh or decomposePar first",
          path.string());
  }
  if (chosen == PartFormat::kMetis) {
    save_file(path, fmt::format("{}\n", fmt::join(partition.parts, "\n")));
  } else if (chosen == PartFormat::kOpenFoam) {
    save_file(path, foam_list_text(kFoamName, partition.parts));
  } else if (chosen == PartFormat::kCellDist) {
    save_file(path, cell_dist_text(partition.parts, graph.foam));
  } else {
    save_file(path, table_text(partition, graph.ids, chosen));
  }
  std::vector<std::string> lost;
  if (chosen == PartFormat::kOpenFoam && graph.foam && !graph.of_cells)
    lost.emplace_back(
        "decomposePar needs the parts of cells, and these are of nodes; leave out --nodal");
  if (chosen == PartFormat::kOpenFoam && !expected.empty() && !is_expected)
    lost.push_back("decomposePar will look for this file at " + expected.string());
  if (chosen != PartFormat::kTable && !partition.labels.empty())
    lost.emplace_back(
        "only a .csv part file holds the parts' labels, so their numbers were written");
  if (std::ranges::max(partition.parts) + 1 < partition.part_count)
    lost.push_back(fmt::format("a part file cannot hold empty parts at the end; read it with -k {}",
                               partition.part_count));
  return lost;
}

}  // namespace wavecut
