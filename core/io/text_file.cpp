#include "core/io/text_file.hpp"

#include <sys/mman.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace wavecut {

bool Lines::is_spreadsheet_error(std::string_view line) {
  constexpr std::array kErrors{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::any_of(kErrors, [&](const char* error) { return line.starts_with(error); });
}

std::vector<Lines> Lines::split() const {
  constexpr std::size_t kPieceBytes = 1 << 20;
  std::vector<Lines> pieces;
  for (std::string_view rest = rest_; !rest.empty();) {
    const std::size_t size = std::min(rest.find(newline_, kPieceBytes), rest.size() - 1) + 1;
    pieces.emplace_back(rest.substr(0, size), newline_);
    rest.remove_prefix(size);
  }
  return pieces;
}

TextFile::TextFile(std::filesystem::path path, std::string_view binary_mark)
    : path_(std::move(path)) {
  const auto unreadable = [&](const std::error_code& cause) {
    return Error("{}: cannot be read: {}", path_.string(), cause.message());
  };
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path_, error);
  if (error) throw unreadable(error);
  if (size == 0) fail(text_, "the file is empty");

  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path_.c_str(), "rb"), close);
  void* bytes =
      file ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(file.get()), 0) : MAP_FAILED;
  if (bytes == MAP_FAILED) throw unreadable({errno, std::generic_category()});
  mapping_.reset(bytes, [size](void* mapped) { munmap(mapped, size); });
  text_ = {static_cast<const char*>(bytes), size};

  if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
  if (text_.find('\n') == std::string_view::npos) newline_ = '\r';
  const std::string_view start = text_.substr(0, 4096);
  if (!binary_mark.empty() && start.find(binary_mark) != std::string_view::npos) return;
  if (const std::size_t at = start.find('\0'); at != std::string_view::npos) {
    fail(text_.substr(at), "this is not UTF-8 text; if it is compressed or UTF-16, convert it");
  }
}

std::size_t TextFile::line_number(std::string_view where) const {
  return 1 + std::ranges::count(text_.substr(0, where.data() - text_.data()), newline_);
}

std::string_view TextFile::last_line() const {
  return text_.substr(text_.empty() ? 0 : text_.size() - 1);
}

void TextFile::fail_expecting(std::string_view field, std::string_view what) const {
  fail(field, "expected {}, found {}", what, field.empty() ? "nothing" : excerpt(field));
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kMost = 40;
  return fmt::format("{:?}{}", text.substr(0, kMost), text.size() > kMost ? "..." : "");
}

}  // namespace wavecut
