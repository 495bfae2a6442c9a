// The cut between each two parts. With more parts than pixels, a cell sums a block of them.
#pragma once

#include "app/ui/partition/linked.hpp"

namespace wavecut::ui {

class PartMatrix {
 public:
  struct Folded {
    PartId block;  // parts to a cell, each way
    PartId side;
    std::vector<WeightSum> cells;
  };

  void draw(const LinkedParts& linked, ImVec2 size) const;

 private:
  Memo<std::pair<Scored, PartId>, Folded> folded_;
};

}  // namespace wavecut::ui
