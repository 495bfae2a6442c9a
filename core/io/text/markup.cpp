#include "core/io/text/markup.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace wavecut {

std::string to_markup(std::string_view text) {
  std::string safe;
  for (const char c : utf8::replace_invalid(text)) {
    if (std::string_view("<>&\"'").find(c) != std::string_view::npos) {
      safe += fmt::format("&#{};", int{c});
    } else {
      safe += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return safe;
}

std::string html_element(std::string_view tag, std::string_view words,
                         std::string_view attributes) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes,
                     to_markup(words));
}

}  // namespace wavecut
