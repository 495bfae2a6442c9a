#include "core/io/vertex_data/vertex_weights.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include "core/graph/edge_values.hpp"
#include "core/io/files/unpack.hpp"
#include "core/io/meshes/foam/foam_list.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/tables/vertices/vertex_table.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

Attribute read_weight_column(const TextFile& file, const WeightSource& source,
                             const ReadOptions& options, Graph& graph) {
  Columns chosen;
  chosen[Role::kWeight] = source.field;
  const VertexTable table(file, file.lines(), graph.ids, chosen);
  std::size_t column = source.field.empty() ? column_starting(table.header, {"weight"})
                                            : table.chosen(chosen, Role::kWeight);
  const std::size_t id =
      table.width() == 1 ? kNoColumn
                         : table.find_id_column(graph.ids, {column}, Affects::kScores, graph.notes);
  if (column == kNoColumn && table.width() > (id == kNoColumn ? 1 : 2))
    file.fail(table.first_row,
              "there are {} columns; write {}:COLUMN to say which holds the weights", table.width(),
              source.file);
  if (column == kNoColumn) column = id == 0 ? 1 : 0;
  if (table.row_count() != graph.vertex_count())
    file.fail(file.last_line(), "{} for a graph of {}", counted(table.row_count(), "weight"),
              counted(graph.vertex_count(), "vertex", "vertices"));
  if (id == kNoColumn && table.width() > 1)
    graph.notes.push_back(
        {fmt::format(
             "no column of {} holds the graph's ids, so its rows were taken in the vertices' order",
             file.path().filename().string()),
         Affects::kScores});
  const std::vector<VertexId> vertices =
      id == kNoColumn ? std::vector<VertexId>()
                      : match_rows(file, table.columns[id], graph.ids,
                                   {"a weight", Affects::kScores, false}, graph.notes);
  Decimals decimals(file, options);
  std::vector<double> values(graph.vertex_count());
  for (VertexId row = 0; row < values.size(); ++row) {
    const std::string_view cell = table.columns[column][row];
    const double value = values[vertices.empty() ? row : vertices[row]] =
        decimals.read(cell, "a weight");
    if (value < 0) file.fail(cell, "a weight cannot be negative");
  }
  decimals.finish(graph.notes, Affects::kScores);
  return attribute_of_numbers(column < table.header.size()
                                  ? utf8::replace_invalid(from_csv_cell(table.header[column]))
                                  : "weight",
                              std::move(values));
}

std::vector<double> values_of_file(const WeightSource& source, const ReadOptions& options,
                                   Graph& graph) {
  const TextFile file(source.file);
  Attribute attribute =
      is_foam_list(file)
          ? attribute_of_numbers(unpacked_name(source.file).string(),
                                 read_cell_values(FoamFile(file), graph.vertex_count()))
          : read_weight_column(with_empty_cells_quoted(file), source, options, graph);
  std::vector<double> values = attribute.as_numbers();
  if (find_attribute(graph.attributes, attribute.name) == nullptr)
    graph.attributes.push_back(std::move(attribute));
  return values;
}

std::vector<double> values_of_field(const WeightSource& source, const Graph& graph) {
  const Attribute* attribute = find_attribute(graph.attributes, source.name());
  if (attribute != nullptr && attribute->is_numeric() && source.field != "degree")
    return attribute->as_numbers();
  if (source.field != "degree" && source.field != "1") {
    std::vector<std::string> names{"1", "degree"};
    for (const Attribute& other : graph.attributes) {
      if (other.is_numeric()) names.push_back(other.name);
    }
    throw Error("{} is neither a file nor a field of numbers; {} has {}{}", excerpt(source.field),
                graph.name, fmt::join(names, ", "),
                graph.foam ? ", and the scalar fields of its start time" : "");
  }
  std::vector<double> values(graph.vertex_count(), 1);
  for (VertexId v = 0; source.field == "degree" && v < values.size(); ++v)
    values[v] = graph.edges.degree(v);
  return values;
}

}  // namespace

void weigh_vertices(const ReadOptions& options, Graph& graph) {
  const std::size_t count = options.vertex_weights.size();
  if (count == 0) return;
  if (!graph.vertex_weights.empty())
    graph.notes.push_back({"replaced the file's own vertex weights"});
  graph.constraints = static_cast<std::uint32_t>(count);

  for (std::size_t c = 0; c < count; ++c) {
    const WeightSource& source = options.vertex_weights[c];
    const std::vector<double> values = source.file.empty() ? values_of_field(source, graph)
                                                           : values_of_file(source, options, graph);
    const auto unfit =
        std::ranges::find_if(values, [](double x) { return x < 0 || !std::isfinite(x); });
    if (unfit != values.end())
      throw Error("{}: {} {} has {}, and a weight must be a number from 0 up", source.text(),
                  graph.of_cells ? "cell" : "vertex",
                  graph.ids[static_cast<VertexId>(unfit - values.begin())],
                  std::isnan(*unfit) ? "no value" : fmt::format("the value {}", *unfit));

    graph.notes.push_back({fmt::format("took weight {}from {}",
                                       count > 1 ? fmt::format("{} ", c) : "", source.text())});
    set_vertex_weights(graph, static_cast<std::uint32_t>(c), values, source.text());
  }
}

}  // namespace wavecut
