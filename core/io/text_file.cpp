#include "core/io/text_file.hpp"

#include <array>

#include "core/text.hpp"

namespace wavecut {
namespace {

FileBytes only_file(const std::filesystem::path& path) {
  std::vector<FileBytes> files = unpack(path, Progress());
  if (files.size() > 1)
    throw Error("{}: the archive holds {} files; unpack the one that you mean", path.string(),
                files.size());
  return std::move(files.front());
}

}  // namespace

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

TextFile::TextFile(const std::filesystem::path& path, std::string_view binary_mark)
    : TextFile(only_file(path), binary_mark) {}

TextFile::TextFile(FileBytes file, std::string_view binary_mark)
    : file_(std::move(file)), text_(file_.bytes) {
  if (text_.empty()) fail(text_, "the file is empty");
  if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
  if (text_.find('\n') == std::string_view::npos) newline_ = '\r';
  const std::string_view start = text_.substr(0, 4096);
  if (!binary_mark.empty() && start.find(binary_mark) != std::string_view::npos) return;
  if (const std::size_t at = start.find('\0'); at != std::string_view::npos) {
    fail(text_.substr(at), "this is not UTF-8 text; if it is UTF-16, convert it");
  }
}

std::string TextFile::extension() const { return lower_case(file_.name.extension().string()); }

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
