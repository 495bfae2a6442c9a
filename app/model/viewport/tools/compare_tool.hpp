// The Compare tool: the current partition against the baseline.
#pragma once

#include "app/model/document/partition_list.hpp"
#include "app/model/jobs/job_slot.hpp"

namespace wavecut {

class CompareTool {
 public:
  // Empty if the result is up to date, or there is no baseline.
  [[nodiscard]] JobSlot::Job next_job(const std::shared_ptr<Engine>& engine,
                                      const PartitionList& list) {
    if (!list.baseline() || result_for(list) != nullptr) return {};
    return [this, engine, before = list.baseline()->scored,
            after = list.scored()](Progress& progress) {
      progress.begin("Matching parts");
      return [this, made = std::make_shared<Comparison>(compare(*engine, before, after))] {
        result_ = made;
      };
    };
  }

  // Null until it has caught up.
  [[nodiscard]] const Comparison* result_for(const PartitionList& list) const {
    const bool fresh = result_ && list.baseline() && result_->before == list.baseline()->scored &&
                       result_->after == list.scored();
    return fresh ? result_.get() : nullptr;
  }

 private:
  std::shared_ptr<const Comparison> result_;
};

}  // namespace wavecut
