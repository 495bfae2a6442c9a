// Computing, sending and waiting, in the same colours whether they are modelled or measured.
#pragma once

#include "app/ui/widgets/widgets.hpp"
#include "core/partition/runs/rank_run.hpp"

namespace wavecut::ui {

ImU32 activity_ink(Activity activity);
// For a plot's title line.
void draw_activity_legend();
// A bar, and a line for each share.
void draw_shares(const TimeShares& shares);

std::string percent(double share);

}  // namespace wavecut::ui
