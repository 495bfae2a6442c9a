#include "engine/partitioners/partitioner.hpp"

namespace wavecut {

// In the order of the menus.
Registry<Partitioner> partitioners() {
  static constexpr std::array kEntries{
      WAVECUT_ENTRY(const Partitioner, kMetisKway),
      WAVECUT_ENTRY(const Partitioner, kMetisRecursive),
      WAVECUT_ENTRY(const Partitioner, kMultilevelMethod),
      WAVECUT_ENTRY(const Partitioner, kScotch),
      WAVECUT_ENTRY(const Partitioner, kKahip),
      WAVECUT_ENTRY(const Partitioner, kZoltan),
      WAVECUT_ENTRY(const Partitioner, kBlocksMethod),
      WAVECUT_ENTRY(const Partitioner, kRandomMethod),
      WAVECUT_ENTRY(const Partitioner, kCoordinateBisection),
      WAVECUT_ENTRY(const Partitioner, kInertialBisection),
      WAVECUT_ENTRY(const Partitioner, kHilbertCurve),
      WAVECUT_ENTRY(const Partitioner, kMortonCurve),
      WAVECUT_ENTRY(const Partitioner, kGreedyGrowing),
      WAVECUT_ENTRY(const Partitioner, kSpectralMedian),
      WAVECUT_ENTRY(const Partitioner, kSpectralSweep),
      WAVECUT_ENTRY(const Partitioner, kSpectralClusters),
      WAVECUT_ENTRY(const Partitioner, kExactMethod),
      WAVECUT_ENTRY(const Partitioner, kMinimumCutMethod),
      WAVECUT_ENTRY(const Partitioner, kKernighanLin),
      WAVECUT_ENTRY(const Partitioner, kFiducciaMattheyses),
      WAVECUT_ENTRY(const Partitioner, kDiffusion),
      WAVECUT_ENTRY(const Partitioner, kAdaptiveMethod),
      WAVECUT_ENTRY(const Partitioner, kMendMethod),
  };
  return kEntries;
}

}  // namespace wavecut
