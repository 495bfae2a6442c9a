// Names that a person would take for one, such as Anna and anna, but that are read as two.
#pragma once

#include <functional>

#include "core/graph/note.hpp"

namespace wavecut {

// Without letter case, differences of Unicode's forms, and blanks and full stops at the end.
std::string folded_name(const std::string& name);

// `name(i)` for i below `count` are distinct. `things` is what they name, as in "vertices".
void warn_of_lookalikes(std::size_t count, const std::function<std::string(std::size_t)>& name,
                        std::string_view things, Affects affects, Notes& notes);

}  // namespace wavecut
