#include "core/io/save_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <mutex>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, std::error_code cause) {
  throw Error("{}: cannot be written: {}", path.string(), cause.message());
}

// A file that is removed unless it has replaced another.
class Draft {
 public:
  explicit Draft(fs::path path) {
    const std::scoped_lock lock(mutex);
    entry_ = all.insert(std::move(path));
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    const std::scoped_lock lock(mutex);
    std::error_code absent;
    fs::remove(path(), absent);
    all.erase(entry_);
  }

  [[nodiscard]] const fs::path& path() const { return *entry_; }

  [[nodiscard]] std::error_code replace(const fs::path& target) const {
    std::error_code error;
    // On the disk first, or a power cut could leave neither file.
    const int file = open(path().c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0 || (fsync(file) != 0 && errno != EINVAL)) error = {errno, std::generic_category()};
    if (file >= 0) close(file);
    if (error) return error;
    if (const fs::file_status old = fs::status(target, error); !error)
      fs::permissions(path(), old.permissions(), error);
    fs::rename(path(), target, error);
    return error;
  }

  static inline std::mutex mutex;
  static inline std::multiset<fs::path> all;

 private:
  std::multiset<fs::path>::iterator entry_;
};

}  // namespace

void replace_file(const fs::path& path, const std::function<void(const fs::path& draft)>& write) {
  std::error_code error;
  if (fs::is_other(path, error)) {  // a pipe or a device, such as /dev/stdout
    write(path);
    return;
  }
  const fs::path target = fs::weakly_canonical(path, error);  // writes through a link
  if (error) fail(path, error);
  const Draft draft(fmt::format("{}.{}.tmp", target.string(), getpid()));
  write(draft.path());
  error = draft.replace(target);
  if (error) fail(path, error);
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

void abandon_drafts() {
  Draft::mutex.lock();
  std::error_code ignored;
  for (const fs::path& draft : Draft::all) fs::remove(draft, ignored);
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
