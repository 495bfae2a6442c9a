// Graphs whose edges are drawn independently: Graph500's Kronecker graph, and uniform ends.
#include <cmath>
#include <numeric>

#include "core/generators/families.hpp"
#include "core/random.hpp"
#include "core/tasks.hpp"

namespace wavecut {
namespace {

template <class Draw>
GeneratedEdges draw_edges(VertexId n, const GeneratorSettings& settings, Portion portion,
                          Progress& progress, Draw draw) {
  constexpr EdgeId kBatch = 1 << 16;
  const EdgeId count = EdgeId{n} * settings.degree / 2;
  const EdgeId first = ceil_div(count, kBatch) * portion.index / portion.count;
  EdgeBatches batches(ceil_div(count, kBatch) * (portion.index + 1) / portion.count - first);
  run_tasks(batches.size(), [&](std::size_t i) {
    progress.advance(static_cast<double>(i) / static_cast<double>(batches.size()));
    Random random(settings.seed, first + i + 1);
    batches[i].resize(std::min(kBatch, count - (first + i) * kBatch));
    for (Edge& edge : batches[i]) edge = draw(random);
  });
  return {n, std::move(batches)};
}

Graph graph_of_drawn(GeneratedEdges edges, Progress& progress) {
  progress.begin("Building the graph");
  return make_graph({1, edges.vertices}, std::move(edges.batches), EdgeKind::kUndirected);
}

}  // namespace

GeneratedEdges kronecker_edges(const GeneratorSettings& settings, Portion portion,
                               Progress& progress) {
  const auto scale = static_cast<int>(std::lround(std::log2(settings.vertices)));
  const VertexId n = VertexId{1} << scale;

  // Without the shuffle, an id would give away its degree.
  std::vector<VertexId> shuffled(n);
  std::iota(shuffled.begin(), shuffled.end(), 0);
  Random shuffler(settings.seed);
  for (VertexId v = n - 1; v > 0; --v) std::swap(shuffled[v], shuffled[shuffler.below(v + 1)]);

  return draw_edges(n, settings, portion, progress, [&](Random& random) {
    VertexId row = 0;
    VertexId column = 0;
    for (int bit = 0; bit < scale; ++bit) {
      const std::uint32_t percent = random.below(100);  // quadrants of 57, 19, 19 and 5%
      const auto past = [percent](std::uint32_t bound) { return percent >= bound ? 1U : 0U; };
      row = 2 * row + past(76);
      column = 2 * column + past(57) - past(76) + past(95);
    }
    return Edge{shuffled[row], shuffled[column]};
  });
}

GeneratedEdges uniform_edges(const GeneratorSettings& settings, Portion portion,
                             Progress& progress) {
  const VertexId n = settings.vertices;
  return draw_edges(n, settings, portion, progress,
                    [n](Random& random) { return Edge{random.below(n), random.below(n)}; });
}

Graph make_kronecker(const GeneratorSettings& settings, Progress& progress) {
  return graph_of_drawn(kronecker_edges(settings, {}, progress), progress);
}

Graph make_uniform(const GeneratorSettings& settings, Progress& progress) {
  return graph_of_drawn(uniform_edges(settings, {}, progress), progress);
}

}  // namespace wavecut
