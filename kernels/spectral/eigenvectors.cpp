// A polynomial of the Laplacian is small above the block's highest Ritz value and grows fast below
// it, so applying it leaves mostly the wanted vectors. Rayleigh–Ritz then sorts those out.
#include "kernels/spectral/eigenvectors.hpp"

#include <Eigen/Eigenvalues>
#include <cmath>
#include <numeric>

#include "core/partition/classic/task.hpp"

namespace wavecut {
namespace {

constexpr unsigned kExtraValues = 4;  // which show the gap

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

VectorBlock zeros_like(const VectorBlock& x) {
  return {DeviceArray<float>::filled(x.device(), x.values.size(), 0), x.width};
}

VectorBlock combined(const VectorBlock& x, const RowMajor& factors) {
  return combine_columns(x, {factors.data(), static_cast<std::size_t>(factors.size())});
}

// Makes the columns orthonormal Ritz vectors, and returns their values.
Eigen::VectorXd rayleigh_ritz(const WeightedLaplacian& laplacian, VectorBlock& x) {
  const auto products = [&](const VectorBlock& y) -> Eigen::MatrixXd {
    const std::vector<double> found = inner_products(laplacian, x, y);
    const Eigen::Map<const Eigen::MatrixXd> matrix(found.data(), x.width, x.width);
    return (matrix + matrix.transpose()) / 2;
  };
  // Apart from the second step, since the filter has left the columns nearly parallel.
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> gram(products(x));
  const Eigen::VectorXd lengths =
      gram.eigenvalues().cwiseMax(1e-14 * gram.eigenvalues().maxCoeff()).cwiseSqrt();
  x = combined(x, (gram.eigenvectors() * lengths.cwiseInverse().asDiagonal()).cast<float>());
  VectorBlock image = zeros_like(x);
  apply_laplacian(laplacian, x, {1, 0, 0}, image);
  const Eigen::GeneralizedSelfAdjointEigenSolver<Eigen::MatrixXd> ritz(products(image),
                                                                       products(x));
  x = combined(x, ritz.eigenvectors().cast<float>());
  return ritz.eigenvalues().cwiseMax(0);
}

// Applies the Chebyshev polynomial that stays within ±1 from `cutoff` to the bound.
void filter(const WeightedLaplacian& laplacian, double cutoff, unsigned degree, VectorBlock& x,
            const Progress& progress) {
  const double half = (laplacian.bound - cutoff) / 2;
  const auto slope = static_cast<float>(-1 / half);
  const auto offset = static_cast<float>(1 + cutoff / half);
  VectorBlock before = zeros_like(x);
  for (unsigned step = 0; step < degree; ++step) {
    const float factor = step == 0 ? 1 : 2;
    apply_laplacian(laplacian, x, {factor * slope, factor * offset, -1}, before);
    std::swap(x, before);
    if (step % 16 != 0) continue;
    x.device().synchronize();
    progress.check();
  }
}

}  // namespace

Eigenvectors lowest_eigenvectors(const EigenRequest& request, Progress& progress) {
  const auto& [graph, components, kept, normalised, count, depth] = request;
  const unsigned n = std::reduce(components.sizes.begin(), components.sizes.begin() + kept);
  const unsigned told = std::min(count + kExtraValues, n);
  const unsigned width = std::min(ceil_div(told + count / 2 + 6, 8U) * 8, n);
  // In products of an entry and a column. The most is about a minute's.
  const double step_work =
      width * (static_cast<double>(graph.edges.entry_count()) + 3.0 * graph.vertex_count());
  const double most_work = graph.device().backend() == Backend::kCuda ? 2e13 : 1.5e11;
  refuse_if_slow("finding these eigenvectors", step_work * (50 + 6.0 * depth / std::sqrt(width)),
                 most_work, "try fewer parts, or the multilevel method");

  progress.begin("Finding eigenvectors");
  const WeightedLaplacian laplacian = make_laplacian(graph, normalised);
  VectorBlock x = random_block(laplacian, width, {graph.device(), components.of_vertex}, kept);
  Eigen::VectorXd values = rayleigh_ritz(laplacian, x);
  constexpr int kMostRounds = 80;
  // Single precision cannot tell lower values apart in the polynomial.
  const double least_cutoff = 2e-7 * laplacian.bound;
  bool converged = width == n;
  double work = 0;
  for (int round = 0; round < kMostRounds && !converged && work < 2 * most_work; ++round) {
    const double cutoff = std::clamp(values(width - 1), least_cutoff, 0.9 * laplacian.bound);
    // The lowest vector then grows 500 times, and more would drown the others' digits.
    const auto degree = static_cast<unsigned>(
        std::ceil(7 / std::acosh((laplacian.bound + cutoff) / (laplacian.bound - cutoff))));
    filter(laplacian, cutoff, degree, x, progress);
    work += step_work * (degree + 2.0 * width);
    const Eigen::VectorXd before = std::exchange(values, rayleigh_ritz(laplacian, x));
    const double change = (before - values).head(told).cwiseAbs().maxCoeff();
    const double wanted = std::max(2e-4 * values(told - 1), 1e-3 * least_cutoff);
    converged = change <= wanted;
    progress.advance(std::clamp(
        std::log(change / laplacian.bound) / std::log(wanted / laplacian.bound), 0.0, 1.0));
  }
  values.head(std::min(kept, told)).setZero();  // one for each component, but for rounding
  return {combined(x, RowMajor::Identity(width, std::min(count, n))),
          {values.begin(), values.begin() + told},
          converged};
}

}  // namespace wavecut
