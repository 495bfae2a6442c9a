// Reading a file's lines on all cores.
#pragma once

#include "core/graph/csr.hpp"
#include "core/io/text/text_file.hpp"
#include "core/tasks.hpp"

namespace wavecut {

// `read(i)` takes piece i.
template <class Read>
void read_pieces(const std::vector<Lines>& pieces, Progress& progress, Read read) {
  run_tasks(pieces.size(), [&](std::size_t i) {
    progress.advance(static_cast<double>(i) / static_cast<double>(pieces.size()));
    read(i);
  });
}

// Fills a vector that the thread keeps and returns an exact copy, so that none is grown twice or
// left half empty.
template <class T, class Fill>
std::vector<T> collected(Fill fill) {
  thread_local std::vector<T> scratch;
  scratch.clear();
  fill(scratch);
  return scratch;
}

struct EdgeLines {
  EdgeBatches batches;
  EdgeValues values;
  EdgeId count = 0;
};

// `next(lines)` gives the next line that should hold an edge, and `parse(line, values)` that edge.
// If it adds to `values`, it must do so for every line.
template <class Next, class Parse>
EdgeLines read_edge_lines(const Lines& lines, Progress& progress, Next next, Parse parse) {
  const std::vector<Lines> pieces = lines.split();
  EdgeLines found{EdgeBatches(pieces.size()), EdgeValues(pieces.size())};
  read_pieces(pieces, progress, [&](std::size_t i) {
    std::vector<double> values;
    found.batches[i] = collected<Edge>([&](std::vector<Edge>& batch) {
      for (Lines piece = pieces[i]; const auto line = next(piece);)
        batch.push_back(parse(*line, values));
    });
    found.values[i] = std::move(values);
  });
  for (const std::vector<Edge>& batch : found.batches) found.count += batch.size();
  if (std::ranges::all_of(found.values, &std::vector<double>::empty)) found.values.clear();
  return found;
}

}  // namespace wavecut
