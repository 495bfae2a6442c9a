// Users' text in a CSV cell.
#pragma once

#include <string>
#include <string_view>

namespace wavecut {

// Quoted where need be, and the reverse, for a token whose outer quotes are gone.
std::string quoted_cell(std::string_view text);
std::string unquoted_cell(std::string_view token);

// The same for a spreadsheet, which an apostrophe keeps from taking the text for a formula.
std::string to_csv_cell(std::string_view text);
std::string from_csv_cell(std::string_view token);

}  // namespace wavecut
