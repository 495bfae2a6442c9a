// The Partition tab: METIS's settings, the scores, and a row and a bar for each part.
#pragma once

#include "app/model/model.hpp"

namespace wavecut::ui {

void draw_partition_controls(Model& model);

// These return the part under the pointer, or `kNoPart`.
PartId draw_partition_figures(const ScoredPartition& partition, PartId focus);
PartId draw_part_plots(const ScoredPartition& partition, PartId focus);

}  // namespace wavecut::ui
