// Two answers to a rise in load: let it diffuse out of the old partition, or start again.
#pragma once

#include "engine/partition/scoring.hpp"

namespace wavecut {

struct Repartition {
  struct Answer {
    PartitionSettings settings;
    Comparison change;  // from the old partition under the new load
  };
  // A state that diffusion passes through.
  struct Round {
    WeightSum cut;
    WeightSum migration_cost;
  };

  Scored old;
  std::shared_ptr<const Layers> region;
  Answer diffused;
  Answer fresh;
  std::vector<Round> rounds;  // from the old partition on
};

// The fresh partition is made with `settings`, which have the old one's k.
Repartition repartition(Engine& engine, const ScoredPartition& old, std::string old_title,
                        PartitionSettings settings, const Hotspot& hotspot, Progress& progress,
                        const Placed& layout = {});

}  // namespace wavecut
