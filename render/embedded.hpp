// Shaders and fonts that the build copies into the program (cmake/embed.cmake).
#pragma once

#include <string_view>

namespace wavecut {

// By file name, without its folder.
std::string_view embedded_file(std::string_view name);

}  // namespace wavecut
