// Numbers as people read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wavecut {

// "15,606".
std::string grouped(std::uint64_t value);

// "15,606" or "1.029"; `value` is not negative.
std::string number_text(double value, int decimals);

// "+12", "−0.004", or nothing for a change too small to show.
std::string change_text(double change, int decimals);

// "1 edge", "45,878 edges"; `plural` defaults to `singular` and an s.
std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural = {});

// "a", "a and b", "a, b and c".
std::string listed_with_and(const std::vector<std::string>& items);

// Three significant digits, in µs, ms or s.
std::string duration_text(double ms);

// "48 B", "1.5 MB".
std::string bytes_text(std::uint64_t bytes);

// "1.5 GTEPS": traversed edges a second.
std::string teps_text(double teps);

// A positive value rounded to two significant digits, as one would type it.
double two_digits(double value);

// As one types it, with commas between thousands or a decimal comma. Nothing if it is none.
std::optional<double> to_typed_number(std::string_view text);

// Words as the name of a file, or of a link, on any system: "Week 3: BFS" gives "week-3-bfs".
std::string file_stem_of(std::string_view words);

std::string lower_case(std::string_view text);
// Whatever their letter case.
bool same_word(std::string_view a, std::string_view b);

}  // namespace wavecut
