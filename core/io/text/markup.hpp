// Users' text in XML and HTML.
#pragma once

#include <string>

namespace wavecut {

// Safe between tags and in a quoted attribute. What is not UTF-8, or is a control character, is
// replaced.
std::string to_markup(std::string_view text);

// With `words` as its text. `attributes` must be markup already.
std::string html_element(std::string_view tag, std::string_view words,
                         std::string_view attributes = {});

}  // namespace wavecut
