#include "app/model/session/session.hpp"

namespace wavecut {

void Session::update(double elapsed_seconds) {
  if (Timeline* shown = viewport.timeline()) shown->advance(elapsed_seconds);
  if (std::exchange(requests_, viewport.requests()) != viewport.requests()) document.resume();
  jobs.collect();
  saver.update();
  viewport.search.follow();
  try {
    if (document.engine() && !jobs.has_fault()) {
      viewport.update(elapsed_seconds);
      lessons.update(elapsed_seconds);
      homework.update();
      editor.update();
      start_missing_jobs();
    }
  } catch (const std::exception& failure) {
    jobs.fail(failure);
  }
  recovery.update();
}

void Session::start_missing_jobs() {
  if (viewport.layout.take_edit()) {
    document.partitions.forget_layout();
    viewport.parts.forget_steps();
  }
  document.partitions.update();
  if (viewport.needs_partition())
    document.partitions.make_if_missing(viewport.layout.last_settled());
  document.sweep.update();
  viewport.start_missing_jobs();

  // Any other job would distort the times.
  Searcher& searcher = document.searcher;
  const auto idle = [this] { return jobs.busy() == nullptr; };
  if (viewport.needs_search() || (searches_unasked && idle())) searcher.search_if_missing();
  timed_beside_layout_ |= searcher.busy() && viewport.layout.busy();
  if (idle() && messages.error.empty() && std::exchange(timed_beside_layout_, false) &&
      searcher.result() && !searcher.result()->record)
    searcher.measure_again();
  if (viewport.settings.tab == Tab::kProfile && idle()) searcher.profile_further();
}

void Session::finish() {
  for (int quiet = 0; quiet < 2; quiet = jobs.busy() == nullptr ? quiet + 1 : 0) {
    if (jobs.busy() != nullptr) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    viewport.arranger.arrive();
    update(0);
    if (!messages.error.empty()) throw Error("{}", messages.error);
    if (viewport.arranger.moving()) quiet = -1;
  }
}

}  // namespace wavecut
