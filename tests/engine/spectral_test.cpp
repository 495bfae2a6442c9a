#define EIGEN_DONT_VECTORIZE  // its intrinsics do not compile unoptimised
#include <Eigen/Eigenvalues>
#include <numbers>

#include "tests/support/partitions.hpp"

namespace wavecut::test {
namespace {

PartitionOutcome bisect(const Graph& graph, const std::string& method = "spectral",
                        StepLog* log = nullptr) {
  return partition_on_cpu(graph, {method, 2}, log);
}

Spectrum spectrum_of(const Graph& graph, const std::string& method = "spectral") {
  return bisect(graph, method).spectrum.value_or(Spectrum{});
}

double dense_lambda2(const Graph& graph, bool normalised) {
  const VertexId n = graph.vertex_count();
  Eigen::MatrixXd laplacian = Eigen::MatrixXd::Zero(n, n);
  for (VertexId v = 0; v < n; ++v) {
    for (EdgeId e = graph.edges.offsets[v]; e < graph.edges.offsets[v + 1]; ++e) {
      laplacian(v, v) += graph.edge_weights[e];
      laplacian(v, graph.edges.targets[e]) -= graph.edge_weights[e];
    }
  }
  const Eigen::MatrixXd given = laplacian;
  for (VertexId i = 0; normalised && i < n * n; ++i)
    laplacian(i / n, i % n) /= std::sqrt(given(i / n, i / n) * given(i % n, i % n));
  return Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(laplacian, Eigen::EigenvaluesOnly)
      .eigenvalues()(1);
}

TEST(Spectral, Lambda2EqualsADenseSolvers) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = connected_graph(seed, 120);
    const Spectrum spectrum = spectrum_of(graph, seed % 3 == 0 ? "spectral-sweep" : "spectral");
    EXPECT_NEAR(spectrum.lambda2 / dense_lambda2(graph, false), 1, 1e-5);
    EXPECT_NEAR(spectrum.normalised_lambda2 / dense_lambda2(graph, true), 1, 1e-5);
  });
}

TEST(Spectral, CheegersBoundsHoldTheBestOfAllCuts) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = connected_graph(seed, 11);
    const VertexId n = graph.vertex_count();
    double best = 1;
    for (VertexId subset = 1; subset < 1U << (n - 1); ++subset) {
      Partition cut{2, std::vector<PartId>(n)};
      for (VertexId v = 0; v < n; ++v) cut.parts[v] = subset >> v & 1;
      best = std::min(best, serial_metrics(graph, cut).conductance());
    }
    const Spectrum spectrum = spectrum_of(graph);
    EXPECT_LE(spectrum.cheeger_low(), best + 1e-7);
    EXPECT_LE(best, spectrum.sweep_conductance + 1e-7);
    EXPECT_LE(spectrum.sweep_conductance, spectrum.cheeger_high());
  });
}

TEST(Spectral, HalvesAPathAsItsEstimateFalls) {
  const Graph path = path_graph(300);
  StepLog log;
  const PartitionOutcome outcome = bisect(path, "spectral", &log);
  const Spectrum spectrum = outcome.spectrum.value_or(Spectrum{});
  EXPECT_EQ(serial_cut(path, outcome.partition), 1U);
  EXPECT_NEAR(spectrum.lambda2, 2 - 2 * std::cos(std::numbers::pi / 300), 1e-10);
  std::vector<double> estimates;
  for (const PartitionStep& step : log.steps) {
    if (step.eigenvalue) estimates.push_back(*step.eigenvalue);
  }
  EXPECT_EQ(estimates.size(), spectrum.iterations);
  EXPECT_TRUE(std::ranges::is_sorted(estimates, std::greater{}));
}

TEST(Spectral, TheSweepUsesTheRoomThatBalanceLeaves) {
  // Two cliques of 49 and 51, joined by one edge.
  std::vector<Edge> edges{{0, 99}};
  for (VertexId v = 0; v < 100; ++v) {
    for (VertexId u = v < 49 ? 0 : 49; u < v; ++u) edges.push_back({u, v});
  }
  const Graph graph = graph_of(100, edges);
  EXPECT_EQ(serial_cut(graph, bisect(graph, "spectral-sweep").partition), 1U);
  EXPECT_EQ(serial_cut(graph, bisect(graph, "spectral").partition), 50U);
  EXPECT_FALSE(spectrum_of(graph_of(5, {{0, 1}, {1, 2}})).whole);
}

}  // namespace
}  // namespace wavecut::test
