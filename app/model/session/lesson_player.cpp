#include "app/model/session/lesson_player.hpp"

namespace wavecut {

void LessonPlayer::turn_to(std::size_t page) {
  if (!run || loader_.held() || page >= run->lesson->pages.size()) return;
  const auto turn = [this, page, lesson = run->lesson, from = run->shown] {
    start_turning(lesson, from, page);
  };
  // A question would spoil a talk, and a page always starts afresh.
  if (presenting) return turn();
  unsaved_.unless_unsaved(turn);
}

void LessonPlayer::start_turning(const std::shared_ptr<const Lesson>& lesson, std::size_t from,
                                 std::size_t page) {
  messages_.clear();
  const Scene& scene = lesson->pages[page].scene;
  PreparedScene kept;
  if (document_.engine() && scene.graph.same_as(document_.source())) {
    kept = {.engine = document_.engine(),
            .settled = layout_.last_settled(),
            .search = document_.searcher.result()};
    for (const auto& entry : document_.partitions.list.entries()) kept.partitions.push_back(*entry);
  }
  const Scene& before = lesson->pages[from].scene;
  const bool lay_out = !kept.engine || scene.layout != before.layout ||
                       !before.stored.points.empty() || layout_.edited();
  run = {lesson, from, page};
  document_.searcher.cancel();  // or the page's search would wait for it
  const auto job = [=, this, &scene](Progress& progress) {
    return [=, this, &scene,
            prepared = prepare_scene(loader_.device(), scene, progress, kept, lay_out)] {
      loader_.adopt(scene, prepared);
      run = {lesson, page, page};
      unsaved_.keep(unsaved_.snapshot());
    };
  };
  loader_.start(job, [this, page] { turn_to(page); });
}

void LessonPlayer::update(double elapsed_seconds) {
  if (!run) return;
  if (!loader_.busy()) run->wanted = run->shown;  // the turn was cancelled, or has failed
  if (!run->lesson->tour || run->wanted != run->shown || messages_.question) return;
  if (jobs_.busy() == nullptr) run->seconds += elapsed_seconds;
  if (run->seconds < run->page().seconds) return;
  run->seconds = 0;
  turn_to((run->shown + 1) % run->lesson->pages.size());
}

}  // namespace wavecut
