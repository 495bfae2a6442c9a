#include "core/io/unpack.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <functional>
#include <system_error>

#include "core/io/save_file.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_reading(const fs::path& path, int error = errno) {
  throw Error("{}: cannot be read: {}", path.string(), std::generic_category().message(error));
}

// `read(buffer, size)` returns how many bytes it has written, and 0 at the end.
void read_all(FileBytes& file, std::uint64_t& room, const Progress& progress,
              const std::function<std::size_t(char*, std::size_t)>& read) {
  const auto text = std::make_shared<std::string>();
  std::vector<char> buffer(1 << 18);
  while (const std::size_t size = read(buffer.data(), buffer.size())) {
    progress.check();
    if (size > room) {
      throw Error(
          "{}: it holds more than {}, a third of this computer's memory; unpack it into a file",
          file.path.string(), bytes_text(physical_memory() / 3));
    }
    room -= size;
    text->append(buffer.data(), size);
  }
  file.owner = text;
  file.bytes = *text;
}

FileBytes open_bytes(const fs::path& path, std::uint64_t& room, const Progress& progress) {
  const bool piped = path == kStandardInput;
  FileBytes result{
      piped ? "standard input" : path, piped ? "standard input" : path.filename(), {}, ""};
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      piped ? nullptr : std::fopen(path.c_str(), "rb"), close);
  std::FILE* file = piped ? stdin : opened.get();
  if (file == nullptr) fail_reading(path);
  if (piped || !fs::is_regular_file(path)) {
    read_all(result, room, progress, [&](char* buffer, std::size_t size) {
      const std::size_t got = std::fread(buffer, 1, size, file);
      if (std::ferror(file) != 0) fail_reading(result.path);
      return got;
    });
  } else if (const std::size_t size = fs::file_size(path); size > 0) {
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(file), 0);
    if (bytes == MAP_FAILED) fail_reading(path);
    result.owner = std::shared_ptr<void>(bytes, [size](void* mapped) { munmap(mapped, size); });
    result.bytes = {static_cast<const char*>(bytes), size};
  }
  return result;
}

std::vector<FileBytes> unpack_bytes(const FileBytes& whole, std::uint64_t& room,
                                    const Progress& progress) {
  if (whole.bytes.empty()) return {whole};

  const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                      archive_read_free);
  for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd,
                             archive_read_support_format_tar, archive_read_support_format_zip,
                             archive_read_support_format_raw, archive_read_support_format_empty}) {
    support(reader.get());
  }
  const auto checked = [&](auto status) {
    if (status >= 0) return status;
    const char* cause = archive_error_string(reader.get());
    throw Error("{}: cannot be unpacked: {}", whole.path.string(),
                cause != nullptr ? cause : "it is damaged");
  };
  checked(archive_read_open_memory(reader.get(), whole.bytes.data(), whole.bytes.size()));

  std::vector<FileBytes> files;
  for (archive_entry* entry = nullptr;;) {
    // A warning is about the entry's name, which the locale may not be able to spell.
    const int status = archive_read_next_header(reader.get(), &entry);
    if (status != ARCHIVE_WARN && checked(status) == ARCHIVE_EOF) break;
    const bool single = archive_format(reader.get()) == ARCHIVE_FORMAT_RAW;
    if (single && archive_filter_code(reader.get(), 0) == ARCHIVE_FILTER_NONE) return {whole};
    const char* spelled = archive_entry_pathname(entry);
    const fs::path inner = single || spelled == nullptr ? unpacked_name(whole.name) : spelled;
    // Archives made on a Mac hold a hidden twin of each file.
    if (!single &&
        (archive_entry_filetype(entry) != AE_IFREG || inner.filename().string().starts_with('.')))
      continue;
    files.push_back(
        {single ? whole.path : whole.path / inner.relative_path(), inner.filename(), {}, {}});
    read_all(files.back(), room, progress, [&](char* buffer, std::size_t size) {
      return checked(archive_read_data(reader.get(), buffer, size));
    });
  }
  if (files.empty()) throw Error("{}: there is nothing in it to unpack", whole.path.string());
  return files;
}

}  // namespace

fs::path unpacked_name(const fs::path& path) {
  constexpr std::array kPacked{".gz", ".bz2", ".xz", ".zst", ".zip", ".tar", ".tgz"};
  fs::path name = path.filename();
  while (std::ranges::count(kPacked, extension_of(name)) > 0) name = name.stem();
  return name;
}

std::vector<FileBytes> unpack(const fs::path& path, const Progress& progress) {
  std::uint64_t room = physical_memory() / 3;
  const FileBytes whole = open_bytes(path, room, progress);
  std::vector<FileBytes> files = unpack_bytes(whole, room, progress);
  // OpenFOAM's files, for one, are often compressed inside an archive.
  for (FileBytes& file : files) {
    if (extension_of(file.name) == ".gz" && file.owner != whole.owner &&
        !file.name.stem().string().ends_with(".tar"))
      file = unpack_bytes(file, room, progress).front();
  }
  return files;
}

}  // namespace wavecut
