// The serial search, with rows in the order in which the graph stores them.
#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "core/walk/search_step_recorder.hpp"

namespace wavecut {
namespace {

constexpr std::array<std::string_view, 7> kPushCode{
    "visit the source",
    "while the frontier is not empty:",
    "  for each u in the frontier:",
    "    for e from row[u] to row[u+1]:",
    "      v = column[e]",
    "      if not visited[v]:",
    "        visit v, and queue it",
};

constexpr std::array<std::string_view, 7> kPullCode{
    "visit the source",
    "while the frontier is not empty:",
    "  for each v not visited:",
    "    for each edge from u to v:",
    "      if u is in the frontier:",
    "        visit v, and queue it",
    "        skip v's other edges",
};

void tell_push(SearchStepRecorder& recorder, const Graph& graph, const Csr& rows) {
  for (const VertexId u : recorder.frontier()) {
    recorder.record(
        2,
        fmt::format("It is {}'s turn. Its row has {}, from position {}.", name_of(graph, u),
                    counted(rows.degree(u), "entry", "entries"), rows.offsets[u]),
        u);
    for (const VertexId v : rows.neighbours(u)) {
      const bool fresh = recorder.level_of(v) == kUnreached;
      recorder
          .record(fresh ? 6 : 5,
                  fresh ? fmt::format("{} is new. It gets level {}, and joins the queue.",
                                      name_of(graph, v), recorder.level() + 1)
                        : fmt::format("{} is visited already, so this edge adds nothing.",
                                      name_of(graph, v)),
                  u)
          .read = {{u, v}};
      if (fresh) recorder.settle(v, u);
    }
  }
}

void tell_pull(SearchStepRecorder& recorder, const Graph& graph, bool arcs) {
  const Csr& rows = arcs ? graph.in : graph.edges;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    if (recorder.level_of(v) != kUnreached) continue;
    const std::string name = name_of(graph, v);
    recorder.record(
        2,
        fmt::format(
            "{} is not visited yet, so it looks for a parent{}.", name,
            arcs ? " among the arcs that arrive: its column, which a second CSR stores as a row"
                 : ""),
        v);
    VertexId left = rows.degree(v);
    for (const VertexId u : rows.neighbours(v)) {
      --left;
      const bool hit = recorder.level_of(u) == recorder.level();
      recorder
          .record(hit ? 5 : 4,
                  hit ? fmt::format("{} is in the frontier. {} gets level {}{}.", name_of(graph, u),
                                    name, recorder.level() + 1,
                                    left > 0 ? ", and skips " + counted(left, "edge") : "")
                      : fmt::format("{} is not in the frontier.", name_of(graph, u)),
                  v)
          .read = {arcs ? Edge{u, v} : Edge{v, u}};
      if (!hit) continue;
      recorder.settle(v, u);
      break;
    }
  }
}

}  // namespace

Walk walk_bfs(const Graph& graph, bool ignore_direction, const Sources& sources,
              std::span<const Direction> schedule) {
  const auto code_of = [&](std::size_t level) -> std::span<const std::string_view> {
    return level < schedule.size() && schedule[level] == Direction::kPull ? kPullCode : kPushCode;
  };
  SearchStepRecorder recorder(graph, sources, schedule.front(), code_of(0));
  for (Level level = 0; recorder.next_level(schedule, code_of(level)); ++level) {
    if (schedule[level] == Direction::kPush) {
      tell_push(recorder, graph, graph.forward(ignore_direction));
    } else {
      tell_pull(recorder, graph, graph.directed() && !ignore_direction);
    }
  }
  return std::move(recorder.walk);
}

}  // namespace wavecut
