#include "app/model/arrangement.hpp"

#include <numeric>

#include "core/graph/rcm.hpp"
#include "kernels/draw/arrangements.hpp"
#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

std::vector<VertexId> level_sizes(const Search& search) {
  std::vector<VertexId> sizes(search.run.levels.size());
  std::ranges::transform(search.run.levels, sizes.begin(), &LevelRecord::frontier);
  return sizes;
}

std::vector<VertexId> part_sizes(const ScoredPartition& scored) {
  std::vector<VertexId> sizes(scored.metrics.part_count());
  for (const PartId part : scored.outcome.partition.parts) ++sizes[part];
  return sizes;
}

Arrangement arrange_matrix(const Graph& graph, const Geometry& layout, MatrixOrder order,
                           const ViewSubject& subject, Progress& progress) {
  auto rows = std::make_shared<Permutation>(order_for(graph, order, subject, progress));
  std::vector<VertexId> ends;
  if (order == MatrixOrder::kBfs) ends = level_sizes(*subject.search);
  if (order == MatrixOrder::kPartition) ends = part_sizes(*subject.scored);
  std::inclusive_scan(ends.begin(), ends.end(), ends.begin());
  return {std::make_shared<Geometry>(as_matrix(layout, {layout.device(), inverse(*rows)}, ends)),
          rows};
}

}  // namespace

ViewSettings ViewSettings::decided(const Graph& graph, const LayoutSettings& first,
                                   bool shows_search) const {
  // A small world with so many edges is a ball of wool in any layout.
  const bool tangled = first.method == LayoutMethod::kForce && graph.edge_count() >= 50000 &&
                       graph.edge_count() >= EdgeId{6} * graph.vertex_count();
  ViewSettings view = *this;
  view.kind = kind.value_or(tangled && shows_search ? ViewKind::kRings : ViewKind::kLayout);
  view.tree_only = tree_only.value_or(graph.edge_count() > 3000);
  return view;
}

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
    case MatrixOrder::kDissection:
      return nested_dissection(graph.edges, progress);
    default:
      return order_by(std::vector<std::uint32_t>(graph.vertex_count()));
  }
}

Arrangement arrange(const Graph& graph, const std::shared_ptr<const Geometry>& layout,
                    const ViewSettings& view, const ViewSubject& subject, Progress& progress) {
  if (view.kind == ViewKind::kLayout) return {layout};
  progress.begin("Arranging");
  Arrangement made;
  if (view.kind == ViewKind::kMatrix) {
    made = arrange_matrix(graph, *layout, view.order, subject, progress);
  } else if (view.kind == ViewKind::kParts) {
    const ScoredPartition& scored = *subject.scored;
    made.geometry = std::make_shared<Geometry>(gather_parts(
        *layout, *scored.on_device,
        pack_discs(part_centres(*layout, *scored.on_device, scored.metrics.part_count()),
                   part_sizes(scored))));
  } else {
    const DeviceTree& tree = *subject.search->tree;
    Geometry geometry =
        by_level(*layout, tree, level_sizes(*subject.search), view.kind == ViewKind::kRings);
    if (view.tree_only.value_or(false))
      geometry.edges = std::make_shared<DeviceArray<Edge>>(tree_edges(tree.levels, tree.parents));
    made.geometry = std::make_shared<Geometry>(std::move(geometry));
  }
  layout->device().synchronize();
  return made;
}

}  // namespace wavecut
