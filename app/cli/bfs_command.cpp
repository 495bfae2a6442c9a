#include <fmt/ranges.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "core/io/tree_file.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

const BfsRun& run_once(Bfs& bfs, const SearchSettings& settings, bool stepwise) {
  if (!stepwise) return bfs.run(settings.sources, settings.rule);
  bfs.start(settings.sources);
  while (bfs.step(settings.rule)) {
  }
  return bfs.record();
}

void add_levels(Report& report, const BfsRun& run) {
  Json& rows = report.json["levels"] = Json::array();
  std::vector<Cells> table{{"Level", "Direction", "Frontier", "Its edges", "Examined", "Time"}};
  for (const LevelRecord& level : run.levels) {
    table.push_back({grouped(rows.size()), std::string(name_of(level.direction)),
                     grouped(level.frontier), grouped(level.frontier_edges),
                     grouped(level.edges_examined), duration_text(level.ms)});
    rows.push_back({{"frontier", level.frontier},
                    {"direction", name_of(level.direction)},
                    {"frontier_edges", level.frontier_edges},
                    {"edges_examined", level.edges_examined},
                    {"ms", level.ms}});
  }
  report.table(std::move(table));
}

}  // namespace

Report run_bfs(const Options& options, Device& device) {
  Document document = open_document(options, device);
  const Graph& graph = document.graph();
  const SearchSettings settings = search_settings(options, document);
  Bfs& bfs = document.bfs(settings.setup);

  if (options.repeat > 0) run_once(bfs, settings, options.stepwise);
  std::vector<BfsRun> runs;
  std::vector<double> times;
  for (unsigned i = 0; i < std::max(options.repeat, 1U); ++i) {
    runs.push_back(run_once(bfs, settings, options.stepwise));
    times.push_back(runs.back().ms);
    if (options.validate) document.validate(settings, bfs.tree());
  }
  std::ranges::sort(runs, {}, &BfsRun::ms);
  const BfsRun& run = runs[runs.size() / 2];

  const Stopwatch parents_watch;
  const DeviceTree tree = bfs.tree();
  const double parents_ms = parents_watch.ms();
  if (!options.out.empty()) write_tree(options.out, graph.ids, download(tree));

  std::vector<std::uint64_t> source_ids;
  for (const VertexId source : settings.sources) source_ids.push_back(graph.ids[source]);
  Report report(device, graph);
  report.json.update({{"sources", source_ids},
                      {"policy", name_of(settings.rule.policy)},
                      {"alpha", settings.rule.alpha},
                      {"beta", settings.rule.beta},
                      {"density", settings.rule.density},
                      {"reached", run.reached()},
                      {"edges_examined", run.edges_examined()},
                      {"ms", median(times)},
                      {"prepare_ms", bfs.prepare_ms()},
                      {"reset_ms", run.reset_ms},
                      {"parents_ms", parents_ms},
                      {"validated", options.validate}});
  add_levels(report, run);
  report.line(source_ids.size() > 1 ? "Sources" : "Source",
              fmt::format("{}", fmt::join(source_ids, ", ")));
  report.line("Reached", fmt::format("{} in {}", counted(run.reached(), "vertex", "vertices"),
                                     counted(run.levels.size(), "level")));
  report.line("Examined", counted(run.edges_examined(), "edge"));
  report.line("Time", duration_text(median(times)));
  report.line("Beside it",
              fmt::format("preparation {}, reset {}, parents {}", duration_text(bfs.prepare_ms()),
                          duration_text(run.reset_ms), duration_text(parents_ms)));
  if (options.validate) report.line("Validation", "passed");
  return report;
}

}  // namespace wavecut
