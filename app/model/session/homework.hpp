// A student's answers to the tasks of lessons, kept in step with what the page shows.
#pragma once

#include "app/model/lesson/work_file.hpp"
#include "app/model/session/lesson_player.hpp"
#include "app/model/session/saver.hpp"

namespace wavecut {

class Homework {
 public:
  Homework(LessonPlayer& lessons, Document& document, Viewport& viewport, Saver& saver)
      : lessons_(lessons), document_(document), viewport_(viewport), saver_(saver) {}

  void update();

  // Null unless the page on screen sets a task. All up to `feedback` needs one.
  [[nodiscard]] const Problem* problem() const { return problem_.get(); }
  [[nodiscard]] bool sets(TaskKind kind) const { return problem_ && problem_->task.kind == kind; }
  [[nodiscard]] Answer answer() const;
  void give(const Answer& given);
  // Picks it or lets it go, or moves it to the next part.
  void click(VertexId vertex);
  // A pick or a number gets none until it is `checked`, or trying would take no thought.
  [[nodiscard]] std::optional<Feedback> feedback() const;

  // For the lesson on screen, with its seed.
  [[nodiscard]] const StudentWork& work();
  // Throws unless it is of that lesson.
  void open(const std::filesystem::path& path);
  void save(const StudentWork& which, const std::filesystem::path& path,
            const JobSlot::Finish& then);
  // Of any lesson; null if there is none.
  [[nodiscard]] const StudentWork* unsaved() const;

  std::string student;
  bool checked = false;

 private:
  struct Kept {
    StudentWork work;
    bool unsaved = false;
  };
  using Key = std::pair<std::string, std::uint64_t>;  // a lesson's title, and a seed

  Kept& kept(const Key& key);
  [[nodiscard]] Key key_on_screen() const;
  // That of a painting task, or a painted copy of it.
  [[nodiscard]] bool shows_own_partition() const;
  void show_answer();
  void take_strokes();

  LessonPlayer& lessons_;
  Document& document_;
  Viewport& viewport_;
  Saver& saver_;
  std::map<Key, Kept> kept_;  // so that opening another lesson loses nothing

  std::shared_ptr<const Problem> problem_;
  Key key_;
  std::string task_;
  std::weak_ptr<const ScoredPartition> unpainted_;
};

}  // namespace wavecut
