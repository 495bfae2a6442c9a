#define EIGEN_DONT_VECTORIZE  // its intrinsics do not compile unoptimised
#include <Eigen/SparseCholesky>

#include "core/order/factor_pattern.hpp"
#include "core/order/separators.hpp"
#include "engine/views/view.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

Eigen::SparseMatrix<double> cholesky_factor(const Csr& edges, const Permutation& order) {
  const std::vector<VertexId> row = inverse(order);
  std::vector<Eigen::Triplet<double>> entries;
  for (VertexId v = 0; v < order.size(); ++v) {
    entries.emplace_back(row[v], row[v], edges.degree(v) + 1);
    for (const VertexId u : edges.neighbours(v)) entries.emplace_back(row[v], row[u], -1);
  }
  Eigen::SparseMatrix<double> matrix(std::ssize(order), std::ssize(order));
  matrix.setFromTriplets(entries.begin(), entries.end());
  return Eigen::SimplicialLLT<Eigen::SparseMatrix<double>, Eigen::Lower,
                              Eigen::NaturalOrdering<int>>(matrix)
      .matrixL();
}

TEST(Dissection, FillAndOperationsAreThoseOfARealFactor) {
  for_random_seeds([](std::uint64_t seed) {
    using enum MatrixOrder;
    const Graph graph = random_graph(seed, 90, EdgeKind::kUndirected);
    const VertexId n = graph.vertex_count();
    Progress progress;
    const Permutation order = order_for(
        graph, std::array{kFile, kRcm, kMinimumDegree, kDissection}[seed % 4], {}, progress);
    const Eigen::SparseMatrix<double> factor = cholesky_factor(graph.edges, order);
    const FactorPattern pattern = factor_pattern(graph.edges, order, n, progress);
    double operations = 0;
    for (VertexId column = 0; column < n; ++column) {
      operations += std::pow(factor.col(column).nonZeros(), 2);
      for (Eigen::SparseMatrix<double>::InnerIterator entry(factor, column); entry; ++entry)
        EXPECT_EQ(
            pattern.entries[entry.row() * n + column] + pattern.fill[entry.row() * n + column], 1);
    }
    const OrderFigures figures = measure_order(graph.edges, order, progress);
    EXPECT_EQ(figures.factor + n, factor.nonZeros());
    EXPECT_EQ(figures.operations, operations);
    EXPECT_EQ(std::ranges::count(pattern.fill, 1), figures.fill);
  });
}

TEST(Dissection, MinimumDegreeTakesAHubLastAndHalvesAGridsFill) {
  const auto fill = [](const Graph& graph) {
    return measure_order(graph.edges, order_by_minimum_degree(graph.edges), Progress()).fill;
  };
  std::string star;
  for (int v = 2; v < 20; ++v) star += fmt::format("1 {}\n", v);
  const Scratch scratch;
  EXPECT_EQ(fill(load(scratch.write("star.txt", star))), 0U);
  EXPECT_LT(fill(load("gen:grid2d:n=1600")), 39U * 39 * 39 / 2) << "row by row, it is 39 cubed";
}

TEST(Dissection, NoEdgeJoinsTwoDomains) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 300, EdgeKind::kUndirected);
    Progress progress;
    const Permutation order = order_for(graph, MatrixOrder::kDissection, {}, progress);
    const Dissection found = find_separators(graph.edges, order, progress);
    EXPECT_EQ(measure_order(graph.edges, found.order, progress).fill,
              measure_order(graph.edges, order, progress).fill);
    for (VertexId u = 0; u < graph.vertex_count(); ++u) {
      for (const VertexId v : graph.edges.neighbours(u)) {
        const std::size_t own = found.domain_of[u];
        if (own >= found.domain_of[v]) continue;
        EXPECT_TRUE(found.separates[u]);
        EXPECT_EQ(found.at_level(found.domain_of[v], found.domains[own].level), own);
      }
    }
  });
}

TEST(Dissection, AGridIsFirstCutStraightAcross) {
  const Graph graph = load("gen:grid2d:n=961");
  Progress progress;
  const Dissection found = find_separators(
      graph.edges, order_for(graph, MatrixOrder::kDissection, {}, progress), progress);
  EXPECT_NEAR(found.domains[0].separator, 31, 4);
  EXPECT_GE(found.levels(), 4U);
}

}  // namespace
}  // namespace wavecut::test
