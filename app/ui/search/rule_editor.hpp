// Choosing when to push and when to pull.
#pragma once

#include <string>

#include "app/ui/widgets/controls.hpp"
#include "core/bfs/run.hpp"
#include "core/bfs/variants.hpp"

namespace wavecut::ui {

// True when the user has changed it.
bool edit_rule(Rule& rule);
// With a button while levels are forced. True when that has released them.
bool rule_heading(Plan& plan);

// A sentence or two.
std::string describe_rule(const Rule& rule);

template <class Variant>
bool choose_variant(const char* label, std::span<const VariantInfo> infos, Variant& variant) {
  std::vector<Choice> choices;
  for (const VariantInfo& info : infos) choices.push_back({info.title, std::string(info.change)});
  int chosen = static_cast<int>(variant);
  const bool changed = dropdown(label, choices, chosen);
  variant = static_cast<Variant>(chosen);
  return changed;
}

}  // namespace wavecut::ui
