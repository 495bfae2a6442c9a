#include "app/model/viewport/dfs_playback.hpp"

#include <limits>

namespace wavecut {

void DfsPlayback::follow(const std::shared_ptr<const Engine>& engine,
                         const std::shared_ptr<const Search>& search) {
  if (!search) return;
  if (search != followed_) {
    clear();
    resume();
    followed_ = search;
  }
  if (result_) return;
  slot_.start_if_idle([&]() -> JobSlot::Job {
    return [this, engine, settings = search->settings](Progress& progress) {
      constexpr float kMostMs = 3000;  // so that a display's watchdog stays quiet
      const bool gpu = engine->device().backend() == Backend::kCuda;
      auto made = std::make_shared<const DepthFirstSearch>(search_depth_first(
          *engine, settings, {.most_ms = gpu ? kMostMs : 10 * kMostMs, .repeat = 1}, progress));
      return [this, made] { show(made); };
    };
  });
}

void DfsPlayback::show(std::shared_ptr<const DepthFirstSearch> result) {
  result_ = std::move(result);
  timeline.set_steps("moment", result_->slices.size(), [](std::size_t /*step*/) {
    return Timeline::Step{"depth first", rgb(palette::kPlain)};
  });
  timeline.seek(std::ssize(result_->slices));
}

void DfsPlayback::clear() {
  slot_.cancel();
  followed_.reset();
  result_.reset();
  colours_ = {};
}

void DfsPlayback::add_to(Picture& picture) const {
  const std::size_t step = timeline.step();
  picture.own = colours_.get(step, [&] {
    const StealingRun& run = result_->run;
    OwnColours own{{run.device(), run.parents.size()}, {run.device(), run.parents.size()}};
    const double ms = static_cast<double>(step + 1) * result_->slice_ms;
    forest_after(
        run,
        step + 1 < timeline.size() ? static_cast<float>(ms) : std::numeric_limits<float>::max(),
        own.colours, own.parents);
    return std::make_shared<OwnColours>(std::move(own));
  });
}

}  // namespace wavecut
