// The Profile tab's plots. Each is a file of its own, and takes what the user does in it to the
// searcher.
#pragma once

#include "app/model/document/searcher.hpp"
#include "app/model/viewport/timeline.hpp"
#include "app/ui/widgets/plot.hpp"

namespace wavecut::ui {

// What push and pull cost on each level. A click forces the other direction.
void draw_cost_plot(Searcher& searcher, Timeline& timeline, ImVec2 size);

// The quantities that the rule compares, against thresholds to drag.
void draw_threshold_plots(Searcher& searcher, Timeline& timeline, ImVec2 size);

inline constexpr const char* kHeatMapTitle = "Time by thresholds";

// Total time over alpha and beta. A click applies them.
void draw_heat_map(Searcher& searcher, ImVec2 size);

// In place of a plot's content, while that is not measured.
void draw_pending(const Searcher& searcher);

}  // namespace wavecut::ui
