#include "core/memory.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "core/text.hpp"

namespace wavecut {
namespace {

// Each line is "id:controllers:path". Version 2 names no controllers, and writes "max" for no
// limit.
std::uint64_t cgroup_limit(const std::filesystem::path& root) {
  std::uint64_t least = UINT64_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    std::filesystem::path folder = root / (unified ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
    // The groups above it count too, and a container sees its own as the root.
    for (const auto& name :
         std::filesystem::path(line.substr(line.find(':', line.find(':') + 1) + 1))) {
      folder /= name.relative_path();
      if (std::uint64_t bytes = 0;
          std::ifstream(folder / (unified ? "memory.max" : "memory.limit_in_bytes")) >> bytes)
        least = std::min(least, bytes);
    }
  }
  return least;
}

std::uint64_t resource_limit(int resource) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &limit);
  return limit.rlim_cur;
}

}  // namespace

std::string MemoryLimit::text() const {
  return fmt::format("the {} of memory that {}", bytes_text(bytes), origin);
}

MemoryLimit memory_limit(const std::filesystem::path& root) {
  const std::uint64_t page = sysconf(_SC_PAGE_SIZE);
  std::uint64_t mapped_pages = 0;
  std::ifstream(root / "proc/self/statm") >> mapped_pages;
  const std::uint64_t addresses = resource_limit(RLIMIT_AS);
  const std::array<MemoryLimit, 4> limits{
      {{sysconf(_SC_PHYS_PAGES) * page, "this computer has"},
       {cgroup_limit(root), "the container or job may use"},
       {addresses - std::min(addresses, mapped_pages * page), "ulimit -v leaves"},
       {resource_limit(RLIMIT_DATA), "ulimit -d allows"}}};
  return std::ranges::min(limits, {}, &MemoryLimit::bytes);
}

}  // namespace wavecut
