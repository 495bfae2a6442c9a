// Reading a file that has an edge on each line, on all cores.
#pragma once

#include "core/graph/csr.hpp"
#include "core/io/text_file.hpp"
#include "core/tasks.hpp"

namespace wavecut {

struct EdgeLines {
  EdgeBatches batches;
  EdgeId count = 0;
};

// `next(lines)` gives the next line that should hold an edge, and `parse(line)` that edge.
template <class Next, class Parse>
EdgeLines read_edge_lines(const Lines& lines, Progress& progress, Next next, Parse parse) {
  const std::vector<Lines> pieces = lines.split();
  EdgeLines found{EdgeBatches(pieces.size())};
  run_tasks(pieces.size(), [&](std::size_t i) {
    progress.advance(static_cast<double>(i) / static_cast<double>(pieces.size()));
    std::vector<Edge> batch;
    for (Lines piece = pieces[i]; const auto line = next(piece);) batch.push_back(parse(*line));
    found.batches[i].assign(batch.begin(), batch.end());
  });
  for (const std::vector<Edge>& batch : found.batches) found.count += batch.size();
  return found;
}

}  // namespace wavecut
