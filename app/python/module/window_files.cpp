#include "app/python/module/window_files.hpp"

#include <fmt/ranges.h>

#include "core/graph/positions.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/write_graph.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

// The matrix holds neither vertex weights nor positions.
ReadOptions write_matrix(const Graph& graph, const fs::path& path, WindowInput& input) {
  write_matrix_market(path, graph, 0);
  ReadOptions options{.zero_based = true, .weights = !graph.edge_weights.empty()};
  for (std::size_t c = 0; c < graph.constraints && !graph.vertex_weights.empty(); ++c) {
    std::vector<double> weights(graph.vertex_count());
    for (std::size_t v = 0; v < weights.size(); ++v)
      weights[v] = graph.vertex_weights[v * graph.constraints + c];
    const std::string name = fmt::format("vertex weight {}", c);
    input.fields.push_back(attribute_of_numbers(name, std::move(weights)));
    options.vertex_weights.push_back({"", name});
  }
  return options;
}

// It replaces any table of nodes that the graph was read with. Positions would cost a mesh its
// cells.
void write_nodes(const Graph& graph, WindowInput input, const fs::path& path,
                 ReadOptions& options) {
  Graph table;
  table.ids = graph.ids;
  table.labels = input.labels.empty() ? graph.labels : input.labels;
  table.labels.resize(graph.vertex_count());
  if (!graph.faces) table.coordinates = graph.coordinates;
  if (!options.coordinates.empty()) table.attributes = graph.attributes;
  std::ranges::move(input.fields, std::back_inserter(table.attributes));
  write_vertex_table(path, table);
  options.coordinates = path;
  Columns& columns = options.columns;
  const bool placed = !table.coordinates.empty();
  columns[Role::kId] = "id";
  columns[Role::kLabel] = "label";
  columns[Role::kX] = placed ? "x" : kAbsentColumn;
  columns[Role::kY] = placed ? "y" : kAbsentColumn;
  columns[Role::kZ] = placed ? "z" : "";
  columns[Role::kLon] = columns[Role::kLat] = "";
}

std::vector<std::string> arguments_for(const ReadOptions& options) {
  std::vector<std::string> words;
  const auto add = [&](const char* flag, std::string_view value) {
    if (!value.empty()) words.push_back(fmt::format("{}={}", flag, value));
  };
  for (const ReadFlag& flag : kReadFlags) {
    if (options.*flag.member) words.emplace_back(flag.name);
  }
  add("--format", options.format);
  add("--coords", options.coordinates);
  add("--columns", options.columns.text());
  add("--case-time", options.time);
  add("--mesh-region", options.region);
  for (const WeightSource& weights : options.vertex_weights)
    add("--vertex-weights", weights.text());
  return words;
}

void write_lines(const fs::path& path, const std::vector<std::uint32_t>& values) {
  const std::vector<std::int32_t> with_signs(values.begin(), values.end());
  save_file(path, fmt::format("{}\n", fmt::join(with_signs, "\n")));
}

}  // namespace

Attribute field_of(const LibraryGraph& graph, const std::string& name, const ArrayView& values,
                   const std::vector<std::string>& names) {
  if (!names.empty())
    return attribute_of_names(name, names,
                              graph.checked_values(values, 0, std::ssize(names) - 1).download());
  check_length(values, graph.vertex_count(), "vertex");
  std::vector<double> numbers = to_doubles(values).download();
  std::ranges::replace_if(numbers, [](double x) { return std::isinf(x); }, NAN);
  return attribute_of_numbers(name, std::move(numbers));
}

std::vector<std::string> write_for_window(const LibraryGraph& graph, const std::string& source,
                                          WindowInput input, const fs::path& folder) {
  const Graph& whole = graph.engine().graph();
  const std::int64_t last = graph.vertex_count() - 1;
  std::vector<std::string> words{source.empty() ? (folder / "graph.mtx").string() : source};
  if (input.parts) {
    write_lines(folder / "parts", graph.checked_values(*input.parts, 0, last).download());
    words.push_back("--partition=" + (folder / "parts").string());
  }
  if (input.levels) {
    const auto levels = graph.checked_values(*input.levels, -1, INT32_MAX).download();
    write_lines(folder / "levels", levels);
    for (VertexId v = 0; v < levels.size() && input.own_levels; ++v) {
      if (levels[v] == 0) words.push_back("--source=" + whole.ids[v]);
    }
    words.push_back("--result=" + (folder / "levels").string());
  }
  ReadOptions options = source.empty() ? write_matrix(whole, words[0], input) : graph.reading();
  if (!input.fields.empty() || !input.labels.empty() ||
      (source.empty() && !whole.coordinates.empty()))
    write_nodes(whole, std::move(input), folder / "nodes.csv", options);
  std::ranges::copy(arguments_for(options), std::back_inserter(words));
  return words;
}

}  // namespace wavecut
