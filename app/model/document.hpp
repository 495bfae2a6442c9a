// One open graph, and what can be computed from it. The commands call this directly; the window
// calls it from background jobs.
#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

#include "app/model/weighed_graph.hpp"
#include "core/graph/components.hpp"
#include "core/graph/summary.hpp"
#include "core/io/read_graph.hpp"
#include "core/partition/hotspot.hpp"
#include "kernels/bfs/bfs.hpp"
#include "kernels/draw/placement.hpp"
#include "render/picture.hpp"

namespace wavecut {

struct SearchSettings {
  Sources sources;
  BfsSetup setup{};
  Plan plan{};

  // Whether both find the same levels.
  [[nodiscard]] bool same_search(const SearchSettings& other) const {
    return sources == other.sources && setup.ignore_direction == other.setup.ignore_direction;
  }

  friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

struct Search {
  SearchSettings settings;
  BfsRun run;
  std::shared_ptr<const SearchGraph> graph;  // null if the edges were streamed
  std::shared_ptr<const DeviceTree> tree;
  double parents_ms = 0;

  [[nodiscard]] std::optional<VertexOrder> order() const {
    return graph ? std::optional(graph->order) : std::nullopt;
  }
  [[nodiscard]] Moment moment(Level level, Direction direction, float growth) const;
};

using Placed = std::shared_ptr<const Placement>;

// A graph in host memory. It can outlive its device, and need not be read twice.
struct HostGraph {
  std::shared_ptr<const Graph> graph{};
  std::filesystem::path file{};
  Columns columns{};  // of its part files
};

HostGraph read_host_graph(const std::string& source, const ReadOptions& options,
                          Progress& progress);

enum class Upload : std::uint8_t { kAtOnce, kOnDemand };

// One thread at a time may search; the rest is safe for any number.
class Document {
 public:
  Document(Device& device, const std::string& source, const ReadOptions& options,
           Progress& progress, Upload upload = Upload::kAtOnce);
  Document(Device& device, HostGraph graph, Progress& progress, Upload upload = Upload::kAtOnce);

  [[nodiscard]] Device& device() const { return device_; }
  [[nodiscard]] const HostGraph& held() const { return held_; }
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const Components& components() const { return components_; }
  [[nodiscard]] const DegreeSummary& degrees() const { return degrees_; }
  [[nodiscard]] const std::string& checksum() const;
  [[nodiscard]] VertexId default_source() const;
  // Single sources in the largest component, a search each.
  [[nodiscard]] std::vector<Sources> sample_searches(std::size_t count) const;

  // Throws if saving to `path` would replace the graph's own file.
  void protect_from(const std::filesystem::path& path) const;

  // Kept for as long as the set-up stays the same.
  Bfs& bfs(const BfsSetup& setup);

  // Shares the tree of `earlier`, if that had the same sources and set-up.
  Search search(const SearchSettings& settings, Progress& progress,
                const Search* earlier = nullptr);

  // If a direction that the file does not state has kept the search from part of its component.
  [[nodiscard]] std::vector<std::string> search_warnings(const SearchSettings& settings,
                                                         const BfsRun& run) const;

  // Applies Graph500's checks, and throws if one fails.
  void validate(const SearchSettings& settings, const DeviceTree& tree) const;

  // These are made when first asked for.
  const DeviceGraph& on_device();
  std::shared_ptr<const DeviceArray<Edge>> edge_list();
  // The last one set, or else the default layout, settled.
  Placed placement(Progress& progress);
  void set_placement(Placed placement);
  // That, from the usual angle and without cells.
  std::shared_ptr<const Geometry> draw(Progress& progress);

  // The graph itself, or a copy under load. The last copy is kept.
  std::shared_ptr<PartitionProblem> weighed(const std::optional<Hotspot>& hotspot);

 private:
  Device& device_;
  HostGraph held_;
  const Graph& graph_ = *held_.graph;
  Components components_;
  DegreeSummary degrees_;
  mutable std::once_flag summed_;
  mutable std::string checksum_;
  std::mutex upload_mutex_;
  std::unique_ptr<DeviceGraph> on_device_;
  std::mutex edges_mutex_;
  std::shared_ptr<const DeviceArray<Edge>> edge_list_;
  std::mutex placement_mutex_;
  Placed placement_;
  std::mutex weighing_mutex_;
  std::shared_ptr<PartitionProblem> unloaded_;
  std::shared_ptr<PartitionProblem> loaded_;
  Hotspot hotspot_;
  BfsSetup bfs_setup_;
  std::unique_ptr<Bfs> bfs_;
};

}  // namespace wavecut
