// A graph in host memory, with where it came from. It can outlive a device, and need not be read
// twice.
#pragma once

#include <filesystem>
#include <memory>

#include "core/io/read_graph.hpp"

namespace wavecut {

struct HostGraph {
  std::shared_ptr<const Graph> graph{};
  std::filesystem::path file{};
  Columns columns{};  // of its part files

  // Throws if saving to `path` would replace the graph's own file.
  void protect_from(const std::filesystem::path& path) const;
};

HostGraph read_host_graph(const std::string& source, const ReadOptions& options,
                          Progress& progress);

}  // namespace wavecut
