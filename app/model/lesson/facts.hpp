// The numbers of the live run that a lesson's text can quote, as {name}. {{ and }} are braces.
#pragma once

#include <map>
#include <string>

namespace wavecut {

class Viewport;

// Empty if `text` names only facts that exist.
std::string fault_in_facts(std::string_view text);

// Those that `text` names. One is empty while the run does not have it.
std::map<std::string, std::string> facts_in(std::string_view text, const Viewport& viewport);

// With an ellipsis for each that is empty.
std::string with_facts(std::string_view text, const Viewport& viewport);

}  // namespace wavecut
