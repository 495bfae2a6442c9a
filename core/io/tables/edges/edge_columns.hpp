// Which columns of an edge list hold the ends and the values, where a header's usual words do not
// tell.
#pragma once

#include "core/io/tables/edges/edge_table.hpp"

namespace wavecut {

// Follows --columns, and otherwise the header and the values of the first rows. A guess gets a
// warning, and a table whose values speak against the guess is refused.
void settle_columns(const TextFile& file, const ReadOptions& options, EdgeTable& table);

// As --columns takes them.
Columns columns_in_use(const EdgeTable& table, bool with_values);

}  // namespace wavecut
