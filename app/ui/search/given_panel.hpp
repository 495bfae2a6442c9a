// A user's own result and times, beside Wavecut's.
#pragma once

#include "app/model/session/opener.hpp"

#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

void ask_for_result(Opener& opener, FileDialog& dialog);
void ask_for_costs(Opener& opener, FileDialog& dialog);

// Each draws nothing unless such a file is open.
void draw_result_figures(const Searcher& searcher, SearchPlayback& playback);
void draw_given_costs(Searcher& searcher);

}  // namespace wavecut::ui
