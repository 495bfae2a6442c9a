#include "core/io/save_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <fstream>

#include "core/error.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, std::error_code cause) {
  throw Error("{}: cannot be written: {}", path.string(), cause.message());
}

}  // namespace

void replace_file(const fs::path& path, const std::function<void(const fs::path& draft)>& write) {
  std::error_code error;
  if (fs::is_other(path, error)) {  // a pipe or a device, such as /dev/stdout
    write(path);
    return;
  }
  const fs::path target = fs::weakly_canonical(path, error);  // writes through a link
  if (error) fail(path, error);
  const fs::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
  try {
    write(draft);
    fs::rename(draft, target, error);
    if (error) fail(path, error);
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
}

void save_stream(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  replace_file(path, [&](const fs::path& draft) {
    std::ofstream out(draft, std::ios::binary);
    write(out);
    out.close();
    if (!out) fail(path, {errno, std::generic_category()});
  });
}

void save_file(const fs::path& path, std::string_view bytes) {
  save_stream(path, [&](std::ostream& out) { out << bytes; });
}

}  // namespace wavecut
