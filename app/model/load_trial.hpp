// The state of the Load tool: where the load rises, and which answer to it is on screen.
#pragma once

#include "app/model/part_scene.hpp"
#include "app/model/partition_list.hpp"
#include "app/model/repartition.hpp"
#include "app/model/worker.hpp"

namespace wavecut {

// Its jobs refer to it, so they must be cancelled before it goes.
class LoadTrial {
 public:
  enum class Shown : std::uint8_t { kOld, kDiffused, kFresh };

  // Empty if the result is up to date.
  [[nodiscard]] Worker::Job next_job(const std::shared_ptr<Document>& document,
                                     const PartitionEntry& old);
  // Null unless there is one for this partition, under whatever load.
  [[nodiscard]] const Repartition* result_for(const Scored& old) const {
    return tried_ == old ? result_.get() : nullptr;
  }

  // All that follows needs a result.
  [[nodiscard]] const Scored& scored(Shown which) const;
  // Those of the old parts that its own are matched with.
  [[nodiscard]] std::vector<Colour> colours(Shown which) const;
  [[nodiscard]] bool lights_movers() const { return only_movers && shown != Shown::kOld; }
  void dress(Picture& picture, const DeviceGraph& graph) const;

  Hotspot hotspot;
  Shown shown = Shown::kDiffused;
  bool only_movers = false;

 private:
  [[nodiscard]] const Comparison& change(Shown which) const;

  Scored tried_;
  std::shared_ptr<const Repartition> result_;
  PartPictureCache scene_;
};

}  // namespace wavecut
