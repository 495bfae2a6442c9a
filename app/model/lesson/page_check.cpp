#include "app/model/lesson/page_check.hpp"

#include <set>

#include "app/model/lesson/quotes.hpp"
#include "app/model/viewport/viewport.hpp"
#include "core/generators/generate.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

std::optional<WritingFault> fault_in_seeding(const Page& page) {
  if (!page.scene.graph.name.starts_with(kGeneratorPrefix))
    return WritingFault{"seeded", "a seed changes only a generated graph"};
  if (!std::ranges::all_of(page.scene.partitions, [](const ScenePartition& partition) {
        return partition.settings && !partition.settings->start && !partition.settings->fixed;
      }))
    return WritingFault{"seeded", "a painted or loaded partition fits no other seed's graph"};
  if (page.task && !page.task->push_costs.empty())
    return WritingFault{"seeded", "stored costs fit no other seed's graph"};
  return std::nullopt;
}

std::set<std::string> names_reckoned_with(const Page& page) {
  std::set<std::string> names;
  if (fault_in_writing(page)) return names;
  std::vector<std::string> formulas = page.claims;
  if (page.task && page.task->formula() != nullptr) formulas.push_back(*page.task->formula());
  for (const std::string& formula : formulas)
    std::ranges::copy(names_in_formula(formula), std::inserter(names, names.end()));
  return names;
}

std::string fault_in_steps(const Page& page, const Viewport& viewport) {
  const Timeline* run = viewport.timeline();
  if (viewport.settings.tab == Tab::kInside && run == nullptr) return viewport.inside.problem();
  if (run != nullptr && to_whole(page.scene.playback.step) >= run->size())
    return fmt::format("the last step is {}", run->size() - 1);
  return {};
}

// Empty if it holds, or cannot be told.
std::string fault_in_claim(const std::string& claim, const Numbers& numbers) {
  std::vector<std::string> values;
  for (const std::string& name : names_in_formula(claim)) {
    if (!numbers.contains(name)) return {};
    values.push_back(fmt::format("{} is {:.9g}", name, numbers.at(name)));
  }
  if (evaluate_formula(claim, numbers) == 1) return {};
  return fmt::format("its claim \"{}\" does not hold{}{}", claim, values.empty() ? "" : ": ",
                     fmt::join(values, ", "));
}

}  // namespace

std::optional<WritingFault> fault_in_writing(const Page& page) {
  std::vector<WritingFault> found{{"say", fault_in_text(page.say)},
                                  {"ask", fault_in_text(page.ask)}};
  for (const std::string& claim : page.claims)
    found.emplace_back("claims", fault_in_formula(claim, FormulaUse::kClaim));
  if (const std::string* formula = page.task ? page.task->formula() : nullptr) {
    found.emplace_back("task", formula->empty() ? "its task needs a number or a formula"
                                                : fault_in_formula(*formula, FormulaUse::kAmount));
  }
  for (const WritingFault& fault : found) {
    if (!fault.cause.empty()) return fault;
  }
  return page.seeded ? fault_in_seeding(page) : std::nullopt;
}

std::optional<PageCheck> check_page(const Lesson& lesson, std::size_t page,
                                    const Viewport& viewport, const Numbers& previous,
                                    bool can_wait) {
  const Page& own = lesson.pages[page];
  if (const auto fault = fault_in_writing(own))
    return PageCheck{{own.file_fault.empty() ? fault->cause : own.file_fault}};
  const Facts facts(&viewport);
  PageCheck check;
  std::set<std::string> missing;
  const auto take = [&](const std::string& name) {
    if (const auto value = facts.value_of(name)) {
      check.numbers[name] = value->number;
    } else {
      missing.insert(name);
    }
  };
  std::ranges::for_each(names_quoted_in(own.say + own.ask), take);
  if (page + 1 < lesson.pages.size()) {
    for (const std::string& name : names_reckoned_with(lesson.pages[page + 1]))
      if (name.starts_with(kPreviousPrefix)) take(name.substr(kPreviousPrefix.size()));
  }
  for (const std::string& name : names_reckoned_with(own)) {
    if (!name.starts_with(kPreviousPrefix)) {
      take(name);
    } else if (page == 0) {
      check.faults.push_back(fmt::format("it has no page before it, for {}", name));
    }
  }
  if (can_wait && (!missing.empty() || viewport.awaited_start())) return std::nullopt;

  for (const std::string& name : missing)
    check.faults.push_back(fmt::format("its scene's tab and tool do not show {{{}}}", name));
  Numbers known = check.numbers;
  for (const auto& [name, number] : previous) known[std::string(kPreviousPrefix) + name] = number;
  for (const std::string& claim : own.claims) check.faults.push_back(fault_in_claim(claim, known));
  check.faults.push_back(fault_in_steps(own, viewport));
  check.faults.push_back(lesson.fault_in_title(page));
  try {
    if (own.task && missing.empty())
      check.problem = std::make_shared<Problem>(pose_problem(*own.task, viewport, check.numbers));
  } catch (const Error& failure) {
    check.faults.emplace_back(failure.what());
  }
  std::erase(check.faults, "");
  return check;
}

}  // namespace wavecut
