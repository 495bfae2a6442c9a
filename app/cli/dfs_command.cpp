#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/sorted.hpp"
#include "core/text.hpp"
#include "engine/search/depth_first.hpp"
#include "engine/search/timed_search.hpp"

namespace wavecut {
namespace {

void write_forest(const std::string& path, const VertexIds& ids, const StealingRun& run) {
  const std::vector<VertexId> parents = run.parents.download();
  const std::vector<DfsVisit> visits = run.visits.download();
  std::string text = "vertex,parent,worker\n";
  for (VertexId v = 0; v < parents.size(); ++v) {
    text += parents[v] == kNoVertex ? fmt::format("{},,\n", to_csv_cell(ids[v]))
                                    : fmt::format("{},{},{}\n", to_csv_cell(ids[v]),
                                                  to_csv_cell(ids[parents[v]]), visits[v].worker);
  }
  save_file(path, text);
}

}  // namespace

Report run_dfs(const Options& options, Device& device) {
  constexpr unsigned kMostThreads = 512;
  const bool warps = device.backend() == Backend::kCuda;
  if (!warps && options.workers > kMostThreads)
    throw Error("on the CPU a worker is a thread, and there may be at most {}", kMostThreads);
  const auto engine = open_engine(options, device);
  const Graph& graph = engine->graph();
  SearchSettings settings = search_settings(options, *engine);
  sort_distinct(settings.sources);
  TerminalProgress progress;
  const DepthFirstSearch search = search_depth_first(
      *engine, settings, {.workers = options.workers, .repeat = options.repeat}, progress);
  const TimedSearch breadth = time_search(*engine, settings, {options.repeat});
  if (!options.out.empty()) write_forest(options.out, graph.ids, search.run);

  Report report(device, graph);
  report.warn(search_warnings(*engine, settings, breadth.run));
  report.json.update({{"sources", ids_json(settings.sources, graph)},
                      {"workers", search.run.workers},
                      {"reached", search.shape.reached},
                      {"depth", search.shape.depth},
                      {"cross_edges", search.cross_edges ? Json(*search.cross_edges) : Json()},
                      {"steals", search.steals},
                      {"idle", search.idle},
                      {"ms", search.run.ms},
                      {"serial_ms", search.serial_ms},
                      {"bfs_ms", breadth.run.ms},
                      {"slice_ms", search.slice_ms}});
  for (const auto& [busy, steals] : search.slices)
    report.json["slices"].push_back({{"busy", busy}, {"steals", steals}});
  report.line(settings.sources.size() > 1 ? "Roots" : "Root", ids_text(settings.sources, graph));
  report.line("Workers", counted(search.run.workers, warps ? "warp" : "thread"));
  report.line("Forest", fmt::format("valid, with {} and a depth of {}",
                                    counted(search.shape.reached, "vertex", "vertices"),
                                    grouped(search.shape.depth)));
  if (search.cross_edges)
    report.line("Cross edges", grouped(*search.cross_edges) + "; a depth-first tree has none");
  report.line("Steals", grouped(search.steals));
  report.line("Idle", fmt::format("{:.0f}% of the workers' time", 100 * search.idle));
  report.line("Time", duration_text(search.run.ms));
  report.line("Serial DFS", duration_text(search.serial_ms) + ", on one CPU core");
  report.line("BFS", duration_text(breadth.run.ms));
  return report;
}

}  // namespace wavecut
