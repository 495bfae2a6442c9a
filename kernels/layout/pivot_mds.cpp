// Distances from a few far-apart pivots stand in for all pairs. Their squares are centred by row
// and by column, and the leading singular vectors of that table give the axes. The host sees
// only a sample of the rows, which is enough to find those vectors.
#include "kernels/layout/pivot_mds.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.hpp"
#include "core/tasks.hpp"
#include "kernels/bfs/bfs.hpp"

namespace wavecut {
namespace {

constexpr VertexId kMostProjected = 1024;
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

bool is_small_world(double size, std::size_t levels, double skew) {
  constexpr VertexId kFewest = 30;  // below this, stress shows any graph well
  const auto depth = static_cast<double>(levels);
  return size >= kFewest &&
         (depth < 1.3 * std::log2(size) || (depth < 3 * std::log2(size) && skew > 8));
}

void measure_distances(const DeviceGraph& graph, const Components& components,
                       const Samples& samples, std::uint32_t seed, PivotMds& mds,
                       Progress& progress) {
  constexpr unsigned kFarPivots = 8;
  PivotDistances& table = mds.table;
  Bfs bfs(graph, {.ignore_direction = true});
  std::vector<VertexId> pivots;
  for (const auto& sample : samples) pivots.push_back(sample[Random(seed).below(sample.size())]);
  std::vector<VertexId> all(samples.size() * kPivots);
  std::size_t depth = 0;
  for (unsigned column = 0; column < kPivots; ++column) {
    progress.advance(static_cast<double>(column) / kPivots);
    for (std::size_t c = 0; c < pivots.size(); ++c) all[c * kPivots + column] = pivots[c];
    depth = std::max(depth, bfs.run(pivots, {}).levels.size());
    pivots = add_pivot(table, column, bfs.levels(), static_cast<VertexId>(samples.size()));
    if (column == kFarPivots)
      mds.small_world = is_small_world(components.sizes.front(), depth, mds.skew);
    // In a small world the farthest vertices are all leaves, which stand for no others.
    for (std::size_t c = 0; mds.small_world && c < pivots.size(); ++c)
      pivots[c] = samples[c][(seed + column * samples[c].size() / kPivots) % samples[c].size()];
  }
  table.pivots = {table.device(), all};
}

// Returns the third axis's length over the first's.
double solve_component(const float* rows, std::size_t row_count, PivotTerm* terms) {
  using Sample = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Eigen::MatrixXd table =
      Eigen::Map<const Sample>(rows, static_cast<Eigen::Index>(row_count), kPivots)
          .cast<double>()
          .array()
          .square();
  const Eigen::RowVectorXd means = table.colwise().mean();
  table.rowwise() -= means;
  table.colwise() -= Eigen::VectorXd(table.rowwise().mean());
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(table.transpose() * table /
                                                              static_cast<double>(row_count));

  // An entry is -2 times the product of a vertex's and a pivot's positions, so an axis's eigenvalue
  // is 4 times the pivots times the fourth power of its spread.
  const auto value = [&](unsigned axis) {
    return std::max(solver.eigenvalues()(kPivots - 1 - axis), 0.0);
  };
  const auto weight = [&](unsigned axis, unsigned p) {
    const double scale =
        value(axis) > value(0) * 1e-9 ? std::pow(4.0 * kPivots * value(axis), -0.25) : 0;
    return static_cast<float>(solver.eigenvectors()(p, kPivots - 1 - axis) * scale);
  };
  for (unsigned p = 0; p < kPivots; ++p)
    terms[p] = {{weight(0, p), weight(1, p), weight(2, p)}, static_cast<float>(means(p))};
  return std::pow(value(2) / value(0), 0.25);
}

void solve(const Samples& samples, PivotMds& mds) {
  const PivotDistances& table = mds.table;
  std::vector<VertexId> vertices;
  std::vector<std::size_t> starts;
  for (const auto& sample : samples) {
    starts.push_back(vertices.size());
    vertices.insert(vertices.end(), sample.begin(), sample.end());
  }
  const std::vector<float> rows = gather_rows(table, {table.device(), vertices});
  std::vector<PivotTerm> terms(samples.size() * kPivots);
  run_tasks(samples.size(), [&](std::size_t c) {
    const double thickness =
        solve_component(&rows[starts[c] * kPivots], samples[c].size(), &terms[c * kPivots]);
    if (c == 0) mds.thickness = thickness;
  });
  mds.terms = {table.device(), terms};
}

}  // namespace

PivotMds pivot_mds(const DeviceGraph& graph, const Components& components, std::uint32_t seed,
                   Progress& progress) {
  progress.begin("Laying out");
  Device& device = graph.device();
  const std::size_t n = graph.vertex_count();
  PivotMds mds{{{device, components.of_vertex},
                {device, n * kPivots},
                DeviceArray<Level>::filled(device, n, 0xFF)}};
  const Samples samples = sample_components(components);
  if (samples.empty()) return mds;

  mds.skew = max_degree(graph.edges) /
             (static_cast<double>(graph.edges.entry_count()) / static_cast<double>(n));
  measure_distances(graph, components, samples, seed, mds, progress);
  solve(samples, mds);
  return mds;
}

}  // namespace wavecut
