// The view of the graph as its adjacency matrix.
#include <numeric>

#include "core/graph/rcm.hpp"
#include "engine/engine.hpp"
#include "engine/partitioners/helper_call.hpp"
#include "engine/views/view.hpp"
#include "kernels/draw/arrangements.hpp"

namespace wavecut {
namespace {

ViewInputs matrix_inputs(const ViewSettings& settings) {
  return {.search = settings.order == MatrixOrder::kBfs,
          .parts = settings.order == MatrixOrder::kPartition};
}

Arrangement arrange_matrix(const ViewRequest& request) {
  const MatrixOrder order = request.settings.order;
  auto rows = std::make_shared<Permutation>(
      order_for(request.engine.graph(), order, request.subject, request.progress));
  std::vector<VertexId> ends;
  if (order == MatrixOrder::kBfs) ends = request.subject.level_sizes();
  if (order == MatrixOrder::kPartition) ends = request.subject.part_sizes();
  std::inclusive_scan(ends.begin(), ends.end(), ends.begin());
  const Geometry& layout = *request.layout;
  return {std::make_shared<Geometry>(as_matrix(layout, {layout.device(), inverse(*rows)}, ends)),
          rows};
}

}  // namespace

extern const ViewKind kMatrixView{views::kMatrix, "Matrix",       "",
                                  matrix_inputs,  arrange_matrix, "order"};

Permutation order_for(const Graph& graph, MatrixOrder order, const ViewSubject& subject,
                      Progress& progress) {
  progress.begin("Ordering the matrix");
  switch (order) {
    case MatrixOrder::kDegree:
      return order_by_degree(graph.edges);
    case MatrixOrder::kRcm:
      return reverse_cuthill_mckee(graph.edges);
    case MatrixOrder::kBfs:
      return tree_order(*subject.search->tree, subject.search->run.levels.size());
    case MatrixOrder::kPartition:
      return order_by(subject.scored->outcome.partition.parts);
    case MatrixOrder::kMinimumDegree:
      return order_by_minimum_degree(graph.edges);
    case MatrixOrder::kDissection:
      return nested_dissection(graph.edges, progress);
    default:
      return order_by(std::vector<std::uint32_t>(graph.vertex_count()));
  }
}

}  // namespace wavecut
