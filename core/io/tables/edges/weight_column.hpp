// Which column of an edge list holds the values that --weights takes.
#pragma once

#include "core/io/tables/edges/edge_table.hpp"
#include "core/io/tables/table_sample.hpp"

namespace wavecut {

// Such as weight, cost or length.
bool names_a_weight(std::string_view name);

// Once the ends are settled. With --weights, a guess gets a warning and a tie is refused.
void choose_weight_column(const TextFile& file, const ReadOptions& options,
                          const TableSample& sample, EdgeTable& table);

}  // namespace wavecut
