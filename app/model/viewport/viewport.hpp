// One view of a document: what is shown of it, from where, and at which step. It only reads the
// document, and says what it `needs` of it.
#pragma once

#include "app/model/viewport/appearance.hpp"
#include "app/model/viewport/arranger.hpp"
#include "app/model/viewport/dfs_playback.hpp"
#include "app/model/viewport/dissection_playback.hpp"
#include "app/model/viewport/inside.hpp"
#include "app/model/viewport/partition_tools.hpp"
#include "app/model/viewport/search_playback.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

// What is known of one vertex.
struct VertexFacts {
  VertexId vertex = kNoVertex;
  std::optional<Level> level{};  // without a search, none
  VertexId parent = kNoVertex;
  PartId part = kNoPart;
  std::optional<std::uint32_t> work{};  // while that is what colours show
};

// It lives as long as its session. All but `show` and `timeline` need an open document.
class Viewport {
 public:
  Viewport(const Document& document, Jobs& jobs, Messages& messages);

  // A layout to start from, with the geometry that the scene's settings make of it.
  struct FirstLayout {
    std::shared_ptr<LayoutRun> run{};  // null keeps the one on screen
    Placed settled{};
    std::shared_ptr<const Geometry> geometry{};
  };
  // After the document has taken its share of the scene.
  void show(const Scene& scene, FirstLayout first, VertexId found_vertex);
  // Lets go of all that is on the device.
  void close();

  void update(double elapsed_seconds);
  void start_missing_jobs();

  void show_tab(Tab tab);
  void show_view(const std::string& kind, MatrixOrder order);
  void lay_out(const LayoutSettings& wanted);
  // Counts the first two, after which work that was given up is worth another try.
  [[nodiscard]] unsigned requests() const { return requests_; }
  [[nodiscard]] bool needs_search() const;
  [[nodiscard]] bool needs_partition() const;

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] bool shows_parts() const {
    return settings.tab == Tab::kPartition && parts.current() != nullptr;
  }
  [[nodiscard]] bool uses(Tool tool) const {
    return shows_parts() && settings.partition_tab.tool == tool;
  }
  [[nodiscard]] bool shows_search() const;
  // Instead of the edges. What plays or picks out edges needs those.
  [[nodiscard]] bool shows_nets() const;
  [[nodiscard]] bool shows_work() const {
    return settings.tab == Tab::kProfile && settings.profile.colour_by_work && shows_search();
  }
  [[nodiscard]] bool shows_walk() const { return settings.tab == Tab::kInside && inside.ready(); }
  [[nodiscard]] bool uses(InsideTool tool) const { return shows_walk() && inside.tool() == tool; }
  [[nodiscard]] bool shows_parallel_dfs() const {
    return wants_parallel_dfs() && dfs.result() != nullptr && document_.searcher.result();
  }
  [[nodiscard]] bool shows_dissection() const {
    return wants(InsideTool::kDissection) && dissection.result() != nullptr;
  }
  // The field that colours the vertices, or null.
  [[nodiscard]] const Appearance::Coloured* field() const;
  // The fields that size and label them, or null.
  [[nodiscard]] const Appearance::Sized* size_field() const;
  [[nodiscard]] const Field* label_field() const;
  // Null without a filter.
  [[nodiscard]] const KeptVertices* kept() const {
    return uses(Tool::kWatch) ? nullptr : appearance.kept(field_inputs());
  }
  // Whether the canvas has two pictures: of two partitions, or of push and pull.
  [[nodiscard]] bool compares_directions() const {
    return settings.view.both_directions && settings.tab == Tab::kBfs && shows_search() &&
           search.failed_check() == nullptr;
  }
  [[nodiscard]] bool shows_two() const {
    return compares_directions() || (shows_parts() && parts.comparison() != nullptr);
  }
  [[nodiscard]] Direction direction(Side side) const {
    if (!compares_directions()) return search.direction();
    return side == Side::kBaseline ? Direction::kPush : Direction::kPull;
  }

  [[nodiscard]] FieldInputs field_inputs() const;
  // That of the run on screen, or null.
  [[nodiscard]] const Timeline* timeline() const;
  [[nodiscard]] Timeline* timeline() {
    return const_cast<Timeline*>(std::as_const(*this).timeline());
  }
  // What its step does, if it is told in words.
  [[nodiscard]] std::string sentence() const {
    return timeline() != nullptr ? timeline()->sentence() : "";
  }
  // Where a scene wants it to start, for as long as it is not there yet.
  [[nodiscard]] const std::optional<PlaybackStart>& awaited_start() const { return start_; }

  [[nodiscard]] Picture picture(const View& view, Side side = Side::kCurrent) const;
  // Null unless a vertex is `found`.
  [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood() const;
  [[nodiscard]] VertexFacts facts(VertexId vertex) const;

  ViewportSettings settings;
  VertexId found = kNoVertex;
  // For a task.
  std::vector<VertexId> picked;
  bool shows_weights = false;  // of a small graph's edges
  LiveLayout layout;
  Arranger arranger;
  SearchPlayback search;
  PartitionTools parts;
  Inside inside;
  DfsPlayback dfs;
  DissectionPlayback dissection;
  Appearance appearance;

 private:
  [[nodiscard]] FieldKind::Needs field_needs() const {
    return appearance.needs(settings.tab == Tab::kGraph);
  }
  [[nodiscard]] bool wants(InsideTool tool) const {
    return settings.tab == Tab::kInside && settings.inside.tool == tool && document_.engine();
  }
  [[nodiscard]] bool wants_parallel_dfs() const {
    return wants(InsideTool::kDepthFirst) && !can_walk(document_.graph());
  }
  void follow_walk();
  void start_playback();

  const Document& document_;
  Messages& messages_;

  Memo<std::tuple<VertexId, unsigned, std::shared_ptr<const DeviceTree>>,
       std::shared_ptr<const Neighbourhood>>
      neighbourhood_;
  std::optional<PlaybackStart> start_;
  bool camera_is_set_ = false;  // by a scene, so that its view must not move it
  unsigned requests_ = 0;
};

}  // namespace wavecut
