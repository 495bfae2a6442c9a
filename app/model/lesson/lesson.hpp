// Lessons: scenes with words, one after another. docs/lessons.md describes their files.
#pragma once

#include "app/model/lesson/task.hpp"
#include "app/scene/json_binder.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

// Without all that fits only one seed's graph, and can be made anew.
Scene without_results(Scene scene);

struct Page {
  std::string title{};
  Scene scene{};
  std::string say{};  // this and `ask` may quote facts
  std::string ask{};
  bool answers = false;  // the question of the page before
  bool figures = false;  // whether these panes are shown
  bool plots = false;
  double seconds = 12;                // in a tour
  std::vector<std::string> claims{};  // that its words rest on
  std::optional<Task> task{};
  bool seeded = false;  // whether a student's seed changes its graph

  // What is wrong with it in its file, with the line.
  std::string file_fault{};
  // Of a step that could not be read, so that saving loses nothing. It has no scene then.
  Json unread{};

  // Where they might give an answer away, they are hidden.
  [[nodiscard]] bool shows_steps() const {
    return !task && (ask.empty() || plots || scene.playback.play);
  }
  // In a still picture, a page that plays shows how it goes on, and not its empty start.
  [[nodiscard]] std::ptrdiff_t still_step(std::size_t own, std::size_t steps) const {
    return static_cast<std::ptrdiff_t>(scene.playback.play && !task && own == 0 ? steps / 2 : own);
  }
  [[nodiscard]] Scene scene_for(std::uint64_t seed) const;
};

struct Lesson {
  std::string title{};
  std::string summary{};
  bool tour = false;  // turns its own pages, for ever
  std::vector<Page> pages{};
  std::filesystem::path file{};  // empty if it is built in, or new

  // The pages that set one.
  [[nodiscard]] std::vector<std::size_t> tasks() const;
  // A student's work names a task by its page's title. Empty if that tells it from the others.
  [[nodiscard]] std::string fault_in_title(std::size_t page) const;
  [[nodiscard]] bool seeded() const { return std::ranges::any_of(pages, &Page::seeded); }
  // The question that a page answers, unless its numbers were those of the page before.
  [[nodiscard]] std::string question_before(std::size_t page) const;
  [[nodiscard]] std::string all_text() const;
};

inline constexpr std::uint64_t kMostSeed = 999'999'999'999'999;  // a browser holds it exactly

}  // namespace wavecut
