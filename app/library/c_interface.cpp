// The functions of wavecut.h. No exception leaves them.
#include <fmt/ranges.h>

#include "app/library/calls/caller.hpp"
#include "app/library/calls/library_graph.hpp"
#include "app/library/wavecut.h"

struct wavecut_graph : wavecut::LibraryGraph {};  // NOLINT(readability-identifier-naming)

namespace wavecut {
namespace {

thread_local std::string message;

// `call(progress)` returns its warnings.
template <class Call>
int status_of(Call call) noexcept try {
  const KeepCallersState kept;
  Progress progress;
  message = fmt::to_string(fmt::join(call(progress), "\n"));
  return 0;
} catch (const std::exception& failure) {
  message = describe(failure);
  return 1;
}

template <class Make>
wavecut_graph* graph_from(Make make) noexcept {
  wavecut_graph* graph = nullptr;
  status_of([&](Progress& progress) {
    graph = new wavecut_graph{make(progress)};
    return graph->warnings({});
  });
  return graph;
}

template <class Handle>
Handle& existing(Handle* graph) {
  if (graph == nullptr) throw Error("the graph is null");
  return *graph;
}

CallerArray taken(const char* name, const wavecut_array& array) {
  using Type = CallerArray::Type;
  constexpr std::array kTypes{Type::kInt32, Type::kInt64, Type::kFloat32, Type::kFloat64};
  if (static_cast<unsigned>(array.type) >= kTypes.size() ||
      static_cast<unsigned>(array.memory) > WAVECUT_CUDA)
    throw Error("{} has a type or a memory that wavecut.h does not list", name);
  if (array.length < 0) throw Error("{} cannot have the length {}", name, array.length);
  if (array.data == nullptr && array.length > 0) throw Error("{} is null", name);
  return located(
      {name, nullptr, array.data, static_cast<std::size_t>(array.length), kTypes[array.type]},
      array.memory == WAVECUT_CUDA);
}

std::optional<CallerArray> taken(const char* name, const wavecut_array* array) {
  return array == nullptr ? std::nullopt : std::optional(taken(name, *array));
}

CallerArray for_each_vertex(const char* name, const wavecut_array& array,
                            const LibraryGraph& graph) {
  const CallerArray room = taken(name, array);
  check_length(room, graph.vertex_count(), "vertex");
  if (!room.holds_integers()) throw Error("{} must be an array of integers", name);
  return room;
}

LibraryGraph with_weights(GraphArrays arrays, const wavecut_array* edge_weights,
                          const wavecut_array* vertex_weights, const char* options,
                          Progress& progress) {
  arrays.edge_weights = taken("edge_weights", edge_weights);
  arrays.vertex_weights = taken("vertex_weights", vertex_weights);
  return {arrays, NamedOptions(options), {}, progress};
}

void fill(wavecut_scores* scores, const PartitionMetrics& metrics) {
  if (scores == nullptr) return;
  *scores = {static_cast<std::int64_t>(metrics.edge_cut()),
             static_cast<std::int64_t>(metrics.comm_volume()),
             static_cast<std::int64_t>(metrics.max_comm_volume()), metrics.neighbours().max,
             metrics.balance()};
}

}  // namespace
}  // namespace wavecut

using namespace wavecut;

wavecut_graph* wavecut_from_csr(wavecut_array offsets, wavecut_array targets,
                                const wavecut_array* edge_weights,
                                const wavecut_array* vertex_weights, const char* options) {
  return graph_from([&](Progress& progress) {
    return with_weights({taken("offsets", offsets), taken("targets", targets)}, edge_weights,
                        vertex_weights, options, progress);
  });
}

wavecut_graph* wavecut_from_edges(int64_t vertices, wavecut_array tails, wavecut_array heads,
                                  const wavecut_array* edge_weights,
                                  const wavecut_array* vertex_weights, const char* options) {
  return graph_from([&](Progress& progress) {
    return with_weights({taken("tails", tails), taken("heads", heads), false,
                         vertices == 0 ? std::nullopt : std::optional(vertices)},
                        edge_weights, vertex_weights, options, progress);
  });
}

wavecut_graph* wavecut_read(const char* path, const char* options) {
  return graph_from([&](Progress& progress) {
    if (path == nullptr) throw Error("the path is null");
    return LibraryGraph(path, NamedOptions(options), progress);
  });
}

void wavecut_free(wavecut_graph* graph) { delete graph; }

int64_t wavecut_vertex_count(const wavecut_graph* graph) {
  return graph == nullptr ? 0 : graph->vertex_count();
}

const char* wavecut_vertex_id(const wavecut_graph* graph, int64_t vertex) {
  thread_local std::string id;
  const int status = status_of([&](Progress&) {
    id = existing(graph).ids()[graph->checked_vertex(vertex)];
    return Warnings();
  });
  return status == 0 ? id.c_str() : nullptr;
}

int wavecut_partition(wavecut_graph* graph, int64_t k, const char* options, wavecut_array parts,
                      wavecut_scores* scores) {
  return status_of([&](Progress& progress) {
    const CallerArray room = for_each_vertex("parts", parts, existing(graph));
    const auto [scored, warnings] = graph->partition(k, NamedOptions(options), {}, progress);
    deliver(scored->on_device->of_vertex, room);
    fill(scores, scored->metrics);
    return warnings;
  });
}

int wavecut_evaluate(wavecut_graph* graph, int64_t k, const char* options, wavecut_array parts,
                     wavecut_scores* scores) {
  return status_of([&](Progress&) {
    const auto [scored, warnings] =
        existing(graph).evaluate(taken("parts", parts), k, NamedOptions(options));
    fill(scores, scored->metrics);
    return warnings;
  });
}

int wavecut_bfs(wavecut_graph* graph, int64_t source, const char* options, wavecut_array levels,
                const wavecut_array* parents) {
  return status_of([&](Progress& progress) {
    const CallerArray level_room = for_each_vertex("levels", levels, existing(graph));
    const CallerArray parent_room =
        parents == nullptr ? CallerArray() : for_each_vertex("parents", *parents, *graph);
    const auto [search, warnings] = graph->search({source}, NamedOptions(options), progress);
    deliver(search.tree->levels, level_room);
    if (parents != nullptr) deliver(search.tree->parents, parent_room);
    return warnings;
  });
}

int wavecut_layout(wavecut_graph* graph, const char* options, wavecut_array points) {
  return status_of([&](Progress& progress) {
    const CallerArray room = taken("points", points);
    if (room.type != CallerArray::Type::kFloat64) throw Error("points must be an array of doubles");
    const std::size_t n = existing(graph).vertex_count();
    if (room.size != 3 * n) check_length(room, 2 * n, "x and y, or else for each x, y and z");
    const auto [made, warnings] = graph->layout(NamedOptions(options), room.size / n, progress);
    deliver(made, room);
    return warnings;
  });
}

int wavecut_order(wavecut_graph* graph, const char* options, wavecut_array vertices) {
  return status_of([&](Progress& progress) {
    const CallerArray room = for_each_vertex("vertices", vertices, existing(graph));
    const auto [order, warnings] = graph->order(NamedOptions(options), progress);
    deliver(DeviceArray<VertexId>(room.device(), order), room);
    return warnings;
  });
}

const char* wavecut_message(void) { return message.c_str(); }  // NOLINT(*-redundant-void-arg)
