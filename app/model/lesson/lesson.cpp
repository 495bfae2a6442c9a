#include "app/model/lesson/lesson.hpp"

#include "app/model/lesson/quotes.hpp"
#include "core/generators/generate.hpp"

namespace wavecut {

Scene without_results(Scene scene) {
  scene.checksum.clear();
  scene.stored = {};
  scene.viewport.camera.reset();
  scene.viewport.partition_tab.load.centre = kNoVertex;
  for (ScenePartition& partition : scene.partitions) {
    if (partition.settings) partition = {partition.title, partition.settings};
  }
  return scene;
}

Scene Page::scene_for(std::uint64_t seed) const {
  Scene shown = scene;
  if (task) shown.playback.play = false;
  if (task && task->kind == TaskKind::kPaint && !shown.partitions.empty()) {
    shown.viewport.partition_tab = {.tool = Tool::kPaint};
    shown.chosen.selected.reset();
  }
  // Ghosts or a boundary that are lit would be the answer.
  if (task && task->kind == TaskKind::kPick) shown.viewport.partition_tab.view = {};
  if (!seeded || !shown.graph.name.starts_with(kGeneratorPrefix)) return shown;

  shown.graph.name = with_seed_added(shown.graph.name, seed);
  return without_results(std::move(shown));
}

std::vector<std::size_t> Lesson::tasks() const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (pages[i].task || pages[i].unread.contains("task")) found.push_back(i);
  }
  return found;
}

std::string Lesson::fault_in_title(std::size_t page) const {
  const std::string& own = pages[page].title;
  const auto alike =
      std::ranges::count(tasks(), own, [&](std::size_t other) { return pages[other].title; });
  if (!pages[page].task || (alike == 1 && !own.empty())) return {};
  return "a page with a task needs a title of its own, by which its answers are found";
}

std::string Lesson::question_before(std::size_t page) const {
  if (page == 0 || !pages[page].answers || !names_quoted_in(pages[page - 1].ask).empty()) return {};
  return with_facts(pages[page - 1].ask, Facts());
}

std::string Lesson::all_text() const {
  std::string words = title + summary;
  for (const Page& page : pages) words += page.title + page.say + page.ask;
  return words;
}

}  // namespace wavecut
