// What push and pull cost on each level in a user's own program, from a CSV file or GAP's log.
#pragma once

#include "core/bfs/costs.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

// One search. Its table's shape holds only what the files say, and is 0 elsewhere.
struct GivenCosts {
  std::string file;
  std::string source;  // as the file writes it; empty if it does not
  CostTable table;
};

// Repeats of a search, in any of the files, count by their median.
std::vector<GivenCosts> read_costs(const std::vector<std::string>& paths);

// By its first lines.
bool holds_costs(const TextFile& file);

}  // namespace wavecut
