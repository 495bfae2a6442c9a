#include "app/ui/widgets/menus.hpp"

#include "app/ui/widgets/controls.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

MenuSearch* search_under_way() { return GuiContext::current()->menu_search; }

bool found_item(MenuSearch& search, const char* label, const char* keys) {
  constexpr int kMostListed = 12;
  const std::string words = lower_case(search.path + label);
  if (!std::ranges::all_of(split_row(search.typed, ' '), [&](std::string_view word) {
        return words.find(lower_case(word)) != std::string::npos;
      }))
    return false;
  if (search.listed == kMostListed) {
    ++search.left_out;
    return false;
  }
  const bool highlighted = search.listed++ == search.highlighted;
  const float left = ImGui::GetCursorPosX();
  const bool clicked = ImGui::Selectable(fmt::format("##found {}", search.listed).c_str(),
                                         highlighted, ImGuiSelectableFlags_AllowOverlap);
  mark(label);
  ImGui::SameLine(left);
  text(search.path, kMuted);
  ImGui::SameLine(0, 0);
  text(label);
  if (keys != nullptr) {
    ImGui::SameLine();
    right_aligned(keys, kMuted);
  }
  const bool chosen = clicked || (highlighted && search.entered);
  search.chosen |= chosen;
  return chosen;
}

}  // namespace

bool menu_item(const char* label, const char* keys, bool enabled, bool ticked) {
  if (MenuSearch* search = search_under_way()) return enabled && found_item(*search, label, keys);
  const bool chosen = ImGui::MenuItem(label, keys, ticked, enabled);
  mark(label);
  return chosen;
}

void menu(const char* label, const std::function<void()>& items, bool enabled) {
  if (MenuSearch* search = search_under_way()) {
    const std::string outer = std::exchange(search->path, search->path + label + " › ");
    if (enabled) items();
    search->path = outer;
    return;
  }
  if (!ImGui::BeginMenu(label, enabled)) return mark(label);
  items();
  close_on_escape();
  ImGui::EndMenu();
}

void menu_separator() {
  if (search_under_way() == nullptr) ImGui::Separator();
}

void menu_remark(std::string_view words) {
  if (search_under_way() == nullptr) text(words, kMuted);
}

void MenuSearch::list(const std::function<void()>& menus) {
  listed = left_out = 0;
  chosen = false;
  path.clear();
  GuiContext::current()->menu_search = this;
  const std::shared_ptr<void> ended(nullptr,
                                    [](void*) { GuiContext::current()->menu_search = nullptr; });
  menus();
}

}  // namespace wavecut::ui
