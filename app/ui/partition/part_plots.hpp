// The usual plots of a partition, side by side: its table, its histograms and its matrix.
#pragma once

#include "app/ui/partition/part_matrix.hpp"
#include "app/ui/partition/part_table.hpp"

namespace wavecut::ui {

class PartPlots {
 public:
  void draw(const LinkedParts& linked, const Graph& graph);

 private:
  PartTable table_;
  PartMatrix matrix_;
};

}  // namespace wavecut::ui
