// The lesson that is being written. It stays while its author opens other graphs.
#pragma once

#include "app/model/session/lesson_player.hpp"
#include "app/model/session/saver.hpp"

namespace wavecut {

class LessonEditor {
 public:
  LessonEditor(const Viewport& viewport, Loader& loader, LessonPlayer& lessons,
               UnsavedWork& unsaved, Saver& saver)
      : viewport_(viewport),
        loader_(loader),
        lessons_(lessons),
        unsaved_work_(unsaved),
        saver_(saver) {}

  void start(Lesson lesson);
  void start_on_lesson_shown();
  void close();
  void update();

  // Null while there is none. All that follows needs one.
  [[nodiscard]] const std::shared_ptr<const Lesson>& draft() const { return draft_; }
  [[nodiscard]] bool unsaved() const {
    return draft_ && draft_ != saved_ && !draft_->pages.empty();
  }
  [[nodiscard]] bool previewing() const { return draft_ && lessons_.latest() == draft_; }
  [[nodiscard]] std::size_t selected() const { return selected_; }

  void set_titles(const std::string& title, const std::string& summary);
  // After the selected page.
  void add_view();
  [[nodiscard]] bool can_undo() const { return undone_to_ != nullptr; }
  // Brings back a page that was just deleted, or its earlier view.
  void undo();

  // These need a page.
  void select(std::size_t page);
  void edit(const std::function<void(Page&)>& change);
  void use_view();
  void move_by(int places);
  void remove();
  void preview();
  // Leaves the page's own view on screen, without any trial of its task.
  void stop_preview();
  void save(const std::filesystem::path& path, const JobSlot::Finish& then);

 private:
  [[nodiscard]] Scene view_as_scene() const;
  void give_view_to(Page& page);
  void change(const std::function<void(Lesson&)>& how, bool shows_anew);

  const Viewport& viewport_;
  Loader& loader_;
  LessonPlayer& lessons_;
  UnsavedWork& unsaved_work_;
  Saver& saver_;
  std::shared_ptr<const Lesson> draft_;
  std::shared_ptr<const Lesson> saved_;
  std::shared_ptr<const Lesson> undone_to_;
  std::size_t selected_ = 0;
};

}  // namespace wavecut
