// Menus, whose items can also be listed as the results of a search.
#pragma once

#include <functional>
#include <string>

namespace wavecut::ui {

bool menu_item(const char* label, const char* keys = nullptr, bool enabled = true,
               bool ticked = false);
// Calls `items` while it is open.
void menu(const char* label, const std::function<void()>& items, bool enabled = true);
// A search shows neither of these.
void menu_separator();
void menu_remark(std::string_view words);

struct MenuSearch {
  std::string typed;
  int highlighted = 0;
  bool entered = false;  // which chooses the highlighted item

  int listed = 0;
  int left_out = 0;  // for lack of room
  bool chosen = false;
  std::string path;  // of the menu that is being listed

  // Of `menus`, only those items that can be chosen and hold every typed word, one below another.
  void list(const std::function<void()>& menus);
};

}  // namespace wavecut::ui
