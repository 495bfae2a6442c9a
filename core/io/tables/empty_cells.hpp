// Tabs also indent and align, so a run of them counts as one. In a real table they do not.
#pragma once

#include "core/io/text/text_file.hpp"

namespace wavecut {

// If the rows of `file` all have as many tabs, a copy in which each empty cell is written "".
// Otherwise, or if it has no empty cells, the file itself.
TextFile with_empty_cells_quoted(const TextFile& file);

}  // namespace wavecut
