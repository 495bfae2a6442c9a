#include "app/model/viewport/search_playback.hpp"

namespace wavecut {
namespace {

std::vector<Colour> colours_up_to(const std::vector<Level>& levels, Level last,
                                  Direction direction) {
  std::vector<Colour> colours(levels.size(), rgb(palette::kUnvisited));
  for (std::size_t v = 0; v < levels.size(); ++v) {
    if (levels[v] <= last)
      colours[v] = levels[v] == last ? palette::of(direction) : palette::visited(0.6F);
  }
  return colours;
}

// Those that go wrong later are faint.
std::vector<Colour> colours_of_check(const ResultCheck& check, Level level, Direction direction) {
  std::vector<Colour> colours = colours_up_to(check.right.levels, level, direction);
  for (VertexId v = 0; v < colours.size(); ++v) {
    if (check.wrong[v] != Wrong::kNothing) {
      colours[v] = mix(rgb(palette::kUnvisited),
                       rgb(check.wrong[v] == Wrong::kLevel ? kWrongLevel : kWrongParent),
                       check.parting_level(v) <= level || v == check.first ? 1 : 0.4F);
    }
  }
  return colours;
}

}  // namespace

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
  if (std::exchange(seen_, search->checked).lock() == search->checked || !search->checked) return;
  if (failed_check() != nullptr) return go_to_first_wrong();
  timeline.seek(0);
  timeline.play();
}

const ResultCheck* SearchPlayback::failed_check() const {
  const ResultCheck* check = searcher_.result() ? searcher_.result()->checked.get() : nullptr;
  return check != nullptr && !check->valid() ? check : nullptr;
}

void SearchPlayback::go_to_first_wrong() {
  flies_ = true;
  timeline.seek(failed_check()->parting_level(failed_check()->first));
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

std::shared_ptr<const WastedEdges> SearchPlayback::wasted(Direction taken) const {
  const Search& search = *searcher_.result();
  if (!search.graph) return nullptr;
  return wasted_[taken == Direction::kPush ? 0 : 1].get(level(), [&] {
    return std::make_shared<WastedEdges>(
        find_wasted_edges(*search.graph, *search.tree, level(), taken));
  });
}

void SearchPlayback::add_to(Picture& picture, Direction taken, bool growing) const {
  picture.tree = searcher_.result()->tree;
  picture.moment = searcher_.result()->moment(level(), taken, growing ? timeline.phase() : 1);
  const ResultCheck* check = failed_check();
  if (!growing) return;
  if (check == nullptr && !hides_next) {
    picture.wasted = wasted(taken);
    return;
  }
  picture.own = marks_.get({level(), direction(), hides_next}, [&] {
    Device& device = picture.tree->device();
    const std::vector<Colour> colours =
        check != nullptr ? colours_of_check(*check, level(), direction())
                         : colours_up_to(picture.tree->levels.download(), level(), direction());
    return std::make_shared<OwnColours>(DeviceArray<Colour>(device, colours),
                                        DeviceArray<VertexId>::filled(device, colours.size(), 0xFF),
                                        check != nullptr ? check->first : kNoVertex);
  });
}

}  // namespace wavecut
