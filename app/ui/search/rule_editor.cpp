#include "app/ui/search/rule_editor.hpp"

#include <fmt/format.h>

#include "app/ui/widgets/controls.hpp"

#include "core/text.hpp"

namespace wavecut::ui {

bool rule_heading(Plan& plan) {
  heading("Push or pull");
  const std::size_t forced = plan.forced_levels().size();
  if (forced == 0) return false;
  const std::string label = "Release " + counted(forced, "forced level");
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                       ImGui::CalcTextSize(label.c_str()).x - 2 * ImGui::GetStyle().FramePadding.x);
  const bool released = ImGui::SmallButton(label.c_str());
  mark("Release");
  explain("The rule goes on from a forced level, so later levels may have turned too.");
  if (released) plan.forced.clear();
  return released;
}

std::string describe_rule(const Rule& rule) {
  if (rule.policy == Policy::kBeamer) {
    return fmt::format(
        "Pull once a growing frontier has more than 1/{:g} of the unexplored edges. "
        "Push again once it shrinks to 1/{:g} of the vertices.",
        rule.alpha, rule.beta);
  }
  if (rule.policy == Policy::kDensity)
    return fmt::format("Pull while the frontier holds more than {:g}% of the vertices.",
                       rule.density * 100);
  return rule.policy == Policy::kPush ? "Every frontier vertex claims its unvisited neighbours."
                                      : "Every unvisited vertex looks for a neighbour in the "
                                        "frontier, and stops at the first.";
}

}  // namespace wavecut::ui
