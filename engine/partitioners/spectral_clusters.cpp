// Spectral clustering: k-means on the rows of the k lowest eigenvectors (Shi and Malik, 2000, for
// the normalised cut; Hagen and Kahng, 1992, for the ratio cut).
#include "core/text.hpp"
#include "engine/partitioners/partitioner.hpp"
#include "kernels/spectral/eigenvectors.hpp"
#include "kernels/spectral/k_means.hpp"

namespace wavecut {
namespace {

PartitionerResult cluster_spectrally(const PartitionRequest& request) {
  constexpr PartId kMostClusters = 64;
  const PartitionSettings& settings = request.settings;
  if (settings.k > kMostClusters)
    throw Error(
        "spectral clustering makes at most {} parts, since each takes an eigenvector; try "
        "multilevel",
        kMostClusters);
  // Every component has an eigenvalue of 0, so specks would use up all the clusters.
  const Components& components = request.engine.components();
  const auto is_large = [&](VertexId size) {
    return 10.0 * settings.k * size >= request.engine.vertex_count();
  };
  const auto kept = std::clamp(
      static_cast<VertexId>(std::ranges::count_if(components.sizes, is_large)), 1U, settings.k);
  const Level depth = request.engine.depth();
  const Stopwatch watch;
  Eigenvectors found = lowest_eigenvectors(
      {request.problem.on_device(), components, kept, !settings.ratio_cut, settings.k, depth},
      request.progress);
  Parts parts = k_means(found.vectors, settings.k, settings.seed, request.progress);
  PartitionOutcome outcome{{settings.k, parts.download(), request.machine}, watch.ms()};
  outcome.eigenvalues = std::move(found.values);
  if (!found.converged)
    outcome.warnings.emplace_back("the eigenvectors had not converged when their time was up");
  if (const std::size_t others = components.sizes.size() - kept; others > 0)
    outcome.warnings.push_back(
        fmt::format("the eigenvectors leave out the {}, which all go to one cluster",
                    counted(others, "smallest component")));
  return {std::move(outcome), std::move(parts)};
}

}  // namespace

extern const Partitioner kSpectralClusters{
    .name = "spectral-clusters",
    .title = "Spectral clusters",
    .definition = "k-means on k eigenvectors. Parts may have any size.",
    .run = cluster_spectrally,
    .options = "seed ratio_cut",
    .can = {.meet_targets = false, .balance = false},
    .contenders = {}};

}  // namespace wavecut
