// The Watch tool: runs the current partition's method again, and records its steps.
#pragma once

#include "app/model/document/partition_list.hpp"
#include "app/model/jobs/job_slot.hpp"
#include "app/model/viewport/partition_playback.hpp"

namespace wavecut {

class WatchTool {
 public:
  // Empty if it has the steps, or there are none. `layout` may be null.
  [[nodiscard]] JobSlot::Job next_job(const std::shared_ptr<Engine>& engine,
                                      const PartitionEntry& entry, const Placed& layout);
  // Null unless they are this partition's.
  [[nodiscard]] PartitionPlayback* playback_of(const Scored& scored) const {
    return recorded_ == scored ? playback_.get() : nullptr;
  }

 private:
  std::unique_ptr<PartitionPlayback> playback_;
  Scored recorded_;
};

}  // namespace wavecut
