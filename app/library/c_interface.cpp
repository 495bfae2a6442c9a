// The functions of wavecut.h. No exception leaves them.
#include <fmt/ranges.h>
#include <sys/uio.h>
#include <unistd.h>

#include "app/library/calls/caller.hpp"
#include "app/library/calls/library_graph.hpp"
#include "app/library/wavecut.h"
#include "core/partition/scores/numbers.hpp"

struct wavecut_graph : wavecut::LibraryGraph {};  // NOLINT(readability-identifier-naming)

namespace wavecut {
namespace {

thread_local std::string message;
thread_local std::vector<Score> last_scores;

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
    // NOLINTNEXTLINE(*-exception-at-new): `status_of` catches it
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

// The kernel's copy fails where ours would crash.
bool is_readable(void* memory) {
  char byte = 0;
  const iovec to{&byte, 1};
  const iovec from{memory, 1};
  return process_vm_readv(getpid(), &to, 1, &from, 1, 0) == 1 || errno != EFAULT;
}

ArrayView taken(const char* name, const wavecut_array& array) {
  using Type = ArrayView::Type;
  constexpr std::array kTypes{Type::kInt32, Type::kInt64, Type::kFloat32, Type::kFloat64};
  if (static_cast<unsigned>(array.type) >= kTypes.size() ||
      static_cast<unsigned>(array.memory) > WAVECUT_CUDA)
    throw Error("{} has a type or a memory that wavecut.h does not list", name);
  if (array.length < 0) throw Error("{} cannot have the length {}", name, array.length);
  if (array.data == nullptr && array.length > 0) throw Error("{} is null", name);
  if (array.memory == WAVECUT_HOST && array.length > 0 && !is_readable(array.data))
    throw Error("{} is not in host memory; one on a GPU must say WAVECUT_CUDA", name);
  return located(
      {name, nullptr, array.data, static_cast<std::size_t>(array.length), kTypes[array.type]},
      array.memory == WAVECUT_CUDA);
}

bool is_given(wavecut_array array) { return array.data != nullptr || array.length != 0; }

ArrayView for_each_vertex(const char* name, const wavecut_array& array, const LibraryGraph& graph) {
  const ArrayView room = taken(name, array);
  check_length(room, graph.vertex_count(), "vertex");
  if (!room.holds_integers()) throw Error("{} must be an array of integers", name);
  return room;
}

LibraryGraph with_weights(GraphArrays arrays, wavecut_array edge_weights,
                          wavecut_array vertex_weights, const char* options, Progress& progress) {
  if (is_given(edge_weights)) arrays.edge_weights = taken("edge_weights", edge_weights);
  if (is_given(vertex_weights)) arrays.vertex_weights = taken("vertex_weights", vertex_weights);
  return {arrays, NamedOptions(options), {}, progress};
}

}  // namespace
}  // namespace wavecut

using namespace wavecut;

wavecut_graph* wavecut_from_csr(wavecut_array offsets, wavecut_array targets,
                                wavecut_array edge_weights, wavecut_array vertex_weights,
                                const char* options) {
  return graph_from([&](Progress& progress) {
    return with_weights({taken("offsets", offsets), taken("targets", targets)}, edge_weights,
                        vertex_weights, options, progress);
  });
}

wavecut_graph* wavecut_from_edges(int64_t vertices, wavecut_array tails, wavecut_array heads,
                                  wavecut_array edge_weights, wavecut_array vertex_weights,
                                  const char* options) {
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

int wavecut_partition(wavecut_graph* graph, int64_t k, const char* options, wavecut_array parts) {
  return status_of([&](Progress& progress) {
    last_scores.clear();
    const ArrayView room = for_each_vertex("parts", parts, existing(graph));
    const auto [scored, warnings] = graph->partition(k, NamedOptions(options), {}, progress);
    deliver(scored->on_device->of_vertex, room);
    last_scores = scores_of(scored->metrics);
    return warnings;
  });
}

int wavecut_evaluate(wavecut_graph* graph, int64_t k, const char* options, wavecut_array parts) {
  return status_of([&](Progress&) {
    last_scores.clear();
    const auto [scored, warnings] =
        existing(graph).evaluate(taken("parts", parts), k, NamedOptions(options));
    last_scores = scores_of(scored->metrics);
    return warnings;
  });
}

int wavecut_bfs(wavecut_graph* graph, int64_t source, const char* options, wavecut_array levels,
                wavecut_array parents) {
  return status_of([&](Progress& progress) {
    const ArrayView level_room = for_each_vertex("levels", levels, existing(graph));
    const ArrayView parent_room =
        is_given(parents) ? for_each_vertex("parents", parents, *graph) : ArrayView();
    const auto [search, warnings] = graph->search({source}, NamedOptions(options), progress);
    deliver(search.tree->levels, level_room);
    if (is_given(parents)) deliver(search.tree->parents, parent_room);
    return warnings;
  });
}

int wavecut_layout(wavecut_graph* graph, const char* options, wavecut_array points) {
  return status_of([&](Progress& progress) {
    const ArrayView room = taken("points", points);
    if (room.type != ArrayView::Type::kFloat64) throw Error("points must be an array of doubles");
    const std::size_t n = existing(graph).vertex_count();
    if (room.size != 3 * n) check_length(room, 2 * n, "x and y, or else for each x, y and z");
    const auto [made, warnings] = graph->layout(NamedOptions(options), room.size / n, progress);
    deliver(made, room);
    return warnings;
  });
}

int wavecut_order(wavecut_graph* graph, const char* options, wavecut_array vertices) {
  return status_of([&](Progress& progress) {
    const ArrayView room = for_each_vertex("vertices", vertices, existing(graph));
    const auto [order, warnings] = graph->order(NamedOptions(options), progress);
    deliver(DeviceArray<VertexId>(room.device(), order), room);
    return warnings;
  });
}

double wavecut_score(const char* key) {
  const auto found =
      std::ranges::find(last_scores, std::string_view(key == nullptr ? "" : key), &Score::key);
  return found == last_scores.end() ? NAN : found->value;
}

const char* wavecut_message(void) { return message.c_str(); }  // NOLINT(*-redundant-void-arg)
