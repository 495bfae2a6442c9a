// Lanczos's iteration, kept orthogonal to the null vector. It stops as soon as the lowest Ritz
// value has converged, which is before lost orthogonality can do harm (Paige, 1976). The basis is
// never stored: a second run makes it again, and sums the eigenvectors.
#include "core/partition/classic/lanczos.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.hpp"
#include "core/text.hpp"
#include "core/threads.hpp"

namespace wavecut {
namespace {

using Vector = std::vector<double>;

double dot(const Vector& a, const Vector& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

double normalise(Vector& x) {
  const double norm = std::sqrt(dot(x, x));
  for (double& value : x) value = norm > 0 ? value / norm : 0;
  return norm;
}

class Basis {
 public:
  Basis(const WeightedGraph& graph, Laplacian laplacian)
      : graph_(graph),
        scales_(graph.vertex_count(), 1),
        null_(scales_),
        now_(scales_),
        before_(scales_.size(), 0),
        scaled_(scales_) {
    for (VertexId v = 0; v < now_.size(); ++v) {
      if (laplacian == Laplacian::kNormalised) null_[v] = std::sqrt(graph.strength(v));
      scales_[v] = 1 / null_[v];
      now_[v] = Random(0, v).uniform() - 0.5;
    }
    normalise(null_);
    subtract_null(now_);
    normalise(now_);
    rescale();
  }

  // The current vector, as `Fiedler::values` has it.
  [[nodiscard]] const Vector& scaled() const { return scaled_; }

  // Returns the next diagonal and off-diagonal entries.
  std::pair<double, double> advance() {
#pragma omp parallel for if (now_.size() > 50'000 && adapt_threads() > 1)
    for (VertexId v = 0; v < now_.size(); ++v) {
      double sum = 0;
      for (const auto [u, weight] : graph_.neighbours(v)) sum += weight * (scaled_[v] - scaled_[u]);
      before_[v] = scales_[v] * sum - beta_ * before_[v];
    }
    const double alpha = dot(before_, now_);
    for (std::size_t v = 0; v < now_.size(); ++v) before_[v] -= alpha * now_[v];
    subtract_null(before_);
    beta_ = normalise(before_);
    now_.swap(before_);
    rescale();
    return {alpha, beta_};
  }

 private:
  void subtract_null(Vector& x) const {
    const double along = dot(x, null_);
    for (std::size_t v = 0; v < x.size(); ++v) x[v] -= along * null_[v];
  }
  void rescale() { std::ranges::transform(now_, scales_, scaled_.begin(), std::multiplies{}); }

  const WeightedGraph& graph_;
  Vector scales_;
  Vector null_;
  Vector now_;
  Vector before_;
  Vector scaled_;
  double beta_ = 0;
};

struct Ritz {
  double value;
  Vector weights;  // of the basis vectors
};

// The lowest eigenpair of the first `size` rows. The matrix less a shift has positive pivots
// exactly while the shift is below that value, and the same pivots then solve for the vector.
Ritz lowest_of(const Vector& alphas, const Vector& betas, std::size_t size) {
  Vector pivots(size);
  const auto factor = [&](double shift) {
    for (std::size_t i = 0; i < size; ++i) {
      pivots[i] = alphas[i] - shift - (i == 0 ? 0 : betas[i - 1] * betas[i - 1] / pivots[i - 1]);
      if (pivots[i] <= 0) return false;
    }
    return true;
  };
  double low = -alphas[0];
  double high = alphas[0];
  for (int halving = 0; halving < 80; ++halving) {
    const double middle = (low + high) / 2;
    (factor(middle) ? low : high) = middle;
  }
  factor(low);
  // From the first basis vector, so that the sign stays the same from one iteration to the next.
  Vector x(size, 0);
  x[0] = 1;
  for (int round = 0; round < 2; ++round) {
    for (std::size_t i = 1; i < size; ++i) x[i] -= betas[i - 1] / pivots[i - 1] * x[i - 1];
    for (std::size_t i = size; i-- > 0;)
      x[i] = (x[i] - (i + 1 < size ? betas[i] * x[i + 1] : 0)) / pivots[i];
    normalise(x);
  }
  return {high, std::move(x)};
}

// Every one at first, and ever fewer.
std::vector<unsigned> iterations_to_show(unsigned last, unsigned most) {
  std::vector<unsigned> shown;
  for (unsigned left = std::min(last, most); left > 0; --left) {
    const unsigned before = shown.empty() ? 0 : shown.back();
    const double growth = std::pow(static_cast<double>(last) / (before + 1), 1.0 / left);
    shown.push_back(left == 1 ? last
                              : std::clamp(static_cast<unsigned>(before * growth + 1), before + 1,
                                           last - left + 1));
  }
  return shown;
}

}  // namespace

double work_of_iteration(const WeightedGraph& graph) {
  return static_cast<double>(graph.links.size()) + 6.0 * graph.vertex_count();
}

double likely_iterations(const WeightedGraph& graph, Level depth) {
  double sum = 1;
  double inverse_sum = 1;
  for (const auto link : graph.links) {
    sum += link.weight;
    inverse_sum += 1.0 / std::max<Weight>(link.weight, 1);
  }
  const double spread = std::sqrt(sum * inverse_sum) / static_cast<double>(graph.links.size() + 1);
  return std::min((100 + 3.0 * depth) * spread, 50.0 * graph.vertex_count());
}

std::vector<Fiedler> find_fiedler(const WeightedGraph& graph, Laplacian laplacian,
                                  const Progress& progress, unsigned estimates) {
  constexpr double kResidual = 1e-4;  // of the eigenvalue, whose own error is about its square
  constexpr double kRounding = 1e-13;
  const double most =
      std::min(50.0 * graph.vertex_count(), kMostLanczosWork / 2 / work_of_iteration(graph));
  Vector alphas;
  Vector betas;
  for (Basis basis(graph, laplacian);;) {
    progress.check();
    if (static_cast<double>(alphas.size()) > most) {
      throw Error(
          "spectral bisection is too slow for this graph: Lanczos has not converged in {} "
          "iterations; try multilevel",
          grouped(alphas.size()));
    }
    const auto [alpha, beta] = basis.advance();
    alphas.push_back(alpha);
    betas.push_back(beta);
    if (beta <= 100 * kRounding * alphas[0]) break;
    if (alphas.size() % (1 + alphas.size() / 32) != 0) continue;
    const Ritz ritz = lowest_of(alphas, betas, alphas.size());
    if (beta * std::abs(ritz.weights.back()) <=
        std::max(kResidual * ritz.value, kRounding * alphas[0]))
      break;
  }

  std::vector<Ritz> pairs;
  std::vector<Fiedler> found;
  for (const unsigned size : iterations_to_show(static_cast<unsigned>(alphas.size()), estimates)) {
    pairs.push_back(lowest_of(alphas, betas, size));
    found.push_back({size, pairs.back().value, std::vector<float>(graph.vertex_count(), 0)});
  }
  Basis basis(graph, laplacian);
  for (std::size_t i = 0; i < alphas.size(); ++i, basis.advance()) {
    progress.check();
    for (std::size_t which = 0; which < found.size(); ++which) {
      if (i >= found[which].iterations) continue;
      const double weight = pairs[which].weights[i];
      std::ranges::transform(
          found[which].values, basis.scaled(), found[which].values.begin(),
          [=](float sum, double x) { return static_cast<float>(sum + weight * x); });
    }
  }
  return found;
}

}  // namespace wavecut
