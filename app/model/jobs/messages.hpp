// What the window has to tell or ask the user.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wavecut {

struct Messages {
  struct Retry {
    std::string title;
    std::function<void()> apply;
  };
  struct Question {
    std::string unsaved;
    std::function<void()> discard;
    // Unless it is the scene that would be lost. It calls `discard` once it has saved.
    std::function<void()> save{};
  };

  // Whatever the user asks for next does this. A question stays.
  void clear() {
    error.clear();
    retries.clear();
    notice.clear();
  }

  std::string error;           // empty if there is none
  std::vector<Retry> retries;  // that would get round it
  std::string notice;          // that a file was saved, or what a fault has led to
  std::optional<Question> question;
};

}  // namespace wavecut
