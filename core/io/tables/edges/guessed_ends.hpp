// Where nothing says which columns hold an edge's ends, the first two are a guess. The values test
// it.
#pragma once

#include "core/io/tables/edges/edge_table.hpp"
#include "core/io/tables/table_sample.hpp"

namespace wavecut {

// Refuses a table whose values speak against the guess, and warns if they leave a doubt.
void check_guessed_ends(const TextFile& file, const ReadOptions& options, const TableSample& sample,
                        EdgeTable& table);

}  // namespace wavecut
