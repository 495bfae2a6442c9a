// Asking Fontconfig for the computer's own fonts.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace wavecut::ui {

// For each letter, the file of the outline font that suits it best.
std::set<std::string> find_system_fonts(const std::vector<char32_t>& letters);

}  // namespace wavecut::ui
