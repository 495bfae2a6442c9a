// A box that finds any menu's item, tab, tool or view by a few typed words.
#pragma once

#include "app/ui/widgets/menus.hpp"

namespace wavecut::ui {

class CommandSearch {
 public:
  void open() { opening_ = true; }
  // `commands` lists them as menus.
  void draw(const std::function<void()>& commands);

 private:
  MenuSearch search_;
  bool opening_ = false;
};

}  // namespace wavecut::ui
