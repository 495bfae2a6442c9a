// What a method has found beside its parts: a spectrum, or the cases of a proof.
#pragma once

#include "app/ui/widgets/theme.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut::ui {

// False, and nothing is drawn, if it has found neither.
bool draw_method_plot(const ScoredPartition& scored, ImVec2 size);

}  // namespace wavecut::ui
