#include "core/io/partition_file.hpp"

#include <fmt/ranges.h>

#include "core/io/save_file.hpp"
#include "core/io/text_file.hpp"

namespace wavecut {

Partition read_partition(const std::filesystem::path& path, VertexId vertex_count) {
  const TextFile file(path);
  Partition partition;
  std::string_view highest_field;
  std::uint64_t highest = 0;
  for (Lines lines = file.lines(); const auto line = lines.next_data();) {
    Fields fields(*line);
    const std::string_view field = fields.next();
    const std::uint64_t part = file.whole(field, "a part number");
    if (!fields.done()) file.fail_expecting(*line, "one part number a line");
    if (part >= highest) {
      highest = part;
      highest_field = field;
    }
    partition.parts.push_back(static_cast<PartId>(part));
  }
  if (partition.parts.size() != vertex_count) {
    file.fail(file.last_line(), "the file gives parts for {} vertices, but the graph has {}",
              partition.parts.size(), vertex_count);
  }
  if (highest > vertex_count) {
    file.fail(highest_field, "part {} is too high for a graph of {} vertices", highest,
              vertex_count);
  }
  partition.part_count = static_cast<PartId>(highest + 1);
  return partition;
}

void write_partition(const std::filesystem::path& path, const Partition& partition) {
  save_file(path, fmt::format("{}\n", fmt::join(partition.parts, "\n")));
}

}  // namespace wavecut
