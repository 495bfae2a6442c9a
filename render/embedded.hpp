// Shaders, fonts, lessons and the gallery, which the build copies into the program
// (cmake/embed.cmake).
#pragma once

#include <span>
#include <string_view>

namespace wavecut {

struct EmbeddedFile {
  std::string_view name;  // without its folder
  std::string_view bytes;
};

// Those of one folder are in the order of their names.
std::span<const EmbeddedFile> embedded_files();

// Empty if there is none of that name.
inline std::string_view embedded_file(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name == name) return file.bytes;
  }
  return {};
}

}  // namespace wavecut
