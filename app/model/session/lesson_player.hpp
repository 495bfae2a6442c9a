// Turns the pages of a lesson, by hand or as a tour, and checks each as it is shown.
#pragma once

#include "app/model/lesson/page_check.hpp"
#include "app/model/session/unsaved_work.hpp"

namespace wavecut {

struct LessonRun {
  std::shared_ptr<const Lesson> lesson;
  std::size_t shown = 0;
  std::size_t wanted = 0;
  std::uint64_t seed = 0;
  bool has_scene = true;  // or else the page is broken, and the viewport holds an earlier one
  // Of the layout on screen, if a page has had it made.
  std::optional<LayoutSettings> laid_out{};
  Numbers previous{};                // of the page before, if that is where it came from
  std::optional<PageCheck> check{};  // once the page's numbers have arrived
  double seconds = 0;                // that the page has been shown

  [[nodiscard]] const Page& page() const { return lesson->pages[shown]; }
  [[nodiscard]] std::shared_ptr<const Problem> problem() const {
    return check ? check->problem : nullptr;
  }
};

class LessonPlayer {
 public:
  LessonPlayer(Document& document, Viewport& viewport, Loader& loader, UnsavedWork& unsaved,
               const Jobs& jobs, Messages& messages)
      : document_(document),
        viewport_(viewport),
        loader_(loader),
        unsaved_(unsaved),
        jobs_(jobs),
        messages_(messages) {}

  // For a job of the loader. It starts on the first page that can be shown, and throws if none can.
  [[nodiscard]] JobSlot::Finish prepare(const std::shared_ptr<const Lesson>& lesson,
                                        std::uint64_t for_seed, Progress& progress);
  // These start a job, if there is such a page.
  void show(const std::shared_ptr<const Lesson>& lesson, std::size_t page);
  void turn_to(std::size_t page) {
    if (run) show(run->lesson, page);
  }
  void turn_by(int pages) {
    if (run) turn_to(run->wanted + pages);
  }
  // For a caller that has prepared the page's scene itself.
  void adopt(LessonRun next, const Scene& scene, const PreparedScene& prepared);
  void update(double elapsed_seconds);
  // The lesson on screen, or that of a page which is on its way; null if there is none.
  [[nodiscard]] std::shared_ptr<const Lesson> latest() const {
    return turning() ? coming_ : (run ? run->lesson : nullptr);
  }
  [[nodiscard]] bool turning() const { return loader_.busy() && coming_; }
  // With whatever numbers there are by now.
  void check_now() { check(false); }

  std::optional<LessonRun> run;
  bool presenting = false;
  std::uint64_t seed = 0;  // for the next page

 private:
  void start_turning(const std::shared_ptr<const Lesson>& lesson, std::size_t page);
  [[nodiscard]] PreparedScene reusable_for(const Scene& scene) const;

  void check(bool can_wait);

  Document& document_;
  Viewport& viewport_;
  Loader& loader_;
  UnsavedWork& unsaved_;
  const Jobs& jobs_;
  Messages& messages_;
  std::shared_ptr<const Lesson> coming_;
  int idle_updates_ = 0;
};

}  // namespace wavecut
