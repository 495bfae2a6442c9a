#include "engine/graph_arrays.hpp"

#include <limits>

#include "core/graph/edge_values.hpp"
#include "core/graph/positions.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"
#include "kernels/arrays/build_graph.hpp"

namespace wavecut {
namespace {

constexpr double kFinite = std::numeric_limits<double>::max();

void check_range(const ArrayView& values, double low, double high, std::string_view wanted) {
  if (const auto wrong = first_outside(values, low, high))
    throw Error("{}[{}] is {}, and must be {}", values.name, wrong->index, wrong->value, wanted);
}

void check_offsets(const ArrayView& offsets, const ArrayView& heads) {
  if (offsets.size == 0) throw Error("{} is empty, and must start with 0", offsets.name);
  check_integers(offsets, 0, static_cast<std::int64_t>(heads.size));
  ArrayView first = offsets;
  first.size = 1;
  check_range(first, 0, 0, "0");
  if (const auto fall = first_fall(offsets))
    throw Error("{}[{}] falls to {}, but offsets must never fall", offsets.name, fall->index,
                fall->value);
  if (const double last = largest_of(offsets); last != static_cast<double>(heads.size))
    throw Error("{} ends at {}, but {} has {}", offsets.name, last, heads.name,
                counted(heads.size, "entry", "entries"));
}

std::int64_t count_vertices(const GraphArrays& arrays) {
  if (arrays.by_rows) {
    check_offsets(arrays.starts, arrays.heads);
    return static_cast<std::int64_t>(arrays.starts.size) - 1;
  }
  check_length(arrays.heads, arrays.starts.size, fmt::format("of {}", arrays.starts.name));
  if (arrays.vertices && *arrays.vertices < 0)
    throw Error("the number of vertices cannot be {}", *arrays.vertices);
  if (arrays.vertices || arrays.heads.size == 0) return arrays.vertices.value_or(0);
  for (const ArrayView& ends : {arrays.starts, arrays.heads})
    check_integers(ends, 0, kMaxVertices - 1);
  return 1 +
         static_cast<std::int64_t>(std::max(largest_of(arrays.starts), largest_of(arrays.heads)));
}

std::pair<VertexId, DeviceArray<Edge>> checked_arcs(const GraphArrays& arrays) {
  for (const ArrayView& other : {arrays.heads, arrays.edge_weights.value_or(arrays.heads)}) {
    if (other.size > 0 && other.holder != arrays.starts.holder)
      throw Error("{} and {} must be in the same memory, but are with {} and {}",
                  arrays.starts.name, other.name, arrays.starts.device().name(),
                  other.device().name());
  }
  const std::int64_t n = count_vertices(arrays);
  if (const auto problem = size_problem(n, arrays.heads.size)) throw Error("{}", *problem);
  if (!arrays.by_rows) check_integers(arrays.starts, 0, n - 1);
  check_integers(arrays.heads, 0, n - 1);
  if (arrays.edge_weights) {
    check_length(*arrays.edge_weights, arrays.heads.size, fmt::format("of {}", arrays.heads.name));
    check_range(*arrays.edge_weights, -kFinite, kFinite, "a finite number");
  }
  return {static_cast<VertexId>(n),
          (arrays.by_rows ? arcs_of_rows : arcs_of_ends)(arrays.starts, arrays.heads)};
}

template <class T>
std::vector<std::vector<T>> in_batches(const DeviceArray<T>& values) {
  constexpr std::size_t kBatch = 1 << 16;
  std::vector<std::vector<T>> batches(ceil_div(values.size(), kBatch));
  values.device().synchronize();
  run_ranges(values.size(), kBatch, [&](std::size_t begin, std::size_t end) {
    std::vector<T>& batch = batches[begin / kBatch];
    batch.resize(end - begin);
    values.device().download(batch.data(), values.data() + begin, batch.size() * sizeof(T));
  });
  return batches;
}

std::vector<std::vector<double>> columns_of(const ArrayView& table, VertexId rows,
                                            std::size_t width) {
  check_length(table, rows * width,
               width == 1 ? "vertex" : fmt::format("of {} columns of each vertex", width));
  const std::vector<double> values = to_doubles(table).download();
  std::vector columns(width, std::vector<double>(rows));
  for (std::size_t i = 0; i < values.size(); ++i) columns[i % width][i / width] = values[i];
  return columns;
}

void take_vertex_weights(const ArrayView& weights, std::uint32_t constraints, Graph& graph) {
  check_range(weights, 0, kFinite, "a number from 0 up");
  const auto columns = columns_of(weights, graph.vertex_count(), constraints);
  graph.constraints = constraints;
  for (std::uint32_t c = 0; c < constraints; ++c)
    set_vertex_weights(graph, c, columns[c], weights.name);
}

void take_positions(const ArrayView& given, std::uint32_t dimensions, Graph& graph) {
  check_range(given, -kFarthest, kFarthest, fmt::format("within {:g} of 0", kFarthest));
  const auto axes = columns_of(given, graph.vertex_count(), dimensions);
  std::vector<Position> positions(graph.vertex_count());
  for (std::size_t v = 0; v < positions.size(); ++v)
    positions[v] = {axes[0][v], axes[1][v], dimensions == 3 ? axes[2][v] : 0};
  set_positions(graph, std::move(positions), false);
}

}  // namespace

void check_length(const ArrayView& values, std::size_t length, std::string_view each) {
  if (values.size != length)
    throw Error("{} has {}, and needs {}: one for each {}", values.name,
                counted(values.size, "entry", "entries"), grouped(length), each);
}

void check_integers(const ArrayView& values, std::int64_t low, std::int64_t high) {
  if (values.size == 0) return;
  if (!values.holds_integers())
    throw Error("{} holds floating-point numbers, and must hold integers", values.name);
  check_range(values, static_cast<double>(low), static_cast<double>(high),
              fmt::format("from {} to {}", low, high));
}

Graph import_graph(const GraphArrays& arrays, Progress& progress) {
  progress.begin("Checking the arrays");
  auto [n, arcs] = checked_arcs(arrays);
  EdgeBatches batches = in_batches(std::exchange(arcs, {}));
  progress.begin("Building the graph");
  Graph graph =
      make_graph({0, n}, std::move(batches), arrays.kind,
                 arrays.edge_weights ? in_batches(to_doubles(*arrays.edge_weights)) : EdgeValues());
  graph.name = "the graph";
  if (arrays.vertex_weights) take_vertex_weights(*arrays.vertex_weights, arrays.constraints, graph);
  if (arrays.positions) take_positions(*arrays.positions, arrays.dimensions, graph);
  return graph;
}

DeviceGraph import_on_device(const GraphArrays& arrays, Notes& notes) {
  const auto [n, arcs] = checked_arcs(arrays);
  return build_graph(arcs, n, arrays.kind, arrays.edge_weights.value_or(ArrayView()), notes);
}

}  // namespace wavecut
