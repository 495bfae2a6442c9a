#include "core/io/vertex_data/sources_file.hpp"

#include "core/io/graphs/common.hpp"

namespace wavecut {

std::vector<VertexId> read_sources(const std::filesystem::path& path, VertexId vertex_count) {
  const TextFile file(path);
  std::vector<VertexId> sources;
  for (Lines lines = file.lines(); const auto line = lines.next_data();) {
    for (Tokenizer tokens(*line); !tokens.done();)
      sources.push_back(read_declared_id(file, tokens.next(), 0, vertex_count));
  }
  if (sources.empty()) file.fail(file.last_line(), "the file lists no sources");
  return sources;
}

}  // namespace wavecut
