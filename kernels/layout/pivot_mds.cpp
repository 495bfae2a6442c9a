// Distances from a few far-apart pivots stand in for all pairs. Their squares are centred by row
// and by column, and the two leading singular vectors of that table give x and y. The host sees
// only a sample of the rows, which is enough to find those vectors.
#include "kernels/layout/pivot_mds.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.hpp"
#include "core/tasks.hpp"
#include "kernels/bfs/bfs.hpp"
#include "kernels/layout/distances.hpp"

namespace wavecut {
namespace {

constexpr VertexId kMostProjected = 1024;  // smaller components are specks in the picture
constexpr VertexId kSampledRows = 8192;

using Samples = std::vector<std::vector<VertexId>>;

Samples sample_components(const Components& components) {
  const auto large =
      std::ranges::count_if(components.sizes, [](VertexId size) { return size > 1; });
  Samples samples(std::min<std::size_t>(large, kMostProjected));
  Random random(1);
  for (VertexId v = 0; v < components.of_vertex.size(); ++v) {
    const VertexId c = components.of_vertex[v];
    if (c < samples.size() && random.below(components.sizes[c]) < kSampledRows)
      samples[c].push_back(v);
  }
  return samples;
}

// Returns the depth of the deepest search.
std::size_t measure_distances(const DeviceGraph& graph, const Samples& samples,
                              PivotDistances& table, Progress& progress) {
  Bfs bfs(graph, {.ignore_direction = true});
  std::vector<VertexId> pivots;
  for (const auto& sample : samples) pivots.push_back(sample.front());
  std::size_t depth = 0;
  for (unsigned column = 0; column < kPivots; ++column) {
    progress.advance(static_cast<double>(column) / kPivots);
    depth = std::max(depth, bfs.run(pivots, {}).levels.size());
    pivots = add_pivot(table, column, bfs.levels(), static_cast<VertexId>(samples.size()));
  }
  return depth;
}

void solve_component(const float* rows, std::size_t row_count, PivotTerm* terms) {
  using Sample = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Eigen::MatrixXd table =
      Eigen::Map<const Sample>(rows, static_cast<Eigen::Index>(row_count), kPivots).cast<double>();
  const Eigen::RowVectorXd means = table.colwise().mean();
  table.rowwise() -= means;
  table.colwise() -= Eigen::VectorXd(table.rowwise().mean());
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(table.transpose() * table);

  // Projecting stretches an axis by its singular value; classical scaling wants the root of it.
  const double leading = solver.eigenvalues()(kPivots - 1);
  const auto axis = [&](Eigen::Index i) -> Eigen::VectorXd {
    const double value = solver.eigenvalues()(i);
    return solver.eigenvectors().col(i) * (value > leading * 1e-9 ? std::pow(value, -0.25) : 0);
  };
  const Eigen::VectorXd x = axis(kPivots - 1);
  const Eigen::VectorXd y = axis(kPivots - 2);
  for (unsigned p = 0; p < kPivots; ++p) {
    terms[p] = {{static_cast<float>(x(p)), static_cast<float>(y(p))}, static_cast<float>(means(p))};
  }
}

std::vector<PivotTerm> solve(const PivotDistances& table, const Samples& samples) {
  std::vector<VertexId> vertices;
  std::vector<std::size_t> starts;
  for (const auto& sample : samples) {
    starts.push_back(vertices.size());
    vertices.insert(vertices.end(), sample.begin(), sample.end());
  }
  const std::vector<float> rows = gather_rows(table, {table.device(), vertices});
  std::vector<PivotTerm> terms(samples.size() * kPivots);
  run_tasks(samples.size(), [&](std::size_t c) {
    solve_component(&rows[starts[c] * kPivots], samples[c].size(), &terms[c * kPivots]);
  });
  return terms;
}

// Columns of squares, from the largest down, each with an area that follows its vertex count.
std::vector<Plot> pack_plots(const std::vector<VertexId>& sizes) {
  const auto isolated = static_cast<float>(std::ranges::count(sizes, 1U));
  const auto largest = static_cast<float>(sizes.front());
  // However many isolated vertices there are, they get a narrow strip.
  const float isolated_area = sizes.front() > 1 ? std::min(1.0F, 0.1F * largest / isolated) : 1;
  const auto area_of = [&](VertexId size) {
    return size > 1 ? static_cast<float>(size) : isolated_area;
  };
  double area = 0;
  for (const VertexId size : sizes) area += area_of(size);
  const float height = std::max(std::sqrt(largest), std::sqrt(static_cast<float>(area) / 1.6F));

  std::vector<Plot> plots;
  plots.reserve(sizes.size());
  Vec2 corner{0, 0};
  float column_width = 0;
  for (const VertexId size : sizes) {
    const float side = std::sqrt(area_of(size));
    if (corner.y + side > height * 1.001F) {
      corner = {corner.x + column_width, 0};
      column_width = 0;
    }
    column_width = std::max(column_width, side);
    plots.push_back(
        {{corner.x + side / 2, -corner.y - side / 2}, side * (plots.empty() ? 0.94F : 0.7F)});
    corner.y += side;
  }
  return plots;
}

}  // namespace

DeviceArray<Vec2> pivot_mds(const DeviceGraph& graph, const Components& components,
                            Progress& progress) {
  progress.begin("Laying out");
  Device& device = graph.device();
  const std::size_t n = graph.vertex_count();
  PivotDistances table{{device, components.of_vertex},
                       {device, n * kPivots},
                       DeviceArray<Level>::filled(device, n, 0xFF)};
  const Samples samples = sample_components(components);
  const std::size_t depth =
      samples.empty() ? 0 : measure_distances(graph, samples, table, progress);
  DeviceArray<Vec2> positions = project(table, {device, solve(table, samples)});

  // In a small world most vertices have twins, and smoothing would only crowd them further.
  const bool small_world = static_cast<double>(depth) < 2 * std::log2(components.sizes.front());
  constexpr int kSmoothings = 4;
  for (int i = 0; i < kSmoothings && !small_world; ++i) smooth(graph.edges, positions);
  scatter_twins(graph.edges, table, static_cast<VertexId>(components.sizes.size()),
                small_world ? 0.6F : 0, positions);
  fit_to_plots(table, {device, pack_plots(components.sizes)}, positions);
  return positions;
}

}  // namespace wavecut
