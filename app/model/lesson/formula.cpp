#include "app/model/lesson/formula.hpp"

#include <muParser.h>

#include "app/model/lesson/facts.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

namespace {

// The parser would compare the first one's 1 or 0 with the last number.
bool chains_comparisons(std::string_view formula) {
  std::vector<int> counts{0};  // in each pair of brackets that is open
  char before = ' ';
  for (const char c : formula) {
    const auto compares = [](char sign) {
      return std::string_view("<>=!").find(sign) != std::string_view::npos;
    };
    if (c == '(') counts.push_back(0);
    if (c == ')') counts.pop_back();
    if (std::string_view("&|?:,").find(c) != std::string_view::npos) counts.back() = 0;
    if (compares(c) && !compares(before) && ++counts.back() > 1) return true;
    before = c;
  }
  return false;
}

}  // namespace

std::vector<std::string> names_in_formula(const std::string& formula) {
  mu::Parser parser;
  parser.SetExpr(formula);
  std::vector<std::string> names;
  for (const auto& [name, variable] : parser.GetUsedVar()) names.emplace_back(name);
  return names;
}

double evaluate_formula(const std::string& formula, const Numbers& numbers) {
  mu::Parser parser;
  // As constants, so that a single = is refused and does not assign.
  for (const auto& [name, number] : numbers) parser.DefineConst(name, number);
  parser.SetExpr(formula);
  const double value = parser.Eval();
  if (parser.GetNumResults() > 1) throw mu::ParserError("Write numbers without commas");
  return value;
}

std::string fault_in_formula(const std::string& formula, FormulaUse use) try {
  const Facts facts;
  Numbers ones;
  if (formula.find_first_of("{}") != std::string::npos)
    return fmt::format("in {}, write the names without braces", excerpt(formula));
  for (const std::string& name : names_in_formula(formula)) {
    const bool earlier = use == FormulaUse::kClaim && name.starts_with(kPreviousPrefix);
    const Fact* fact = facts.find(name.substr(earlier ? kPreviousPrefix.size() : 0));
    if (fact == nullptr) return fmt::format("no fact is named {}", excerpt(name));
    if (!fact->is_number)
      return fmt::format("{} is a word or a live time, and no claim or task can rest on those",
                         name);
    ones[name] = 1;
  }
  if (formula.find("rnd") != std::string::npos)
    return "a formula must give the same every time, so it cannot use rnd";
  evaluate_formula(formula, ones);
  if (chains_comparisons(formula))
    return fmt::format("in {}, join two comparisons with &&", excerpt(formula));
  if (use == FormulaUse::kClaim && formula.find_first_of("<>=") == std::string::npos)
    return fmt::format("the claim {} compares nothing; use <, <=, ==, !=, >= or >",
                       excerpt(formula));
  return {};
} catch (const mu::ParserError& failure) {
  return fmt::format("{} is not a formula: {}", excerpt(formula),
                     failure.GetToken() == "=" ? "write == to compare" : failure.GetMsg());
}

}  // namespace wavecut
