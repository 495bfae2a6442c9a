// A real parallel depth-first search, played by its own clock. The Inside tab shows it for a graph
// that is too large to follow edge by edge.
#pragma once

#include "app/model/jobs/jobs.hpp"
#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/timeline.hpp"
#include "engine/search/depth_first.hpp"
#include "render/picture.hpp"

namespace wavecut {

class DfsPlayback {
 public:
  explicit DfsPlayback(Jobs& jobs) : slot_(jobs, JobKind::kTool) {}

  // Runs it from the sources of `search`, unless it has done so.
  void follow(const std::shared_ptr<const Engine>& engine,
              const std::shared_ptr<const Search>& search);
  void resume() { slot_.resume(); }
  void clear();

  // Null until there is one.
  [[nodiscard]] const DepthFirstSearch* result() const { return result_.get(); }
  void add_to(Picture& picture) const;

  Timeline timeline;

 private:
  void show(std::shared_ptr<const DepthFirstSearch> result);

  std::shared_ptr<const Search> followed_;
  std::shared_ptr<const DepthFirstSearch> result_;
  Memo<std::size_t, std::shared_ptr<const OwnColours>> colours_;
  JobSlot slot_;
};

}  // namespace wavecut
