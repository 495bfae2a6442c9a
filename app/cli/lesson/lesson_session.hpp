// A session without a window that shows any page of a lesson, and waits for it.
#pragma once

#include "app/model/session/session.hpp"

namespace wavecut {

class LessonSession {
 public:
  explicit LessonSession(Device& device) : session(device, [] {}) {
    session.lessons.presenting = true;
  }

  // Its check has all that is wrong with the page. The reference lasts until the next call.
  const LessonRun& show(const std::shared_ptr<const Lesson>& lesson, std::size_t page,
                        std::uint64_t seed);

  Session session;
};

// Of a page that `show` has returned.
std::vector<std::string> faults_of(const LessonRun& run);

}  // namespace wavecut
