// A finished search on the device, whoever made it, and what is asked of one.
#pragma once

#include "core/bfs/check.hpp"
#include "core/bfs/record.hpp"

#include "core/setting.hpp"
#include "kernels/bfs/bfs.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

class Engine;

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

Settings settings_of(Rule& rule);
Settings settings_of(BfsSetup& setup);
// Apart from the rest, since pictures and scenes always have the smallest.
Setting setting_of(Parents& parents);

struct Search {
  SearchSettings settings;
  BfsRun run;
  std::shared_ptr<const SearchGraph> graph;  // null if the edges were streamed
  std::shared_ptr<const DeviceTree> tree;
  double parents_ms = 0;
  std::shared_ptr<const SearchRecord> record{};  // that it replays; null if it ran here
  std::shared_ptr<const ResultCheck> checked{};  // of a user's result from the same sources

  [[nodiscard]] std::optional<VertexOrder> order() const {
    return graph ? std::optional(graph->order) : std::nullopt;
  }
  [[nodiscard]] Moment moment(Level level, Direction direction, float growth) const;
};

// For `Engine::replay`. Its settings force the record's directions, so they would repeat it.
Search search_of(const SearchRecord& record, const Graph& graph, const BfsSetup& setup,
                 Device& device);

// If a direction that the file does not state has kept the search from part of its component.
std::vector<std::string> search_warnings(const Engine& engine, const SearchSettings& settings,
                                         const BfsRun& run);

// Applies Graph500's checks, and throws if one fails.
void validate_search(const Graph& graph, const SearchSettings& settings, const DeviceTree& tree);

}  // namespace wavecut
