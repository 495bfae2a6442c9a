// How much memory this process can have.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace wavecut {

struct MemoryLimit {
  std::uint64_t bytes;
  const char* origin;

  // "the 8.00 GB of memory that the container allows"
  [[nodiscard]] std::string text() const;
};

// The least of the computer's memory, `ulimit -v` and `-d`, and the limits of the process's
// cgroups. Tests give another `root` for /proc and /sys.
MemoryLimit memory_limit(const std::filesystem::path& root = "/");

}  // namespace wavecut
