// Turns the pages of a lesson, by hand or as a tour.
#pragma once

#include "app/model/lesson/lesson.hpp"
#include "app/model/session/unsaved_work.hpp"

namespace wavecut {

struct LessonRun {
  std::shared_ptr<const Lesson> lesson;
  std::size_t shown = 0;
  std::size_t wanted = 0;
  double seconds = 0;  // that the page has been shown

  [[nodiscard]] const Page& page() const { return lesson->pages[shown]; }
};

class LessonPlayer {
 public:
  LessonPlayer(Document& document, const LiveLayout& layout, Loader& loader, UnsavedWork& unsaved,
               const Jobs& jobs, Messages& messages)
      : document_(document),
        layout_(layout),
        loader_(loader),
        unsaved_(unsaved),
        jobs_(jobs),
        messages_(messages) {}

  // These two start a job, if there is such a page.
  void turn_to(std::size_t page);
  void turn_by(int pages) {
    if (run) turn_to(run->wanted + pages);
  }
  void update(double elapsed_seconds);

  std::optional<LessonRun> run;
  bool presenting = false;

 private:
  void start_turning(const std::shared_ptr<const Lesson>& lesson, std::size_t from,
                     std::size_t page);

  Document& document_;
  const LiveLayout& layout_;
  Loader& loader_;
  UnsavedWork& unsaved_;
  const Jobs& jobs_;
  Messages& messages_;
};

}  // namespace wavecut
