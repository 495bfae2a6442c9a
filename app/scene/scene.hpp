// All that decides what the window shows, as plain values. Results that are left out are computed.
#pragma once

#include "app/scene/graph_source.hpp"
#include "app/scene/stored_layout.hpp"
#include "app/scene/viewport_settings.hpp"

namespace wavecut {

struct ScenePartition {
  std::string title;
  std::optional<PartitionSettings> settings{};
  // Without parts, `settings` makes them, and the rest does not count.
  PartitionOutcome outcome{};
  std::vector<double> imbalances{};
  std::optional<Hotspot> hotspot{};
  std::vector<std::uint32_t> colours{};
  std::vector<Stroke> strokes{};  // over `outcome`
  std::size_t undone = 0;         // of those, the last
  RankRuns runs{};
};

// Places among a scene's partitions, and a part.
struct PartitionChoice {
  std::optional<std::size_t> current{};  // by default the last, and the one before it
  std::optional<std::size_t> baseline{};
  std::optional<PartId> selected{};
};

// A place on a timeline: a number, "last", "widest", a label, or "last" or "before" and a label.
struct PlaybackStart {
  std::string step{};  // empty leaves it where it is
  bool play = false;
  double speed = 1;
};

struct Scene {
  std::string file{};  // for messages
  std::string title{};
  GraphSource graph{};
  std::string checksum{};

  ViewportSettings viewport{};
  LayoutSettings layout{};
  StoredLayout stored{};
  std::string found{};
  std::vector<std::string> sources{};
  BfsSetup setup{};
  Plan plan{};
  std::shared_ptr<const SearchRecord> record{};  // to play, instead of searching by those
  Level level = 0;
  std::vector<ScenePartition> partitions{};
  PartitionChoice chosen{};
  PlaybackStart playback{};  // of the timeline that is on screen
  bool is_record = false;  // of a search or a run, which must fit its graph and is never saved over
};

}  // namespace wavecut
