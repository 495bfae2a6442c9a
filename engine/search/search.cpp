#include "engine/search/search.hpp"

#include <set>

#include "core/text.hpp"
#include "engine/engine.hpp"

namespace wavecut {

Moment Search::moment(Level level, Direction direction, float growth) const {
  return {.level = level,
          .direction = direction,
          .growth = growth,
          .frontier = run.levels[level].frontier,
          .next_frontier = level + 1 < run.levels.size() ? run.levels[level + 1].frontier : 0};
}

Search search_of(const SearchRecord& record, const Graph& graph, const BfsSetup& setup,
                 Device& device) {
  const VertexId n = graph.vertex_count();
  if (record.levels.size() != n)
    throw Error("the record has the levels of {}, and the graph has {}",
                counted(record.levels.size(), "vertex", "vertices"), grouped(n));
  Search search{{{}, setup}, record.run, nullptr, nullptr};
  for (VertexId v = 0; v < n; ++v) {
    if (record.levels[v] == 0) search.settings.sources.push_back(v);
  }
  if (search.settings.sources.empty())
    throw Error("the record has no source: no vertex is at level 0");

  const Csr& followed = graph.forward(setup.ignore_direction);
  const BfsTree tree = serial_bfs(followed, search.settings.sources);
  const auto level_text = [](Level level) {
    return level == kUnreached ? "unreached" : fmt::format("at level {}", level);
  };
  std::vector<LevelRecord> rows;
  for (VertexId v = 0; v < n; ++v) {
    const Level level = tree.levels[v];
    if (record.levels[v] != level)
      throw Error("vertex {} is {} in the record, but a search finds it {}", graph.ids[v],
                  level_text(record.levels[v]), level_text(level));
    if (level == kUnreached) continue;
    rows.resize(std::max<std::size_t>(rows.size(), level + 1));
    ++rows[level].frontier;
    rows[level].frontier_edges += followed.degree(v);
  }
  BfsRun& run = search.run;
  if (run.levels.size() != rows.size())
    throw Error("the record has {} for {}", counted(run.levels.size(), "row"),
                counted(rows.size(), "level"));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    run.levels[i].frontier = rows[i].frontier;
    run.levels[i].frontier_edges = rows[i].frontier_edges;
    search.settings.plan.forced.emplace_back(run.levels[i].direction);
  }
  run.graph_vertices = n;
  run.graph_entries = followed.entry_count();
  run.directed = graph.directed() && !setup.ignore_direction;
  search.tree = std::make_shared<DeviceTree>(DeviceArray<Level>(device, tree.levels),
                                             DeviceArray<VertexId>(device, tree.parents));
  return search;
}

std::vector<std::string> search_warnings(const Engine& engine, const SearchSettings& settings,
                                         const BfsRun& run) {
  if (!run.directed || !engine.host().graph || !engine.graph().direction_assumed) return {};
  const Components& components = engine.components();
  std::set<VertexId> touched;
  for (const VertexId source : settings.sources) touched.insert(components.of_vertex[source]);
  VertexId connected = 0;
  for (const VertexId component : touched) connected += components.sizes[component];
  if (run.reached() == connected) return {};
  return {
      fmt::format("took the file's edges for arcs, which lead to {} of the {} connected vertices; "
                  "--undirected follows them both ways",
                  grouped(run.reached()), grouped(connected))};
}

void validate_search(const Graph& graph, const SearchSettings& settings, const DeviceTree& tree) {
  const Csr& followed = graph.forward(settings.setup.ignore_direction);
  if (const auto fault = find_bfs_fault(followed, graph.ids, settings.sources, download(tree)))
    throw Error("the search failed validation: {}", *fault);
}

}  // namespace wavecut
