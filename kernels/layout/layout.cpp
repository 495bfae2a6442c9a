#include "kernels/layout/layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "core/tasks.hpp"

#include "kernels/layout/force_layout.hpp"
#include "kernels/layout/packing.hpp"
#include "kernels/layout/planar_mesh.hpp"

namespace wavecut {
namespace {

double mean_degree(const DeviceGraph& graph) {
  return static_cast<double>(graph.edges.entry_count()) / graph.vertex_count();
}

// A surface has six neighbours a vertex at most, and a tree's third axis is as long as its second.
bool is_volume(const PivotMds& mds, const DeviceGraph& graph) {
  const double degree = mean_degree(graph);
  // Triangles with a rim, whose long edges along the rim make it seem to close like a pillow.
  if (graph.edges.entry_count() + 12 < EdgeId{6} * graph.vertex_count() && mds.skew * degree > 9)
    return false;
  return mds.thickness > (degree > 11 ? 0.2 : 0.62) && degree > 3.3;
}

}  // namespace

Layouter::Layouter(const DeviceGraph& graph, const Components& components, LayoutSettings settings,
                   Progress& progress)
    : graph_(graph),
      components_(components),
      settings_(settings),
      mds_(pivot_mds(graph, components, settings.seed, progress)) {
  if (settings_.method == LayoutMethod::kAuto) {
    const bool force = settings_.dimensions != 3 && mds_.small_world && fits_force_layout(graph);
    settings_.method = force ? LayoutMethod::kForce : LayoutMethod::kStress;
  }
  if (settings_.method == LayoutMethod::kForce && !fits_force_layout(graph))
    throw Error("the force layout takes fewer than 2^30 edges");
  if (settings_.method == LayoutMethod::kForce) settings_.dimensions = 2;
  // Of few vertices, or of many small components, none should hide behind another.
  const bool bulky = components.sizes.front() >= std::max<VertexId>(60, graph.vertex_count() / 10);
  if (settings_.dimensions == 0) settings_.dimensions = bulky && is_volume(mds_, graph) ? 3 : 2;
  points_ = project(mds_.table, mds_.terms, settings_.dimensions == 3, settings_.seed);
}

std::optional<DeviceTriangles> Layouter::unfold(const Csr* edges, Progress& progress) {
  Device& device = graph_.device();
  const std::optional<PlanarMesh> mesh = edges != nullptr && components_.sizes.size() == 1
                                             ? embed_mesh(*edges, progress)
                                             : std::nullopt;
  if (mesh) {
    points_ = {device, mesh->points};
  } else {
    force_layout({graph_.edges, mds_.table, 0, kUnfoldingForces, settings_.seed}, points_, progress,
                 [] {});
  }
  scale_to_distances(mds_.table, points_);
  if (!mesh) return std::nullopt;
  return DeviceTriangles{
      {device, mesh->left_corners}, {device, mesh->classes}, std::ranges::max(mesh->classes)};
}

void Layouter::settle_by_stress(const Csr* edges, Progress& progress,
                                const std::function<void()>& stepped) {
  const bool solid = settings_.dimensions == 3;
  // What PivotMDS finds in a third dimension lies folded in two.
  const bool folded = !solid && mds_.thickness > 0.25 && components_.sizes.front() >= 500 &&
                      fits_force_layout(graph_);
  const std::optional<DeviceTriangles> triangles = folded ? unfold(edges, progress) : std::nullopt;
  const double work =
      static_cast<double>(graph_.edges.entry_count()) + 1.0 * kPivots * graph_.vertex_count();
  const SerialIf serial(work < kParallelWork);
  const int steps = folded && !triangles ? steps_for(graph_.device(), 2 * work, 120)
                                         : steps_for(graph_.device(), work / 2, 200);
  // A graded mesh cannot lie flat with edges of one length, and would crumple. Edges that want to
  // be short keep it taut instead, while the pivots hold it open.
  const float small =
      1 - smooth_step(std::log2(static_cast<float>(components_.sizes.front())), 5.5F, 10);
  const DeviceArray<Weight> masses = mark_component(mds_.table.component_of, 0);
  Repulsion repulsion(graph_.device(), solid ? 1 : components_.sizes.front(),
                      graph_.vertex_count());
  DeviceArray<Vec3> next(graph_.device(), points_.size());
  for (int step = 0; step < steps; ++step) {
    const float done = static_cast<float>(step) / static_cast<float>(steps);
    progress.advance(done);
    // The pivots give the shape. They then fade, since whole-number distances are rough.
    const float early = folded ? 0 : clamp(2 - 3 * done, 0, 1);
    const float short_edge = triangles ? 0.3F : 0.1F;
    const StressStep how{
        .pivots = 0.02F + std::max(early * early * early, 0.4F * small),
        .pressure = solid ? 0 : 0.016F * clamp(folded ? 1 : 4 * done - 1, 0, 1),
        .edge = solid ? 0.5F + 0.5F * small : short_edge + (1 - short_edge) * small,
        .stride = 0.8F * clamp(8 * (1 - done), 0.1F, 1)};
    if (how.pressure > 0) repel(repulsion, points_, masses, 3, scramble(settings_.seed, step));
    relax_stress(graph_.edges, mds_.table, points_, repulsion.field, how, next);
    if (triangles) {
      move_without_folding(graph_.edges, *triangles, next, points_);
    } else {
      std::swap(points_, next);
    }
    stepped();
  }
}

void Layouter::settle(Progress& progress, const std::function<void()>& stepped, LayoutHints hints) {
  progress.begin("Settling the layout");
  if (graph_.edges.entry_count() == 0) return;
  if (settings_.method == LayoutMethod::kStress)
    return settle_by_stress(hints.edges, progress, stepped);

  // Small components keep the shape that their distances give them.
  constexpr VertexId kMostLarge = 12;
  const std::vector<VertexId>& sizes = components_.sizes;
  if (sizes.size() > 1 && sizes[1] > 2) {
    DeviceArray<Vec3> next(graph_.device(), points_.size());
    for (int step = 0; step < 40; ++step, std::swap(points_, next))
      relax_stress(graph_.edges, mds_.table, points_, {},
                   {.pivots = 1, .stride = 0.8F, .first_component = 1}, next);
  }
  // In a small graph they stand apart by themselves, and would only lose their inner room.
  constexpr VertexId kFewestGrouped = 1500;
  ForceModel model = kNetworkForces;
  if (sizes[0] > kFewestGrouped) model.communities = hints.communities;
  for (VertexId c = 0; c < std::min<std::size_t>(sizes.size(), kMostLarge); ++c) {
    if (c > 0 && sizes[c] < std::max<VertexId>(sizes[0] / 50, 60)) break;
    force_layout({graph_.edges, mds_.table, c, model, settings_.seed}, points_, progress, stepped);
  }
}

DeviceArray<Vec3> Layouter::points() const {
  return pack_components(points_, mds_.table.component_of, components_.sizes);
}

}  // namespace wavecut
