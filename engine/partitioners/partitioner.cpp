#include "engine/partitioners/partitioner.hpp"

#include <fmt/ranges.h>

#include "core/io/text/tokens.hpp"

namespace wavecut {

bool Partitioner::takes(std::string_view option) const { return lists_word(options, option); }

std::string Partitioner::phrase() const {
  return origin.phrase.empty() ? fmt::format("the {} method", name) : std::string(origin.phrase);
}

std::string Partitioner::subject() const {
  return origin.library.empty() ? phrase() : std::string(origin.library);
}

bool is_particular_option(std::string_view key) {
  return std::ranges::any_of(partitioners(),
                             [&](const Partitioner* entry) { return entry->takes(key); });
}

std::string subjects_of(const std::function<bool(const Partitioner&)>& chosen) {
  std::vector<std::string> subjects;
  for (const Partitioner* entry : partitioners()) {
    if (chosen(*entry) && std::ranges::count(subjects, entry->subject()) == 0)
      subjects.push_back(entry->subject());
  }
  return fmt::format("{}", fmt::join(subjects, " and "));
}

}  // namespace wavecut
