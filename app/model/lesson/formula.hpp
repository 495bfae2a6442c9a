// Arithmetic and comparisons over a lesson's facts, such as "2 * edge_cut < baseline_edge_cut".
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace wavecut {

using Numbers = std::map<std::string, double>;

// Before a name in a claim, for its value on the page before.
inline constexpr std::string_view kPreviousPrefix = "previous_";

// A claim compares, and an amount is any number.
enum class FormulaUse : std::uint8_t { kClaim, kAmount };

// Empty if it is a formula over numbers that exist. The other two need such a one.
std::string fault_in_formula(const std::string& formula, FormulaUse use);
std::vector<std::string> names_in_formula(const std::string& formula);
// A comparison gives 1 or 0.
double evaluate_formula(const std::string& formula, const Numbers& numbers);

}  // namespace wavecut
