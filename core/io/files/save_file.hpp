// Writing a file so that a failure leaves the old one whole.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace wavecut {

inline constexpr std::string_view kStandardOutput = "-";

using WriteDraft = std::function<void(const std::filesystem::path& draft)>;

// `write` fills a draft beside `path`, which then takes its place. Links stay, and a pipe, a device
// or a file that the shell has opened for this process is only added to.
void replace_file(const std::filesystem::path& path, const WriteDraft& write);

void save_stream(const std::filesystem::path& path,
                 const std::function<void(std::ostream&)>& write);
void save_file(const std::filesystem::path& path, std::string_view bytes);

// A new one among the system's temporary files, which goes with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// Of a folder in which Python passes a graph to the window, and which goes when that closes.
inline constexpr std::string_view kPassingFolderPrefix = "wavecut-passing-";

inline bool is_passing(const std::filesystem::path& file) {
  return file.parent_path().filename().string().starts_with(kPassingFolderPrefix);
}

// Throws if two of `outputs` are one file, or one is among `inputs`. Empty names do not count.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Whether its name is one that a spreadsheet opens.
inline bool is_spreadsheet(const std::filesystem::path& path) {
  return extension_of(path) == ".csv" || extension_of(path) == ".tsv";
}

// For a process that is about to end. Any save that is under way waits for ever.
void abandon_drafts();

}  // namespace wavecut
