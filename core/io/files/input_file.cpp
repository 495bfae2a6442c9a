#include "core/io/files/input_file.hpp"

#include <cerrno>
#include <system_error>

#include "core/io/files/mapping.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

[[noreturn]] void fail_reading(const std::filesystem::path& path) {
  throw Error("{}: cannot be read: {}", path.string(), std::generic_category().message(errno));
}

}  // namespace

std::uint64_t room_for_unpacking() { return memory_limit().bytes / 3; }

void read_all(FileBytes& file, std::uint64_t& room, const Progress& progress,
              const std::function<std::size_t(char*, std::size_t)>& read) {
  const auto text = std::make_shared<std::string>();
  std::vector<char> buffer(1 << 18);
  while (const std::size_t size = read(buffer.data(), buffer.size())) {
    progress.check();
    if (size > room) {
      throw Error("{}: it holds more than a third of {}; unpack it into a file", file.path.string(),
                  memory_limit().text());
    }
    room -= size;
    text->append(buffer.data(), size);
  }
  file.owner = text;
  file.bytes = *text;
}

InputFile::InputFile(const std::filesystem::path& path, Access access, const Progress& progress) {
  const bool piped = path == kStandardInput;
  bytes_ = {piped ? "standard input" : path, piped ? "standard input" : path.filename(), {}, ""};
  if (!piped) file_.reset(std::fopen(path.c_str(), "rb"));
  if (!piped && (!file_ || fstat(fileno(file_.get()), &opened_) != 0)) fail_reading(path);
  const bool regular = S_ISREG(opened_.st_mode);
  if (regular && access == Access::kMap && opened_.st_size > 0) {
    bytes_.owner = mapping_ = Mapping::of(fileno(file_.get()), opened_.st_size);
    if (!mapping_) fail_reading(path);
    bytes_.bytes = mapping_->bytes();
    return;
  }
  std::FILE* stream = piped ? stdin : file_.get();
  std::uint64_t room = regular ? UINT64_MAX : room_for_unpacking();
  read_all(bytes_, room, progress, [&](char* buffer, std::size_t size) {
    const std::size_t got = std::fread(buffer, 1, size, stream);
    if (std::ferror(stream) != 0) fail_reading(bytes_.path);
    return got;
  });
}

void InputFile::check_unchanged() const {
  struct stat now{};
  if (!S_ISREG(opened_.st_mode)) return;
  if (fstat(fileno(file_.get()), &now) != 0) fail_reading(bytes_.path);
  if (now.st_size != opened_.st_size || now.st_mtim.tv_sec != opened_.st_mtim.tv_sec ||
      now.st_mtim.tv_nsec != opened_.st_mtim.tv_nsec) {
    throw Error("{}: the file was {} while it was being read; open it again when it is complete",
                bytes_.path.string(), now.st_size < opened_.st_size ? "truncated" : "changed");
  }
  if (mapping_ && mapping_->lost_pages())
    throw Error("{}: cannot be read: part of the file has become unreadable", bytes_.path.string());
}

}  // namespace wavecut
