#include "app/model/session/lesson_player.hpp"

namespace wavecut {
namespace {

// Returns why it has failed, or nothing.
std::string fault_in_preparing(const Page& page, const std::function<void()>& prepare) try {
  if (!page.unread.is_null()) return page.file_fault;
  prepare();
  return {};
} catch (const Cancelled&) {
  throw;
} catch (const Error& failure) {
  return failure.what();
}

}  // namespace

JobSlot::Finish LessonPlayer::prepare(const std::shared_ptr<const Lesson>& lesson,
                                      std::uint64_t for_seed, Progress& progress) {
  std::string first_fault;
  for (std::size_t i = 0; i < lesson->pages.size(); ++i) {
    Scene scene;
    PreparedScene prepared;
    const std::string fault = fault_in_preparing(lesson->pages[i], [&] {
      scene = lesson->pages[i].scene_for(for_seed);
      prepared = prepare_scene(loader_.device(), scene, progress);
    });
    if (i == 0) first_fault = fault;
    if (!fault.empty()) continue;
    return [=, this] {
      adopt({lesson, i, i, for_seed}, scene, prepared);
      if (i > 0) messages_.notice = "Page 1 is broken: " + first_fault;
    };
  }
  throw Error("{}", first_fault);
}

void LessonPlayer::show(const std::shared_ptr<const Lesson>& lesson, std::size_t page) {
  if (loader_.held() || page >= lesson->pages.size()) return;
  const auto turn = [=, this] { start_turning(lesson, page); };
  // A question would spoil a talk, and a page always starts afresh.
  if (presenting) return turn();
  unsaved_.unless_unsaved(turn);
}

PreparedScene LessonPlayer::reusable_for(const Scene& scene) const {
  if (!document_.engine() || !scene.graph.same_as(document_.source())) return {};
  PreparedScene kept{.engine = document_.engine(),
                     .settled = viewport_.layout.last_settled(),
                     .search = document_.searcher.result()};
  for (const auto& entry : document_.partitions.list.entries()) kept.partitions.push_back(*entry);
  return kept;
}

void LessonPlayer::start_turning(const std::shared_ptr<const Lesson>& lesson, std::size_t page) {
  messages_.clear();
  LessonRun next{lesson, page, page, seed};
  coming_ = lesson;
  if (run) {
    run->wanted = page;
    next.laid_out = run->laid_out;
    if (run->check && run->lesson == lesson && run->shown + 1 == page)
      next.previous = run->check->numbers;
  }
  const auto scene = std::make_shared<Scene>();
  const Page& wanted = lesson->pages[page];
  std::string fault = fault_in_preparing(wanted, [&] { *scene = wanted.scene_for(seed); });
  const PreparedScene kept = reusable_for(*scene);
  const bool lay_out = !kept.engine || next.laid_out != scene->layout || viewport_.layout.edited();
  document_.searcher.cancel();  // or the page's search would wait for it
  const auto job = [=, this](Progress& progress) mutable -> JobSlot::Finish {
    PreparedScene prepared;
    if (fault.empty()) {
      fault = fault_in_preparing(lesson->pages[page], [&] {
        prepared = prepare_scene(loader_.device(), *scene, progress, kept, lay_out);
      });
    }
    if (fault.empty()) return [=, this] { adopt(next, *scene, prepared); };
    next.has_scene = false;
    next.check = {{fault}};
    return [=, this] { run = next; };
  };
  loader_.start(job, [=, this] { show(lesson, page); });
}

void LessonPlayer::adopt(LessonRun next, const Scene& scene, const PreparedScene& prepared) {
  loader_.adopt(scene, prepared);
  // An edit is the change from the page before, wherever the reader has come from.
  const std::shared_ptr<const Sketch> before =
      next.shown > 0 ? next.lesson->pages[next.shown - 1].scene.graph.sketch : nullptr;
  if (before && scene.graph.sketch && *before != *scene.graph.sketch)
    viewport_.inside.change = change_between(graph_of(*before), document_.graph());
  next.laid_out = scene.stored.points.empty() ? std::optional(scene.layout) : std::nullopt;
  run = std::move(next);
  idle_updates_ = 0;
  unsaved_.keep(unsaved_.snapshot());
}

void LessonPlayer::check(bool can_wait) {
  if (run && !run->check)
    run->check = check_page(*run->lesson, run->shown, viewport_, run->previous, can_wait);
}

void LessonPlayer::update(double elapsed_seconds) {
  if (!loader_.busy()) coming_.reset();
  if (!run) return;
  // A turn may have been cancelled.
  if (!loader_.busy()) run->wanted = run->shown;
  // One job may start another only on the next update.
  idle_updates_ = jobs_.busy() == nullptr ? std::min(idle_updates_ + 1, 3) : 0;
  check(idle_updates_ < 3);
  if (!run || !run->lesson->tour || run->wanted != run->shown || messages_.question) return;
  if (jobs_.busy() == nullptr) run->seconds += elapsed_seconds;
  if (run->seconds < run->page().seconds) return;
  run->seconds = 0;
  turn_to((run->shown + 1) % run->lesson->pages.size());
}

}  // namespace wavecut
