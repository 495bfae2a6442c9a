// One graph on one device, and what is worth keeping between calls on it. Every front end starts
// here. Engines share nothing, so any number can live in a process.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "core/bfs/record.hpp"
#include "core/bfs/thresholds.hpp"
#include "core/graph/communities.hpp"
#include "core/graph/components.hpp"
#include "core/graph/summary.hpp"
#include "core/partition/hotspot.hpp"

#include "engine/host_graph.hpp"
#include "engine/lazy.hpp"
#include "engine/search/search.hpp"
#include "kernels/draw/placement.hpp"

namespace wavecut {

class PartitionProblem;

using Placed = std::shared_ptr<const Placement>;

enum class Upload : std::uint8_t { kAtOnce, kOnDemand };

// Any number of threads may call it, but for `bfs`. The device must outlive it and all its results.
class Engine {
 public:
  Engine(Device& device, const std::string& source, const ReadOptions& options, Progress& progress,
         Upload upload = Upload::kAtOnce);
  Engine(Device& device, HostGraph graph, Progress& progress, Upload upload = Upload::kAtOnce);
  // Searches, scores and the multilevel method leave the edges where they are. What runs on the
  // host takes a copy of them, once: `graph`, `default_source`, and warnings about vertex weights.
  explicit Engine(DeviceGraph graph);

  [[nodiscard]] Device& device() const { return device_; }
  // Its graph is null if the engine was given one on the device.
  [[nodiscard]] const HostGraph& host() const { return host_; }

  [[nodiscard]] VertexId vertex_count() const {
    return host_.graph ? host_.graph->vertex_count() : on_device().vertex_count();
  }
  [[nodiscard]] EdgeId edge_count() const {
    return host_.graph ? host_.graph->edge_count() : on_device().edges.entry_count() / 2;
  }
  [[nodiscard]] bool directed() const {
    return host_.graph ? host_.graph->directed() : on_device().directed();
  }
  [[nodiscard]] Terms terms() const { return host_.graph ? host_.graph->terms() : Terms(); }

  // These are made when first asked for.
  [[nodiscard]] const Graph& graph() const;
  [[nodiscard]] const DeviceGraph& on_device() const;
  [[nodiscard]] const Components& components() const;
  [[nodiscard]] std::size_t component_count() const;
  [[nodiscard]] const DegreeSummary& degrees() const;
  [[nodiscard]] const std::string& checksum() const;
  [[nodiscard]] const std::shared_ptr<const DeviceArray<Edge>>& edge_list() const;
  const Communities& communities(Progress& progress) const;
  // Null unless they are distinct, and the graph is small enough to look for them unasked.
  const Communities* distinct_communities(Progress& progress) const;
  const std::vector<VertexId>& cores(Progress& progress) const;
  // Its own coordinates, or else the layout that suits it, settled.
  Placed default_layout(Progress& progress) const;

  [[nodiscard]] VertexId default_source() const;
  // The levels of a search from there, whatever the direction of edges.
  [[nodiscard]] Level depth() const;
  // Single sources in the largest component, a search each.
  [[nodiscard]] std::vector<Sources> sample_searches(std::size_t count) const;

  // Shares the tree of `earlier`, if that had the same sources and set-up.
  Search search(const SearchSettings& settings, Progress& progress,
                const Search* earlier = nullptr);
  // A single run, for a caller that wants its tree and not its times.
  Search search_once(const SearchSettings& settings, Progress& progress);
  // A search that was made elsewhere, with its own directions and times. Throws unless its levels
  // are those of a breadth-first search.
  Search replay(const std::shared_ptr<const SearchRecord>& record, const BfsSetup& setup);
  // The costs of push and pull, and the best thresholds as real runs confirm them.
  CostSurvey survey_costs(const BfsSetup& setup, std::span<const Sources> searches,
                          Progress& progress);
  BfsCounters count(const SearchSettings& settings, Progress& progress);
  // For a caller that times it, while no other searches. It is kept while the set-up is the same.
  Bfs& bfs(const BfsSetup& setup);

  // The graph itself, or a copy under load. The last copy is kept.
  std::shared_ptr<PartitionProblem> problem(const std::optional<Hotspot>& hotspot = {});

 private:
  void check_sources(const Sources& sources) const;
  [[nodiscard]] bool streams_edges(bool ignore_direction) const;

  Device& device_;
  HostGraph host_;
  Lazy<Graph> downloaded_;
  Lazy<DeviceGraph> on_device_;
  Lazy<Components> components_;
  Lazy<std::size_t> component_count_;
  Lazy<DegreeSummary> degrees_;
  Lazy<Level> depth_;
  Lazy<std::string> checksum_;
  Lazy<std::shared_ptr<const DeviceArray<Edge>>> edge_list_;
  Lazy<Communities> communities_;
  Lazy<std::vector<VertexId>> cores_;
  Lazy<Placed> default_layout_;
  std::mutex problem_mutex_;
  std::shared_ptr<PartitionProblem> unloaded_;
  std::shared_ptr<PartitionProblem> loaded_;
  Hotspot hotspot_;
  std::mutex search_mutex_;
  BfsSetup bfs_setup_;
  std::unique_ptr<Bfs> bfs_;
};

}  // namespace wavecut
