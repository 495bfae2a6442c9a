#include "engine/search/given.hpp"

#include "core/io/costs_file.hpp"
#include "core/io/vertex_data/tree_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// GAP numbers a Matrix Market or METIS file's vertices from 0, and keeps an edge list's ids.
std::vector<Sources> possible_sources(const GivenCosts& given, const Graph& graph,
                                      const Sources& usual) {
  if (given.source.empty()) return {usual};
  std::vector<Sources> possible;
  if (const auto place = to_whole(given.source);
      place && given.table.follows_gap && *place < graph.vertex_count())
    possible.push_back({static_cast<VertexId>(*place)});
  if (const auto vertex = graph.ids.find(given.source)) possible.push_back({*vertex});
  if (possible.empty())
    throw Error("{}: the graph has no vertex {}; {}", given.file, excerpt(given.source),
                graph.ids.describe());
  return possible;
}

std::optional<std::string> difference_from(const BfsRun& run, const BfsRun& given) {
  // Some programs time one more level, which finds the frontier empty.
  if (const std::size_t count = given.levels.size();
      count != run.levels.size() &&
      (count != run.levels.size() + 1 || given.levels.back().frontier > 0))
    return fmt::format("{}, and the file has {}", counted(run.levels.size(), "level"),
                       grouped(count));
  for (std::size_t i = 0; i < run.levels.size(); ++i) {
    if (const VertexId frontier = given.levels[i].frontier;
        frontier != 0 && frontier != run.levels[i].frontier)
      return fmt::format("{} on level {}, and the file has {}",
                         counted(run.levels[i].frontier, "vertex", "vertices"), i,
                         grouped(frontier));
  }
  return std::nullopt;
}

}  // namespace

ResultCheck check_result_file(const Graph& graph, const std::filesystem::path& path,
                              bool ignore_direction, const std::vector<std::string>& source_ids) {
  Sources sources;
  for (const std::string& id : source_ids) sources.push_back(find_vertex(graph, id));
  Notes notes;
  BfsTree given = read_tree(path, graph.ids, notes);
  try {
    ResultCheck check = check_result(graph, ignore_direction, std::move(given), std::move(sources));
    for (const Note& note : notes) check.assumptions.push_back(note.text);
    return check;
  } catch (const Error& failure) {
    throw Error("{}: {}", path.string(), failure.what());
  }
}

Search search_beside(Engine& engine, std::shared_ptr<const ResultCheck> check,
                     const SearchSettings& settings, Progress& progress, const Search* earlier) {
  if (check->ignore_direction != settings.setup.ignore_direction) {
    ResultCheck again =
        check_result(engine.graph(), settings.setup.ignore_direction, check->given, check->sources);
    again.assumptions = check->assumptions;
    check = std::make_shared<ResultCheck>(std::move(again));
  }
  Search search = engine.search(settings, progress, earlier);
  const bool has_tree =
      earlier != nullptr && earlier->checked == check && earlier->tree == search.tree;
  if (!has_tree && check->valid() && !check->given.parents.empty()) {
    std::vector<VertexId> parents = check->given.parents;
    for (const VertexId source : check->sources) parents[source] = source;
    search.tree = std::make_shared<DeviceTree>(search.tree->levels.clone(),
                                               DeviceArray<VertexId>(engine.device(), parents));
  }
  search.checked = std::move(check);
  return search;
}

GivenSurvey survey_given_costs(Engine& engine, const std::vector<std::string>& paths,
                               const SearchSettings& usual, Progress& progress) {
  GivenSurvey made;
  std::vector<CostTable> tables;
  for (GivenCosts& given : read_costs(paths)) {
    std::string problem;
    for (const Sources& sources : possible_sources(given, engine.graph(), usual.sources)) {
      BfsRun run = engine.search({sources, usual.setup}, progress).run;
      if (const auto difference = difference_from(run, given.table.shape)) {
        problem = fmt::format("from vertex {} the search has {}",
                              engine.graph().ids[sources.front()], *difference);
        continue;
      }
      problem.clear();
      given.table.levels.resize(run.levels.size());
      given.table.shape = std::move(run);
      made.searches.push_back(sources);
      break;
    }
    if (!problem.empty())
      throw Error("{}: these times are of another search: {}; check the source{}", given.file,
                  problem,
                  engine.graph().directed() ? ", and whether it followed arcs both ways" : "");
    made.assumes_source |= given.source.empty();
    tables.push_back(std::move(given.table));
  }
  made.survey = CostSurvey::predicted(std::move(tables));
  return made;
}

GivenSurvey survey_given_costs(const std::vector<std::string>& paths) {
  GivenSurvey made;
  std::vector<CostTable> tables;
  for (GivenCosts& given : read_costs(paths)) {
    BfsRun& shape = given.table.shape;
    EdgeId entries = 0;
    for (const LevelRecord& level : shape.levels) entries += level.frontier_edges;
    if (entries == 0 ||
        std::any_of(shape.levels.begin(), shape.levels.end() - 1, [](const LevelRecord& level) {
          return level.frontier == 0 || level.frontier_edges == 0;
        }))
      throw Error(
          "{}: the rule needs frontier and frontier_edges on every level; add those, or name the "
          "graph too",
          given.file);
    if (shape.graph_vertices == 0 || shape.graph_entries == 0)
      made.warnings = {"took the search to reach the whole graph; name the graph if it does not"};
    shape.graph_vertices = std::max(shape.graph_vertices, shape.reached());
    shape.graph_entries = std::max(shape.graph_entries, entries);
    tables.push_back(std::move(given.table));
  }
  made.survey = CostSurvey::predicted(std::move(tables));
  return made;
}

}  // namespace wavecut
