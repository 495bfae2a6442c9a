#include <fmt/ranges.h>

#include "app/mpi/commands/job.hpp"
#include "app/mpi/graph/pieces.hpp"
#include "app/mpi/ranks/output.hpp"
#include "app/mpi/run/rank_search.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {
namespace {

// Ascending.
std::vector<VertexId> own_sources(const RankGraph& graph, const std::vector<GlobalId>& ids) {
  std::vector<VertexId> own;
  std::vector<Count> found(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const auto at = std::ranges::lower_bound(graph.ids, ids[i]);
    if (at == graph.ids.end() || *at != ids[i]) continue;
    found[i] = 1;
    own.push_back(static_cast<VertexId>(at - graph.ids.begin()));
  }
  reduce(found, MPI_MAX);
  if (const auto missing = std::ranges::find(found, 0); missing != found.end())
    throw SharedError("the graph has no vertex {}", ids[missing - found.begin()]);
  std::ranges::sort(own);
  own.erase(std::ranges::unique(own).begin(), own.end());
  return own;
}

void write_tree(const std::string& path, const RankGraph& graph, const RankTree& tree) {
  struct Row {
    GlobalId id;
    GlobalId parent;
    Level level;
  };
  const std::vector<GlobalId> ids = with_ghosts(graph, links_of(graph, kBothWays), graph.ids);
  std::vector<Row> rows(graph.own_count());
  for (VertexId v = 0; v < rows.size(); ++v)
    rows[v] = {ids[v], tree.parents[v] == kNoVertex ? 0 : ids[tree.parents[v]], tree.levels[v]};
  std::string text;
  for (const auto& [id, parent, level] : graph.in_file_order(rows))
    text += level == kUnreached ? fmt::format("{},,\n", id)
                                : fmt::format("{},{},{}\n", id, level, parent);
  save_by_turns(path, "vertex,level,parent\n", text);
}

// Returns the sum of the frontiers.
FrontierSize add_levels(Report& report, const SearchRun& run) {
  const auto summed = [&](Count RankStep::* member) {
    std::vector<Count> values(run.steps.size());
    std::ranges::transform(run.steps, values.begin(), member);
    reduce(values, MPI_SUM);
    return values;
  };
  std::vector<double> times(run.steps.size());
  std::ranges::transform(run.steps, times.begin(), &RankStep::ms);
  MPI_Allreduce(MPI_IN_PLACE, times.data(), static_cast<int>(times.size()), MPI_DOUBLE, MPI_SUM,
                MPI_COMM_WORLD);
  const std::vector<Count> examined = summed(&RankStep::work);
  const std::vector<Count> messages = summed(&RankStep::messages);
  const std::vector<Count> updates = summed(&RankStep::updates);
  const std::vector<Count> bytes = summed(&RankStep::bytes);
  report.levels = {times.size(), [=, rows = run.rows](std::size_t i) -> Json {
                     return {{"level", i},
                             {"frontier", rows[i].frontier.vertices},
                             {"direction", name_of(rows[i].direction)},
                             {"frontier_edges", rows[i].frontier.edges},
                             {"edges_examined", examined[i]},
                             {"ms", times[i] / rank_count()},
                             {"messages", messages[i]},
                             {"ghost_updates", updates[i]},
                             {"bytes", bytes[i]}};
                   }};
  FrontierSize reached;
  for (const SearchRun::Row& row : run.rows) {
    reached.vertices += row.frontier.vertices;
    reached.edges += row.frontier.edges;
  }
  const Count all_examined = std::reduce(examined.begin(), examined.end());
  report.json.update({{"reached", reached.vertices}, {"edges_examined", all_examined}});
  report.line("Reached", fmt::format("{} in {}", counted(reached.vertices, "vertex", "vertices"),
                                     counted(times.size(), "level")));
  report.line("Examined", counted(all_examined, "edge"));
  return reached;
}

}  // namespace

void run_search(Job& job) {
  const JobOptions& options = job.options;
  const RankGraph& graph = job.graph;
  Report& report = job.report;
  const std::vector<GlobalId> ids =
      options.sources.empty() ? std::vector{first_source(graph)} : options.sources;
  job.deal_vertices();
  const std::vector<VertexId> sources = own_sources(graph, ids);

  const StepClock preparing;
  RankSearch search(job.where.device(), graph, options.ways(), options.parents);
  const double prepare_ms = preparing.total_ms();
  struct Complete : SearchRun {
    double parents_ms;
  };
  RankTree tree;
  const auto [run, ms] = job.repeated([&] {
    SearchRun levels = search.run(sources, options.rule);
    const StepClock clock;
    search.read_tree(levels, tree);
    const double parents_ms = clock.total_ms();
    if (options.validate) validate(graph, options.ways(), sources, tree);
    return Complete{std::move(levels), parents_ms};
  });
  if (!options.out.empty()) write_tree(options.out, graph, tree);

  report.line(ids.size() > 1 ? "Sources" : "Source", fmt::format("{}", fmt::join(ids, ", ")));
  const FrontierSize reached = add_levels(report, run);
  const double edges =
      static_cast<double>(reached.edges) / (graph.directed && !options.undirected ? 1 : 2);
  if (graph.directed && !options.undirected && 2 * reached.vertices < graph.blocks.total()) {
    report.warn(
        {fmt::format("arcs lead to only {} of the {} vertices; --undirected follows them both ways",
                     grouped(reached.vertices), grouped(graph.blocks.total()))});
  }
  const double complete_ms = run.reset_ms + ms.value + run.parents_ms;
  report.json.update({{"sources", ids},
                      {"policy", name_of(options.rule.policy)},
                      {"alpha", options.rule.alpha},
                      {"beta", options.rule.beta},
                      {"density", options.rule.density},
                      {"prepare_ms", prepare_ms},
                      {"validated", options.validate},
                      {"ms", ms.value},
                      {"teps", 1e3 * edges / ms.value},
                      {"parents", info_of(options.parents).name},
                      {"reset_ms", run.reset_ms},
                      {"parents_ms", run.parents_ms},
                      {"complete_ms", complete_ms},
                      {"complete_teps", 1e3 * edges / complete_ms}});
  report.line("Time", fmt::format("{}, or {}, for levels only", duration_text(ms),
                                  teps_text(1e3 * edges / ms.value)));
  report.line("Complete", fmt::format("{}, or {} as Graph500 counts", duration_text(complete_ms),
                                      teps_text(1e3 * edges / complete_ms)));
  if (options.validate) report.line("Validation", "passed");
  job.run.rule = options.rule;
  for (const SearchRun::Row& row : run.rows) {
    job.run.directions.push_back(row.direction);
    job.run.frontiers.push_back(row.frontier.vertices);
  }
  std::vector<GlobalId> places(sources.size());
  std::ranges::transform(sources, places.begin(), [&](VertexId v) { return graph.places[v]; });
  for (const std::vector<GlobalId>& of_rank : gather(places))
    std::ranges::copy(of_rank, std::back_inserter(job.run.sources));
  std::ranges::sort(job.run.sources);
  job.finish_run(run);
}

}  // namespace wavecut::mpi
