#include "core/graph/checksum.hpp"

#include <fmt/format.h>

#include "core/graph/nets.hpp"
#include "core/random.hpp"

namespace wavecut {

std::string checksum_of(const Graph& graph) {
  const auto hash = [](std::uint64_t a, std::uint64_t b) { return Random(a, b).next(); };
  std::uint64_t sum = 0;
#pragma omp parallel for schedule(dynamic, 4096) reduction(+ : sum)
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    std::uint64_t row = hash(u, weight_at(graph.vertex_sizes, u));
    for (const unsigned char letter : graph.ids[u]) row = hash(row, letter);
    for (std::size_t c = 0; c < graph.constraints; ++c)
      row = hash(row, weight_at(graph.vertex_weights, std::size_t{u} * graph.constraints + c));
    // A sum, so that the order within a row does not count.
    sum += row;
    for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e)
      sum += hash(row, std::uint64_t{graph.edge_weight(e)} << 32 | graph.edges.targets[e]);
    if (!graph.directed()) continue;
    for (const VertexId v : graph.out.neighbours(u)) sum += hash(~row, v);
  }
  for (VertexId net = 0; graph.nets && net < graph.nets->count(); ++net) {
    const std::uint64_t own = hash(~std::uint64_t{net}, weight_at(graph.nets->weights, net));
    for (const VertexId v : graph.nets->pins.neighbours(net)) sum += hash(own, v);
  }
  return fmt::format("{:016x}", sum);
}

}  // namespace wavecut
