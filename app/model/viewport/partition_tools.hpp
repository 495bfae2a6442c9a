// How a viewport shows the document's partitions, through whichever tool is open.
#pragma once

#include "app/model/document/document.hpp"
#include "app/model/viewport/part_selection.hpp"
#include "app/model/viewport/tools/compare_tool.hpp"
#include "app/model/viewport/tools/load_tool.hpp"
#include "app/model/viewport/tools/scale_tool.hpp"
#include "app/model/viewport/tools/watch_tool.hpp"

namespace wavecut {

// Of two partitions side by side. All numbers and parts are the current one's unless they say so.
enum class Side : std::uint8_t { kCurrent, kBaseline };

class PartitionTools {
 public:
  PartitionTools(const Document& document, PartitionTabSettings& shown, Jobs& jobs);

  // Drops all that the tools have worked out.
  void clear();
  void forget_steps() { watch_ = {}; }
  void cancel() { slot_.cancel(); }
  // Works out what the open tool lacks, if the partitions are `on_screen`.
  void update(bool on_screen, const Placed& layout);
  // After Cancel or a failure, until the tool or the partition changes.
  [[nodiscard]] bool stopped() const { return slot_.stopped(); }
  void resume() { slot_.resume(); }

  [[nodiscard]] const PartitionList& list() const { return document_.partitions.list; }
  // Null until there is a partition. All that follows needs one.
  [[nodiscard]] Scored current() const { return list().scored(); }
  [[nodiscard]] const Scored& scored(Side side) const;

  // Null unless that tool is open and has caught up.
  [[nodiscard]] const Comparison* comparison() const;
  [[nodiscard]] const Exchange* exchange() const;
  [[nodiscard]] PartitionPlayback* playback() const;
  [[nodiscard]] RunPlayback* run_playback() const;
  // Of either of those two.
  [[nodiscard]] Timeline* timeline() const;
  // As those, but it may be from before the last change of the load.
  [[nodiscard]] const Repartition* repartition() const;
  // Needs an exchange.
  [[nodiscard]] const Estimate& estimate() const { return scale_.estimate(settings.network); }

  [[nodiscard]] const Iteration& iteration() const {
    return scale_.iteration(current(), settings.halo_model());
  }

  // What changes are measured from, if anything: the baseline, or what was there before painting.
  [[nodiscard]] Scored reference() const;
  // A part's counterpart there, or `kNoPart`.
  [[nodiscard]] PartId reference_part(PartId part) const;

  // The settings' view, less what would get in the way of the tool.
  [[nodiscard]] PartStyle shown_view() const;
  [[nodiscard]] PartFocus focus(Side side) const;
  [[nodiscard]] NumberRange colour_range() const;
  [[nodiscard]] const std::vector<Colour>& colours(Side side = Side::kCurrent) const;
  [[nodiscard]] const PartPictureCache& cache(Side side) const {
    return caches_[static_cast<std::size_t>(side)];
  }
  void add_to(Picture& picture, Side side) const;
  // Where the camera should go, once.
  std::optional<Box> take_flight(const std::shared_ptr<const Geometry>& geometry);

  PartitionTabSettings& settings;
  PartSelection selection;

 private:
  [[nodiscard]] JobSlot::Job next_job(const Placed& layout);
  // The vertices that are fixed, or are painted to be.
  [[nodiscard]] std::shared_ptr<const Layers> fixed_marks() const;

  const Document& document_;
  WatchTool watch_;
  CompareTool compare_;
  ScaleTool scale_;
  LoadTool load_;
  std::array<PartPictureCache, 2> caches_;
  std::array<Memo<std::tuple<Scored, Scored, const PartNumber*>, std::vector<Colour>>, 2> colours_;
  Memo<std::tuple<PartitionList::Entry, std::uint64_t, FixedParts>, std::shared_ptr<const Layers>>
      fixed_marks_;
  std::pair<Tool, Scored> job_for_;
  JobSlot slot_;
};

}  // namespace wavecut
