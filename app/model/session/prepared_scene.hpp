// A scene with all its results worked out on the device, ready for a session to take over whole.
#pragma once

#include "app/model/document/partition_list.hpp"
#include "app/scene/scene.hpp"
#include "engine/layout/layout_run.hpp"

namespace wavecut {

struct PreparedScene {
  std::shared_ptr<Engine> engine{};
  std::shared_ptr<LayoutRun> layout{};  // null keeps the one on screen
  Placed settled{};                     // that layout, if a method has had to cut it
  SearchSettings search_settings{};
  std::shared_ptr<const Search> search{};  // null if nothing on screen needs one
  std::vector<PartitionEntry> partitions{};
  VertexId found = kNoVertex;
  HostGraph graph{};  // only of what is kept: it saves reading, where there is no engine
};

// What `kept` holds is used again where it fits; with its engine, the layout stays unless
// `lay_out`. Throws if the scene does not fit its graph. Any thread may call it.
PreparedScene prepare_scene(Device& device, const Scene& scene, Progress& progress,
                            const PreparedScene& kept = {}, bool lay_out = true);

}  // namespace wavecut
