// The names that headers give to the two ends of an edge.
#pragma once

#include "core/io/tables/cells.hpp"

namespace wavecut {

struct Ends {
  std::size_t tail = 0;
  std::size_t head = 1;

  friend bool operator==(Ends, Ends) = default;
};

// Source and Target, From and To, and the like. "source_id" and "From node" count too.
std::optional<Ends> usual_ends(const Row& header);

// Whether the first of three or more columns only numbers the rows.
bool starts_with_index(const Row& header);

// Two names that differ in one word of a pair, as init_node and term_node do, or caller and callee.
// With `weak` also those that data or other columns may have: u and v, start and end, id1 and id2.
std::vector<Ends> paired_ends(const Row& header, bool weak);

}  // namespace wavecut
