// The bytes of a file or a pipe, which another program may cut short or rewrite while they are
// read.
#pragma once

#include <sys/stat.h>

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>

#include "core/progress.hpp"

namespace wavecut {

inline constexpr std::string_view kStandardInput = "-";

struct FileBytes {
  std::filesystem::path path;  // for messages
  std::filesystem::path name;  // what it would be called unpacked, which tells its format
  std::shared_ptr<const void> owner;
  std::string_view bytes;
};

// Fills `file` from `read(buffer, size)`, which returns how many bytes it has written, and 0 at the
// end. Takes them from `room`, and throws if that is too little.
void read_all(FileBytes& file, std::uint64_t& room, const Progress& progress,
              const std::function<std::size_t(char*, std::size_t)>& read);

// A third of the memory: what pipes and archives may fill.
std::uint64_t room_for_unpacking();

// A mapped file takes no memory of its own, but shows every change that is made to it.
enum class Access : std::uint8_t { kCopy, kMap };

class InputFile {
 public:
  InputFile(const std::filesystem::path& path, Access access, const Progress& progress);

  // What `use(bytes)` returns or throws, unless the file has changed meanwhile.
  template <class Use>
  [[nodiscard]] auto read(Use use) const {
    try {
      auto result = use(bytes_);
      check_unchanged();
      return result;
    } catch (const Error&) {
      check_unchanged();
      throw;
    }
  }

  void check_unchanged() const;

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  struct stat opened_{};
  FileBytes bytes_;
  std::shared_ptr<const class Mapping> mapping_;
};

}  // namespace wavecut
