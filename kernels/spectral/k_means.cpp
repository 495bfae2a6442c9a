#include "kernels/spectral/k_means.hpp"

#include <Eigen/Core>
#include <numeric>

#include "core/random.hpp"

namespace wavecut {
namespace {

using Columns = Eigen::Map<const Eigen::MatrixXf>;  // each is a row of a block

// Each next centre is drawn by its squared distance from those before.
std::vector<float> draw_centres(const Columns& sample, PartId k, Random& random) {
  std::vector<float> centres;
  Eigen::RowVectorXd distances = Eigen::RowVectorXd::Ones(sample.cols());
  for (PartId c = 0; c < k; ++c) {
    Eigen::Index chosen = 0;
    for (double left = random.uniform() * distances.sum();
         chosen + 1 < sample.cols() && left >= distances(chosen);)
      left -= distances(chosen++);
    centres.insert(centres.end(), sample.col(chosen).begin(), sample.col(chosen).end());
    const Eigen::RowVectorXd from_it =
        (sample.colwise() - sample.col(chosen)).colwise().squaredNorm().cast<double>();
    distances = c == 0 ? from_it : distances.cwiseMin(from_it).eval();
  }
  return centres;
}

DeviceArray<PartId> lloyd(const VectorBlock& rows, std::vector<float>& centres,
                          const Progress& progress) {
  constexpr int kMostSteps = 30;
  DeviceArray<PartId> nearest(rows.device(), rows.rows());
  for (int step = 0; step < kMostSteps; ++step) {
    progress.check();
    if (std::exchange(centres, assign_to_centres(rows, centres, nearest)) == centres) break;
  }
  return nearest;
}

}  // namespace

DeviceArray<PartId> k_means(const VectorBlock& rows, PartId k, std::uint32_t seed,
                            Progress& progress) {
  constexpr std::size_t kMostSampled = 3000;
  constexpr int kTries = 8;
  progress.begin("Clustering");
  const std::size_t count = std::min(rows.rows(), kMostSampled);
  const std::vector<float> values = sample_rows(rows, count);
  const Columns sample(values.data(), rows.width, static_cast<Eigen::Index>(count));
  const VectorBlock on_device{{rows.device(), values}, rows.width};
  Random random(seed);
  std::vector<float> best;
  double least = 0;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    std::vector<float> centres = draw_centres(sample, k, random);
    const std::vector<PartId> nearest = lloyd(on_device, centres, progress).download();
    const Columns found(centres.data(), rows.width, k);
    double spread = 0;
    for (Eigen::Index i = 0; i < sample.cols(); ++i)
      spread += (sample.col(i) - found.col(nearest[i])).squaredNorm();
    if (attempt == 0 || spread < least) std::tie(best, least) = std::pair(centres, spread);
  }
  return lloyd(rows, best, progress);
}

}  // namespace wavecut
