// The bytes behind a name that the user gave: a plain file, a pipe, or what an archive holds.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "core/progress.hpp"

namespace wavecut {

inline constexpr std::string_view kStandardInput = "-";

struct FileBytes {
  std::filesystem::path path;  // for messages
  std::filesystem::path name;  // what it would be called unpacked, which tells its format
  std::shared_ptr<const void> owner;
  std::string_view bytes;
};

// One for a plain or compressed file, and one for each file in a tar or zip archive; never none.
// Throws if they would fill over a third of the memory.
std::vector<FileBytes> unpack(const std::filesystem::path& path, const Progress& progress);

// "road.gr" for "road.gr.gz", and "road" for "road.tar.gz".
std::filesystem::path unpacked_name(const std::filesystem::path& path);

}  // namespace wavecut
