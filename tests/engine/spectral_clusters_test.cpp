#define EIGEN_DONT_VECTORIZE  // its intrinsics do not compile unoptimised
#include <Eigen/Eigenvalues>

#include "engine/partition/scoring.hpp"
#include "kernels/spectral/eigenvectors.hpp"
#include "render/image.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

using SpectralClusters = OnBackend;

TEST_P(SpectralClusters, TheirEigenvaluesAreThoseOfADenseSolver) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 60, EdgeKind::kUndirected);
    const bool normalised = seed % 2 == 0;
    const VertexId n = graph.vertex_count();
    Eigen::MatrixXd laplacian = Eigen::MatrixXd::Zero(n, n);
    const auto root = [&](VertexId v) {
      return normalised ? std::sqrt(std::max(graph.edges.degree(v), 1U)) : 1;
    };
    for (VertexId v = 0; v < n; ++v) {
      laplacian(v, v) = graph.edges.degree(v) / (root(v) * root(v));
      for (const VertexId u : graph.edges.neighbours(v)) laplacian(v, u) = -1 / (root(v) * root(u));
    }
    const Eigen::VectorXd expected =
        Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(laplacian, Eigen::EigenvaluesOnly)
            .eigenvalues();
    const Components components = find_components(graph.edges);
    Progress progress;
    const Eigenvectors found = lowest_eigenvectors({{device(), graph},
                                                    components,
                                                    static_cast<VertexId>(components.sizes.size()),
                                                    normalised,
                                                    3,
                                                    n},
                                                   progress);
    EXPECT_TRUE(found.converged);
    ASSERT_EQ(found.values.size(), std::min(n, 7U));
    for (int i = 0; i < std::ssize(found.values); ++i)
      EXPECT_NEAR(found.values[i], expected(i), 1e-5 + 1e-3 * expected(i));
  });
}

TEST_P(SpectralClusters, OfAGridHaveItsKnownSpectrum) {
  Progress progress;
  Engine engine(device(), "gen:grid2d:n=3600", {}, progress);
  const Scored scored =
      make_partition(engine, {.method = "spectral-clusters", .k = 4, .ratio_cut = true}, progress);
  const double first = 2 - 2 * std::cos(std::numbers::pi / 60);
  const std::vector<double>& values = scored->outcome.eigenvalues;
  for (const auto& [i, times] : {std::pair(0, 0), {1, 1}, {2, 1}, {3, 2}})
    EXPECT_NEAR(values.at(i), times * first, 1e-3 * first);
  EXPECT_EQ(scored->metrics.edge_cut(), 120U) << "the four quarters";
}

TEST_P(SpectralClusters, SegmentAPicture) {
  Image image{48, 32, {}};
  const auto region = [](int v) {
    return std::hypot(v % 48 - 12, v / 48 - 14) < 7 ? 0 : (v % 48 > 38 ? 1 : 2);
  };
  for (int v = 0; v < 48 * 32; ++v)
    image.pixels.push_back({static_cast<std::uint8_t>(90 * region(v) + v * 7 % 5), 80, 80});
  const Scratch scratch;
  Progress progress;
  Engine engine(device(), scratch.write("p.png", encode_png(image)), {}, progress);
  const Scored scored = make_partition(engine, {.method = "spectral-clusters", .k = 3}, progress);
  std::set<std::pair<int, PartId>> matches;
  for (int v = 0; v < 48 * 32; ++v) matches.emplace(region(v), scored->outcome.partition.parts[v]);
  EXPECT_EQ(matches.size(), 3U);
  EXPECT_THAT(scored->findings, IsEmpty()) << "nor is any overweight";
  EXPECT_EQ(widest_gap(scored->outcome.eigenvalues), 3U);
  EXPECT_EQ(widest_gap(std::array{0.0, 0.0, 0.0, 0.003, 0.004, 0.5}), 3U);
  EXPECT_EQ(widest_gap(std::array{0.0, 1e-5, 2e-5, 3e-5, 0.002, 0.003, 0.009}), 4U);
  EXPECT_THAT(error_of([&] { load(scratch.write("cut.png", encode_png(image).substr(0, 70))); }),
              HasSubstr("damaged"));
}

ON_BOTH_BACKENDS(SpectralClusters);

}  // namespace
}  // namespace wavecut::test
