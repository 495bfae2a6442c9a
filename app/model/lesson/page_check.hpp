// Whether a page is sound: its numbers are on screen, its claims hold, and its task can be set.
#pragma once

#include "app/model/lesson/lesson.hpp"
#include "app/model/lesson/posing.hpp"

namespace wavecut {

struct WritingFault {
  const char* key;  // in the file
  std::string cause;
};

// The first that shows without running the page.
std::optional<WritingFault> fault_in_writing(const Page& page);

struct PageCheck {
  std::vector<std::string> faults{};
  Numbers numbers{};  // that its formulas name, or the next page's claims
  std::shared_ptr<const Problem> problem{};
};

// Of a page whose scene the viewport has just taken. Nothing, if it `can_wait` for what is missing.
// Claims about the page before are passed over without its numbers.
std::optional<PageCheck> check_page(const Lesson& lesson, std::size_t page,
                                    const Viewport& viewport, const Numbers& previous,
                                    bool can_wait);

}  // namespace wavecut
