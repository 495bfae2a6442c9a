// The desktop's own file dialog, as SDL finds it.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace wavecut::ui {

class DesktopDialog {
 public:
  struct Answer {
    bool shown = true;  // false on a desktop that has no dialog
    std::string path;   // empty if the user cancelled
  };

  void show(const std::string& title, const std::string& start, bool saving);

  [[nodiscard]] bool waiting() const { return mailbox_ != nullptr; }
  // Call again and again while it is waiting. It gives each answer once.
  std::optional<Answer> poll();

 private:
  struct Mailbox;

  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace wavecut::ui
