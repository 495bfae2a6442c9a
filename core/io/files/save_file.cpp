#include "core/io/files/save_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDescriptors = "/dev/fd";

[[noreturn]] void fail(const fs::path& path, std::error_code cause) {
  throw Error("{}: cannot be written: {}", path.string(), cause.message());
}

// A file that is removed unless it has replaced another.
class TemporaryFile {
 public:
  explicit TemporaryFile(fs::path path) {
    const std::scoped_lock lock(mutex);
    entry_ = all.insert(std::move(path));
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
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

// Where links lead, even if nothing is there yet. It stops at one in /dev/fd, since what that
// leads to is the shell's.
fs::path follow_links(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  fs::path place = fs::absolute(path);
  for (int links = 0; links < kMostLinks; ++links) {
    if (!fs::is_symlink(place, error) || fs::equivalent(place.parent_path(), kDescriptors, error))
      return place;
    place = place.parent_path() / fs::read_symlink(place);
  }
  fail(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

// The descriptor under which this process was given `target`, if any.
std::optional<int> descriptor_of(const fs::path& target) {
  std::error_code absent;
  if (fs::equivalent(target.parent_path(), kDescriptors, absent) && fs::is_symlink(target, absent))
    return std::stoi(target.filename());
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fs::equivalent(target, fs::path(kDescriptors) / std::to_string(stream), absent))
      return stream;
  }
  return std::nullopt;
}

// Through the descriptor itself, so that it goes after what the shell has put there.
void write_to_descriptor(const fs::path& path, int descriptor, const WriteDraft& write) {
  std::string name = fs::temp_directory_path() / "wavecut-XXXXXX";
  if (close(mkstemp(name.data())) != 0) fail(path, {errno, std::generic_category()});
  const TemporaryFile draft(name);
  write(draft.path());
  std::ifstream in(draft.path(), std::ios::binary);
  std::vector<char> buffer(1 << 18);
  while (const auto size = in.read(buffer.data(), std::ssize(buffer)).gcount()) {
    for (std::streamsize done = 0; done < size;) {
      const auto written = ::write(descriptor, &buffer[done], size - done);
      if (written < 0) fail(path, {errno, std::generic_category()});
      done += written;
    }
  }
}

}  // namespace

void replace_file(const fs::path& path, const WriteDraft& write) {
  const fs::path target =
      follow_links(path == kStandardOutput ? fs::path(kDescriptors) / "1" : path);
  std::error_code error;
  // A socket cannot be opened by name.
  if (fs::is_other(target, error) && !fs::is_socket(target, error)) return write(target);
  if (const auto descriptor = descriptor_of(target))
    return write_to_descriptor(path, *descriptor, write);
  const TemporaryFile draft(fmt::format("{}.{}.tmp", target.string(), getpid()));
  write(draft.path());
  error = draft.replace(target);
  if (error) fail(path, error);
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::temp_directory_path() / "wavecut-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw Error("{}: cannot be made: {}", name, std::generic_category().message(errno));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void check_outputs(const std::vector<std::string>& outputs,
                   const std::vector<std::string>& inputs) {
  std::set<fs::path> written;
  for (const std::string& path : outputs) {
    if (path.empty()) continue;
    if (!written.insert(fs::absolute(path).lexically_normal()).second)
      throw Error("{}: two outputs have this name", path);
    for (const std::string& input : inputs) {
      if (std::error_code absent; fs::equivalent(input, path, absent))
        throw Error("{}: this file is also being read; choose another name", path);
    }
  }
}

void abandon_drafts() {
  TemporaryFile::mutex.lock();
  std::error_code ignored;
  for (const fs::path& draft : TemporaryFile::all) fs::remove(draft, ignored);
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
