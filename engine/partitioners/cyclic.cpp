// Deals the vertices to the parts in turn.
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {

extern const Partitioner kCyclicMethod{
    "cyclic", "Cyclic", "Deals the vertices to the parts in turn.",
    [](const PartitionRequest& request) {
      const PartId k = request.settings.k;
      std::vector<PartId> parts(request.problem.graph().vertex_count());
      for (VertexId v = 0; v < parts.size(); ++v) parts[v] = v % k;
      return PartitionerResult{{{k, std::move(parts), request.machine}}};
    }};

}  // namespace wavecut
