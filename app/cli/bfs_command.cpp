#include "app/cli/commands.hpp"
#include "app/cli/timed_search.hpp"
#include "app/report/search_report.hpp"
#include "core/io/tree_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::vector<Cells> level_table(const BfsRun& run) {
  std::vector<Cells> table{{"Level", "Direction", "Frontier", "Its edges", "Examined", "Time"}};
  for (const LevelRecord& level : run.levels) {
    table.push_back({grouped(table.size() - 1), std::string(name_of(level.direction)),
                     grouped(level.frontier), grouped(level.frontier_edges),
                     grouped(level.edges_examined), duration_text(level.ms)});
  }
  return table;
}

}  // namespace

Report run_bfs(const Options& options, Device& device) {
  const auto document = open_document(options, device);
  const Graph& graph = document->graph();
  const SearchSettings settings = search_settings(options, *document);
  const TimedSearch timed =
      time_search(*document, settings, {options.repeat, options.stepwise, options.validate});
  if (!options.out.empty()) write_tree(options.out, graph.ids, download(timed.tree));

  const Bfs& bfs = document->bfs(settings.setup);
  Report report(device, graph);
  add_variant(report, settings.setup, bfs.order());
  report.json.update({{"prepare_ms", bfs.prepare_ms()},
                      {"reset_ms", timed.run.reset_ms},
                      {"parents_ms", timed.parents_ms},
                      {"validated", options.validate}});
  add_search(report, graph, settings, timed.run);
  report.table(level_table(timed.run));
  report.line("Beside it",
              fmt::format("preparation {}, reset {}, parents {}", duration_text(bfs.prepare_ms()),
                          duration_text(timed.run.reset_ms), duration_text(timed.parents_ms)));
  if (options.validate) report.line("Validation", "passed");
  warn_of_unused(report, options.rule);
  return report;
}

}  // namespace wavecut
