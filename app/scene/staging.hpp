// From a scene to what the model holds, and back.
#pragma once

#include "app/model/layout_job.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

struct Staging {
  std::shared_ptr<Document> document{};
  std::shared_ptr<LayoutRun> layout{};  // null keeps the one on screen
  std::shared_ptr<const Search> search{};
  std::vector<PartitionEntry> partitions{};
  VertexId found = kNoVertex;
  HostGraph graph{};  // only of what is kept: it saves reading, where there is no document
};

// What `kept` holds is used again where it fits; with its document, the layout stays unless
// `lay_out`. Throws if the scene does not fit its graph.
Staging stage_scene(Device& device, const Scene& scene, Progress& progress,
                    const Staging& kept = {}, bool lay_out = true);

StoredLayout stored(const Placement& placement);
ScenePartition stored(const PartitionEntry& entry);

}  // namespace wavecut
