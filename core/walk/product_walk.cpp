// The sparse matrix–vector product, entry by entry.
#include <fmt/format.h>

#include <array>

#include "core/walk/walk.hpp"

namespace wavecut {

Walk walk_product(const Graph& graph) {
  static constexpr std::array<std::string_view, 6> kCode{
      "for each row u:",
      "  sum = 0",
      "  for e from row[u] to row[u+1]:",
      "    v = column[e]",
      "    sum += value[e] × x[v]",
      "  y[u] = sum",
  };
  constexpr std::size_t kX = 0;
  constexpr std::size_t kY = 1;
  const auto x = [](VertexId v) { return std::int64_t{v % 3 + 1}; };
  const Csr& rows = graph.forward();
  Walk walk{rows.vertex_count(),
            {{"x", "The vector that is multiplied."}, {"y", "The product, A x."}}};
  WalkStep& start = walk.add({kCode, 0, "Each row of the matrix gives one number of y = A x."});
  for (VertexId v = 0; v < rows.vertex_count(); ++v) start.writes.push_back({kX, v, x(v)});

  for (VertexId u = 0; u < rows.vertex_count(); ++u) {
    const std::string name = name_of(graph, u);
    walk.add({kCode, 2,
              fmt::format("The row of {} starts at position {} and ends before {}.", name,
                          rows.offsets[u], rows.offsets[u + 1]),
              u})
        .visits = {{u, {VisitState::kAtWork}}};
    std::int64_t sum = 0;
    for (const VertexId v : rows.neighbours(u)) {
      const Weight value = value_of(graph, {u, v});
      sum += value * x(v);
      walk.add({kCode,
                4,
                fmt::format("The column is {}, whose x is {}. Adding {} × {} to the sum makes {}.",
                            name_of(graph, v), x(v), value, x(v), sum),
                u,
                {{u, v}}});
    }
    WalkStep& end =
        walk.add({kCode, 5, fmt::format("The row is done: y of {} is {}.", name, sum), u});
    end.writes = {{kY, u, sum}};
    end.visits = {{u, {VisitState::kDone}}};
  }
  return walk;
}

}  // namespace wavecut
