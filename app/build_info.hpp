// Which source this program was built from (cmake/build_info.cmake).
#pragma once

#include <string_view>

namespace wavecut {

// "unknown" outside a git checkout.
std::string_view build_commit();

}  // namespace wavecut
