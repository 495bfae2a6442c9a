// The state of the Partition tab: the partitions, what is derived from them, and how they are
// shown.
#pragma once

#include "app/model/film_scene.hpp"
#include "app/model/load_trial.hpp"
#include "app/model/part_scene.hpp"
#include "app/model/partition_list.hpp"
#include "app/model/worker.hpp"

namespace wavecut {

enum class Tool : std::uint8_t { kMake, kWatch, kView, kPaint, kCompare, kSweep, kScale, kLoad };

// Of two partitions side by side. All numbers and parts are the current one's unless they say so.
enum class Side : std::uint8_t { kCurrent, kBaseline };

// Its jobs refer to it, so they must be cancelled before it goes.
class Inspector {
 public:
  Inspector(std::shared_ptr<Document> document, std::shared_ptr<const Geometry> geometry)
      : document_(std::move(document)), geometry_(std::move(geometry)) {
    load_trial.hotspot.centre = document_->default_source();
  }

  // Where the vertices are now.
  void follow(std::shared_ptr<const Geometry> geometry) { geometry_ = std::move(geometry); }

  // What was cut or filmed in the layout before can no longer be made again.
  void forget_layout();

  [[nodiscard]] Worker::Job make(const PartitionSettings& settings, double gesture);
  [[nodiscard]] Worker::Job load(const std::filesystem::path& path);
  // Each works out the next thing that is missing. Empty if nothing is.
  [[nodiscard]] Worker::Job next_score();
  [[nodiscard]] Worker::Job next_for_tool(const std::shared_ptr<const Search>& search);
  [[nodiscard]] Worker::Job next_sweep_point();

  // Null until there is a partition. All that follows needs one.
  [[nodiscard]] Scored current() const { return list.current() ? list.current()->scored : nullptr; }
  [[nodiscard]] const Scored& scored(Side side) const;
  // The same for all strokes on one partition.
  [[nodiscard]] Scored unpainted() const;

  // Null unless that tool is open and has caught up.
  [[nodiscard]] const Comparison* comparison() const;
  [[nodiscard]] const Exchange* exchange(const Search& search) const;
  [[nodiscard]] PartitionPlayback* film() const;
  // As those, but it may be from before the last change of the load.
  [[nodiscard]] const Repartition* repartition() const;
  // Needs an exchange.
  [[nodiscard]] const Estimate& estimate() const;

  // What changes are measured from, if anything: the baseline, or what was there before painting.
  [[nodiscard]] Scored reference() const;
  // A part's counterpart there, or `kNoPart`.
  [[nodiscard]] PartId reference_part(PartId part) const;

  // `view`, less what would get in the way of the tool.
  [[nodiscard]] PartView shown_view() const;
  [[nodiscard]] PartFocus focus(Side side) const;
  [[nodiscard]] NumberRange colour_range() const;
  [[nodiscard]] const std::vector<Colour>& colours(Side side = Side::kCurrent) const;
  [[nodiscard]] const std::vector<Vec2>& centres(Side side) const;
  [[nodiscard]] const std::vector<PartLink>& traffic(Side side) const;
  // Of the last picture.
  [[nodiscard]] std::vector<VertexId> ghost_layer_sizes() const { return scenes_[0].layer_sizes(); }
  void dress(Picture& picture, Side side) const;

  // A part is selected only for as long as its partition, or a painted copy, is on screen.
  void select(PartId part);
  [[nodiscard]] PartId selected() const;
  // Selects the part, and asks for a flight to it, or to its strays.
  void fly_to(PartId part, bool to_strays);
  // Where the camera should go, once.
  std::optional<Box> take_flight();
  // Of the selected part.
  [[nodiscard]] const std::vector<Move>& homes_of_strays() const;

  PartitionList list;
  Tool tool = Tool::kMake;
  PartView view;
  bool only_movers = false;
  Network network;
  LoadTrial load_trial;
  std::vector<PartId> pointed;  // ascending

  std::optional<Sweep> sweep;
  std::size_t swept = 0;  // its points that have been scored

 private:
  [[nodiscard]] Worker::Job next_film();

  struct Trace {
    Scored scored;
    std::shared_ptr<const Search> search;
    Exchange exchange;
  };

  std::shared_ptr<Document> document_;
  std::shared_ptr<const Geometry> geometry_;
  std::shared_ptr<const Comparison> comparison_;
  std::shared_ptr<const Trace> trace_;
  std::unique_ptr<PartitionPlayback> film_;
  Scored filmed_;
  PartId selected_ = kNoPart;
  Scored selected_in_;
  std::optional<std::uint8_t> flight_;  // the mark of the vertices to fly to

  std::array<PartPictureCache, 2> scenes_;
  std::array<Memo<std::tuple<Scored, Scored, const PartNumber*>, std::vector<Colour>>, 2> colours_;
  Memo<std::pair<Scored, PartId>, std::vector<Move>> homes_;
  Memo<std::pair<std::shared_ptr<const Trace>, Network>, Estimate> estimate_;
};

}  // namespace wavecut
