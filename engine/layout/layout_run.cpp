#include "engine/layout/layout_run.hpp"

#include "core/graph/positions.hpp"
#include "core/graph/rim.hpp"
#include "kernels/layout/packing.hpp"
#include "kernels/spectral/eigenvectors.hpp"

namespace wavecut {
namespace {

std::unique_ptr<DeviceGraph> trim_rim(const Engine& engine) {
  if (engine.components().sizes.size() != 1) return nullptr;
  std::optional<Csr> edges = without_long_rim(engine.graph().edges);
  if (!edges) return nullptr;
  Graph trimmed;
  trimmed.edges = std::move(*edges);
  return std::make_unique<DeviceGraph>(engine.on_device().device(), trimmed);
}

}  // namespace

LayoutRun::LayoutRun(const Engine& engine, LayoutSettings settings, Progress& progress)
    : engine_(engine) {
  const Graph& graph = engine.graph();
  if (settings.method == LayoutMethod::kCoordinates && graph.coordinates.empty())
    throw Error("{} has no coordinates of its own", graph.name);
  const bool usual = settings.method == LayoutMethod::kAuto && settings.dimensions == 0;
  if (!graph.coordinates.empty() && (usual || settings.method == LayoutMethod::kCoordinates)) {
    latest_ = std::make_shared<Placement>(
        place_by_coordinates(graph, engine.on_device(), engine.edge_list()));
    return;
  }
  if (settings.method == LayoutMethod::kSpectral) {
    settings.dimensions = std::max(settings.dimensions, 2);
    const Components& components = engine.components();
    const Eigenvectors found = lowest_eigenvectors(
        {engine.on_device(), components, 1, true, settings.dimensions + 1U, engine.depth()},
        progress);
    // Packing expects edges that are about 1 long, and the vectors have a length of 1.
    const auto scale = static_cast<float>(
        std::sqrt(static_cast<double>(engine.edge_count()) * engine.vertex_count()));
    DeviceArray<Vec3> points = pack_components(
        as_points(found.vectors, scale), {engine.device(), components.of_vertex}, components.sizes);
    latest_ = std::make_shared<Placement>(
        place(engine.on_device(), std::move(points), settings, engine.edge_list()));
    return;
  }
  if (settings.method != LayoutMethod::kForce) trimmed_ = trim_rim(engine);
  layouter_ = std::make_unique<Layouter>(trimmed_ ? *trimmed_ : engine.on_device(),
                                         engine.components(), settings, progress);
  take_picture();
}

void LayoutRun::take_picture() {
  latest_ = std::make_shared<Placement>(
      place(engine_.on_device(), layouter_->points(), layouter_->settings(), engine_.edge_list()));
}

const Placed& LayoutRun::settle(Progress& progress,
                                const std::function<void(const Placed&)>& show) {
  constexpr double kPauseMs = 120;
  if (!layouter_) return latest_;
  Stopwatch since;
  double pause = kPauseMs;

  LayoutHints hints{.edges = trimmed_ ? nullptr : &engine_.graph().edges};
  if (layouter_->settings().method == LayoutMethod::kForce)
    hints.communities = engine_.distinct_communities(progress);
  const auto stepped = [&] {
    latest_->device().synchronize();  // or the steps would run ahead of the clock, and of Cancel
    if (!show || since.ms() < pause) return;
    since = {};
    take_picture();
    show(latest_);
    pause = std::max(kPauseMs, 8 * since.ms());
  };
  layouter_->settle(progress, stepped, hints);
  take_picture();
  layouter_.reset();
  trimmed_.reset();
  return latest_;
}

Settings settings_of(LayoutSettings& settings) {
  return {
      {settings.method,
       {.key = "method",
        .choices = choices_of(kLayoutNames),
        .flag = "--layout",
        .help = "How vertices are placed (default: the file's coordinates, else what suits the "
                "graph)"}},
      {settings.dimensions, {.key = "dimensions", .limits = {0, 3}}},
      {settings.seed,
       {.key = "seed",
        .limits = {0, UINT32_MAX},
        .flag = "--layout-seed",
        .help = "The same seed gives the same layout (default: 1)"}},
  };
}

std::vector<Position> points_of(const Placement& placement, const Graph& graph) {
  if (placement.settings.method == LayoutMethod::kCoordinates && !placement.edited)
    return positions_of(graph);
  std::vector<Vec3> points = placement.points.download();
  for (Vec3& p : points) {
    p = p * (1 / placement.scale) + placement.origin;
    if (!placement.solid()) p.z = 0;
  }
  return to_positions(points);
}

}  // namespace wavecut
