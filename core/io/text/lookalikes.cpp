#include "core/io/text/lookalikes.hpp"

#include <utf8proc.h>

#include <cstdlib>

#include "core/io/text/text_file.hpp"
#include "core/text.hpp"

namespace wavecut {

std::string folded_name(const std::string& name) {
  std::string folded = lower_case(name);
  if (std::ranges::any_of(name, [](unsigned char c) { return c >= 0x80; })) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> mapped(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    if (mapped) folded = reinterpret_cast<const char*>(mapped.get());
  }
  return std::string(
      trimmed(std::string_view(folded).substr(0, folded.find_last_not_of(". ") + 1)));
}

void warn_of_lookalikes(std::size_t count, const std::function<std::string(std::size_t)>& name,
                        std::string_view things, Affects affects, Notes& notes) {
  std::vector<std::pair<std::size_t, std::size_t>> hashes(count);
  for (std::size_t i = 0; i < count; ++i)
    hashes[i] = {std::hash<std::string>()(folded_name(name(i))), i};
  std::ranges::sort(hashes);
  const auto twin = std::ranges::adjacent_find(hashes, {}, [](auto entry) { return entry.first; });
  if (twin == hashes.end()) return;
  notes.push_back(
      {fmt::format("took {} and {} for two {}, though they look alike",
                   excerpt(name(twin[0].second)), excerpt(name(twin[1].second)), things),
       affects});
}

}  // namespace wavecut
