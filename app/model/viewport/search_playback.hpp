// Plays the record of the document's search, level by level.
#pragma once

#include "app/model/document/searcher.hpp"
#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/timeline.hpp"
#include "render/picture.hpp"

namespace wavecut {

class SearchPlayback {
 public:
  explicit SearchPlayback(const Searcher& searcher) : searcher_(searcher) {}

  // A search from other sources plays from its start.
  void follow();
  // The next search, or this one, waits there instead.
  void pause_at(Level level);
  void release() { work_ = {}; }

  [[nodiscard]] Level level() const {
    return paused_at_.value_or(static_cast<Level>(timeline.step()));
  }
  // All that follows needs a search.
  [[nodiscard]] Direction direction() const { return searcher_.schedule()[level()]; }
  // The edges that each vertex examines on this level.
  [[nodiscard]] const std::shared_ptr<const DeviceWork>& work() const;
  // Unless `growing`, the level is shown finished.
  void add_to(Picture& picture, bool growing) const;

  Timeline timeline;

 private:
  const Searcher& searcher_;
  std::uint64_t revision_ = 0;
  SearchSettings played_;
  std::optional<Level> paused_at_;
  Memo<std::pair<Level, Direction>, std::shared_ptr<const DeviceWork>> work_;
};

}  // namespace wavecut
