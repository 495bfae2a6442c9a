#include "app/model/viewport/search_playback.hpp"

namespace wavecut {

void SearchPlayback::follow() {
  const std::shared_ptr<const Search>& search = searcher_.result();
  if (!search) return;
  if (std::exchange(revision_, searcher_.revision()) != searcher_.revision()) {
    release();
    const Schedule& schedule = searcher_.schedule();
    timeline.set_steps("level", schedule.size(), [&](std::size_t i) {
      return Timeline::Step{name_of(schedule[i]), palette::of(schedule[i])};
    });
    if (!std::exchange(played_, search->settings).same_search(search->settings)) {
      timeline.seek(0);
      timeline.play();
    }
  }
  if (const auto level = std::exchange(paused_at_, std::nullopt)) timeline.seek(*level);
}

void SearchPlayback::pause_at(Level level) {
  paused_at_ = level;
  follow();
}

const std::shared_ptr<const DeviceWork>& SearchPlayback::work() const {
  return work_.get({level(), direction()}, [this] {
    const Search& search = *searcher_.result();
    return std::make_shared<DeviceWork>(
        level(), direction(),
        work_by_vertex(resident(search.graph), search.tree->levels, level(), direction()));
  });
}

void SearchPlayback::add_to(Picture& picture, bool growing) const {
  picture.tree = searcher_.result()->tree;
  picture.moment = searcher_.result()->moment(level(), direction(), growing ? timeline.phase() : 1);
}

}  // namespace wavecut
