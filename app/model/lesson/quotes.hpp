// A lesson's text quotes a fact as {name}. {{ and }} are braces.
#pragma once

#include "app/model/lesson/facts.hpp"

namespace wavecut {

std::vector<std::string> names_quoted_in(std::string_view text);

// Empty if `text` names only facts that exist.
std::string fault_in_text(std::string_view text);

// With an ellipsis for each that is not shown.
std::string with_facts(std::string_view text, const Facts& facts);

}  // namespace wavecut
