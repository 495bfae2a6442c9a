// A file whose line i names the one successor of vertex i.
#include "core/io/graphs/readers.hpp"

namespace wavecut {

Graph read_successors(const TextFile& file, const ReadOptions& /*options*/, Progress& /*progress*/) {
  std::vector<std::string_view> rows;
  for (Lines lines = file.lines(); const auto line = lines.next_data();) rows.push_back(*line);
  const auto count = static_cast<VertexId>(rows.size());
  EdgeBatches batches(1);
  for (VertexId v = 0; v < count; ++v) {
    const std::uint64_t next = file.whole(rows[v], "a vertex id");
    if (next >= count) file.fail(rows[v], "there is no vertex {}", next);
    batches[0].push_back({v, static_cast<VertexId>(next)});
  }
  return make_graph({0, count}, std::move(batches), EdgeKind::kDirected);
}

}  // namespace wavecut
