// What a call asks for, in METIS's terms, and its answer from our multilevel method.
#pragma once

#include "app/metis/program/arrays.hpp"

namespace wavecut::metis {

// As METIS takes them, so the pointers may be null.
struct Call {
  idx_t parts;
  const real_t* targets;
  const real_t* tolerances;
  const idx_t* options;
  bool recursive;  // which only changes the default tolerance

  [[nodiscard]] idx_t option(moptions_et which, idx_t usual) const {
    return options == nullptr || options[which] == -1 ? usual : options[which];
  }
  // Of offsets, ids and parts.
  [[nodiscard]] idx_t first_number() const;
};

struct Answer {
  std::vector<PartId> parts;
  WeightSum objective = 0;
};

// It writes any warnings to standard error.
Answer partition(Graph graph, const Call& call);

}  // namespace wavecut::metis
