// Turns a step of a partitioner's record into a `Picture`, and into what the panels say of it.
#pragma once

#include <map>

#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/timeline.hpp"
#include "engine/partition/record.hpp"
#include "render/picture.hpp"

namespace wavecut {

// As the timeline labels and colours it.
Timeline::Step look_of(StepKind kind);

// Where a pass of Kernighan–Lin or Fiduccia–Mattheyses stands.
struct PassState {
  std::vector<std::optional<Gain>> gains;  // of each vertex that could move next
  std::vector<std::uint8_t> locks;         // as `Layers`
  std::map<Gain, VertexId> buckets;        // how many have each gain
  VertexId locked = 0;
};

class PartitionPlayback {
 public:
  // `colours` has one for each part.
  PartitionPlayback(std::shared_ptr<const PartitionRecord> record,
                    std::shared_ptr<const Geometry> geometry, const std::vector<Colour>& colours);

  [[nodiscard]] const PartitionRecord& record() const { return *record_; }
  [[nodiscard]] const PartitionStep& step() const { return record_->log.steps[timeline.step()]; }
  // The vertices of the graph that flash, on a step that moves single ones.
  [[nodiscard]] std::optional<VertexId> moved() const { return frame().moved; }
  // Null outside a pass.
  [[nodiscard]] const PassState* pass() const;
  [[nodiscard]] const std::vector<Vec2>& centres() const;

  // Those that the first round of merging will join.
  [[nodiscard]] bool shows_pairs() const;

  // Adds the parts to `picture`, and may replace its geometry.
  void add_to(Picture& picture) const;

  Timeline timeline;

 private:
  using Shape = std::shared_ptr<const Geometry>;
  struct Frame {
    PartPicture picture;
    std::optional<VertexId> moved;
  };

  [[nodiscard]] VertexId vertex_count() const;
  [[nodiscard]] const Frame& frame() const;
  [[nodiscard]] std::shared_ptr<const OwnColours> pairs() const;
  [[nodiscard]] const Shape& shape_of(std::size_t level) const;

  std::shared_ptr<const PartitionRecord> record_;
  Shape geometry_;
  std::shared_ptr<const DeviceArray<Tint>> tints_;

  Memo<std::size_t, Frame> frame_;
  Memo<std::size_t, std::shared_ptr<const OwnColours>> pairs_;
  Memo<std::size_t, PassState> pass_;
  Memo<std::size_t, std::vector<Vec2>> centres_;
  std::array<Memo<std::size_t, Shape>, 2> shapes_;  // for even and odd levels
};

}  // namespace wavecut
