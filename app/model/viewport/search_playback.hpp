// Plays the record of the document's search, level by level.
#pragma once

#include "app/model/document/searcher.hpp"
#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/timeline.hpp"
#include "render/picture.hpp"

namespace wavecut {

inline constexpr std::uint32_t kWrongLevel = 0xFF5C6C;
inline constexpr std::uint32_t kWrongParent = 0xFFFFFF;

class SearchPlayback {
 public:
  explicit SearchPlayback(const Searcher& searcher) : searcher_(searcher) {}

  // A search from other sources plays from its start.
  void follow();
  // The next search, or this one, waits there instead.
  void pause_at(Level level);
  void release() {
    work_ = {};
    wasted_ = {};
    marks_ = {};
  }
  // Pauses where a user's result parts from the search, and asks the camera to fly there.
  void go_to_first_wrong();
  // Where the camera should go, once.
  VertexId take_flight() {
    return std::exchange(flies_, false) && failed_check() != nullptr ? failed_check()->first
                                                                     : kNoVertex;
  }
  // The check of a user's result, if that has failed.
  [[nodiscard]] const ResultCheck* failed_check() const;

  [[nodiscard]] Level level() const {
    return paused_at_.value_or(static_cast<Level>(timeline.step()));
  }
  // All that follows needs a search.
  [[nodiscard]] Direction direction() const { return searcher_.schedule()[level()]; }
  // The edges that each vertex examines on this level.
  [[nodiscard]] const std::shared_ptr<const DeviceWork>& work() const;
  // What this level would examine in that direction. Null if the edges were streamed.
  [[nodiscard]] std::shared_ptr<const WastedEdges> wasted(Direction taken) const;
  // Unless `growing`, the level is shown finished, and without the edges that it examines.
  void add_to(Picture& picture, Direction taken, bool growing) const;

  Timeline timeline;
  bool hides_next = false;  // the vertices that the level finds, since a task asks for them

 private:
  const Searcher& searcher_;
  std::uint64_t revision_ = 0;
  SearchSettings played_;
  std::optional<Level> paused_at_;
  std::weak_ptr<const ResultCheck> seen_;
  bool flies_ = false;
  Memo<std::tuple<Level, Direction, bool>, std::shared_ptr<const OwnColours>> marks_;
  Memo<std::pair<Level, Direction>, std::shared_ptr<const DeviceWork>> work_;
  std::array<Memo<Level, std::shared_ptr<const WastedEdges>>, 2> wasted_;  // for each direction
};

}  // namespace wavecut
