// All that decides what the window shows, as plain values. Results that are left out are computed.
#pragma once

#include "app/model/arrangement.hpp"
#include "app/model/graph_source.hpp"
#include "app/model/inside.hpp"
#include "app/model/inspector.hpp"
#include "render/camera.hpp"

namespace wavecut {

enum class Tab : std::uint8_t { kGraph, kBfs, kProfile, kPartition, kInside };

// A `Placement`, on the host.
struct StoredLayout {
  std::vector<float> points;  // x and y, and z in a solid; empty if there is none
  std::vector<float> spacing;
  float usual_spacing = 0;
  Vec3 half{1, 1, 1};
  Vec3 origin{};
  float scale = 1;
  bool edited = false;
};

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
};

struct InspectorScene {
  std::optional<std::size_t> current{};  // by default the last, and the one before it
  std::optional<std::size_t> baseline{};
  Tool tool = Tool::kMake;
  PartView view{};
  std::optional<PartId> selected{};
  bool only_movers = false;
  Network network{};
  std::optional<Hotspot> load{};
  LoadTrial::Shown load_shown = LoadTrial::Shown::kDiffused;
  bool load_only_movers = false;
};

// A place on a timeline: a number, "last", "widest", a label, or "last" and a label.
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

  Tab mode = Tab::kBfs;
  LayoutSettings layout{};
  StoredLayout stored{};
  std::optional<Camera> camera{};  // without one, all of the graph
  ViewSettings view{};
  std::string found{};
  unsigned hops = 1;

  std::vector<std::string> sources{};
  BfsSetup setup{};
  Plan plan{};
  Level level = 0;
  bool colour_by_work = true;

  std::vector<ScenePartition> partitions{};
  InspectorScene inspector{};
  InsideSettings inside{};
  PlaybackStart cue{};  // for the timeline that is on screen
};

}  // namespace wavecut
