// Users' text in a CSV cell.
#pragma once

#include <string>
#include <string_view>

namespace wavecut {

// Quoted where need be. An apostrophe keeps a spreadsheet from taking it for a formula.
std::string to_csv_cell(std::string_view text);

// The reverse, for a field whose outer quotes are gone.
std::string from_csv_cell(std::string_view field);

}  // namespace wavecut
