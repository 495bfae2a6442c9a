#include "app/model/lesson/quotes.hpp"

#include "core/io/text/text_file.hpp"

namespace wavecut {
namespace {

// A brace that is never closed names the rest of the text.
std::string replace_names(std::string_view text,
                          const std::function<std::string(const std::string&)>& value) {
  std::string result;
  for (std::size_t at = 0; (at = text.find_first_of("{}")) != std::string_view::npos;) {
    result += text.substr(0, at);
    text.remove_prefix(at);
    const bool doubled = text.size() > 1 && text[1] == text[0];
    const bool name = !doubled && text[0] == '{';
    const std::size_t last = name ? std::min(text.find('}'), text.size()) : (doubled ? 1 : 0);
    result += name ? value(std::string(text.substr(1, last - 1))) : std::string(1, text[0]);
    text.remove_prefix(std::min(last + 1, text.size()));
  }
  return result += text;
}

}  // namespace

std::vector<std::string> names_quoted_in(std::string_view text) {
  std::vector<std::string> names;
  replace_names(text, [&](const std::string& name) { return names.emplace_back(name); });
  return names;
}

std::string fault_in_text(std::string_view text) {
  const Facts facts;
  for (const std::string& name : names_quoted_in(text)) {
    if (facts.find(name) == nullptr)
      return fmt::format("no fact is named {}; for a brace itself, write {{{{", excerpt(name));
  }
  return {};
}

std::string with_facts(std::string_view text, const Facts& facts) {
  return replace_names(text, [&](const std::string& name) {
    return facts.value_of(name).value_or(Fact::Value{"…"}).text;
  });
}

}  // namespace wavecut
