// What the window shows and can be asked to do. It knows nothing of ImGui, and never waits.
#pragma once

#include <array>

#include "app/model/document.hpp"
#include "app/model/timeline.hpp"
#include "app/model/worker.hpp"

namespace wavecut {

enum class Mode : std::uint8_t { kGraph, kBfs, kPartition };

// What is known of one vertex.
struct VertexFacts {
  VertexId vertex = kNoVertex;
  Level level = kUnreached;
  VertexId parent = kNoVertex;
  PartId part = kNoPart;
};

class Model {
 public:
  // `wake` is called from other threads when `update` has something to do.
  Model(Device& device, const std::function<void()>& wake);

  // Takes in finished jobs, and moves the timeline on.
  void update(double elapsed_seconds);

  // Each of these starts a job. A failure shows in `error` and changes nothing else.
  void open(const std::string& source, const ReadOptions& options = {});
  void set_search(const SearchSettings& settings);
  void set_partition(const PartitionSettings& settings);
  // The first look at the partition makes one.
  void set_mode(Mode mode);

  // The job that the user is waiting for, if any.
  [[nodiscard]] const Progress* busy() const;
  void cancel();

  [[nodiscard]] Device& device() const { return device_; }
  [[nodiscard]] Mode mode() const { return mode_; }
  // Null until the first graph has opened. With a document come a geometry and a search.
  [[nodiscard]] const Document* document() const { return document_.get(); }
  [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const { return geometry_; }
  [[nodiscard]] const Search& search() const { return *search_; }
  [[nodiscard]] const ScoredPartition* partition() const { return partition_.get(); }

  // The newest settings, which the results may still be catching up with.
  [[nodiscard]] const SearchSettings& search_settings() const { return search_settings_; }
  [[nodiscard]] const PartitionSettings& partition_settings() const { return partition_settings_; }
  // The direction of each level. It follows the rule at once.
  [[nodiscard]] const std::vector<Direction>& schedule() const { return schedule_; }

  [[nodiscard]] Picture picture(const View& view) const;
  [[nodiscard]] VertexFacts facts(VertexId vertex) const;

  Timeline timeline;
  PartId focus = kNoPart;  // the part that the user points at
  std::string error;       // empty if there is none

 private:
  void show(std::shared_ptr<const Search> search);
  void update_schedule();

  Device& device_;
  Mode mode_ = Mode::kBfs;
  std::shared_ptr<Document> document_;
  std::shared_ptr<const Geometry> geometry_;
  SearchSettings search_settings_;
  std::shared_ptr<const Search> search_;
  std::vector<Direction> schedule_;
  PartitionSettings partition_settings_;
  std::shared_ptr<const ScoredPartition> partition_;

  Worker loader_;
  Worker searcher_;
  Worker partitioner_;
};

}  // namespace wavecut
