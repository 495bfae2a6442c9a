// Writing a file so that a failure leaves the old one whole.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace wavecut {

// `write` fills a draft beside `path`, which then takes its place.
void replace_file(const std::filesystem::path& path,
                  const std::function<void(const std::filesystem::path& draft)>& write);

void save_stream(const std::filesystem::path& path,
                 const std::function<void(std::ostream&)>& write);
void save_file(const std::filesystem::path& path, std::string_view bytes);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// For a process that is about to end. Any save that is under way waits for ever.
void abandon_drafts();

}  // namespace wavecut
