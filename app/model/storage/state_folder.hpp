// Where the window keeps what it remembers between runs.
#pragma once

#include <cstdlib>
#include <filesystem>

namespace wavecut {

// Empty for a user without a home.
inline std::filesystem::path state_path(const char* name) {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  // The XDG specification counts a relative path as invalid.
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "wavecut" / name;
  return home == nullptr ? "" : std::filesystem::path(home) / ".local/state/wavecut" / name;
}

}  // namespace wavecut
