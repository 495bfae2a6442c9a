// Letters written as &uuml; or &#252;, which is how GML holds all that are not ASCII.
#pragma once

#include <string>
#include <string_view>

namespace wavecut {

// In UTF-8. What is no entity stays. Without `html`, only the names that XML has count.
std::string without_entities(std::string_view text, bool html);

}  // namespace wavecut
