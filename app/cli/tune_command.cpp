#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"
#include "core/text.hpp"
#include "kernels/bfs/measure_costs.hpp"

namespace wavecut {
namespace {

std::vector<Sources> searches_for(const Options& options, const Engine& engine) {
  std::vector<Sources> searches;
  if (options.sample > 0) searches = engine.sample_searches(options.sample);
  if (options.sample > 0 && options.sources.empty()) return searches;
  for (const VertexId source : search_settings(options, engine).sources)
    searches.push_back({source});
  return searches;
}

double mean_run_ms(Bfs& bfs, const std::vector<Sources>& searches, const Rule& rule,
                   Progress& progress) {
  double sum = 0;
  for (const Sources& sources : searches) sum += steady_run(bfs, sources, {rule}, progress).ms;
  return sum / static_cast<double>(searches.size());
}

}  // namespace

Report run_tune(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const std::vector<Sources> searches = searches_for(options, *engine);
  Bfs& bfs = engine->bfs(options.setup);
  TerminalProgress progress;
  const CostSurvey survey = measure_costs(bfs, searches, progress);
  const Rule& best = survey.map.best;
  const Rule usual;
  const double default_ms = predict_ms(survey.tables, usual);
  const double confirmed_ms = mean_run_ms(bfs, searches, best, progress);
  const double confirmed_default_ms =
      best == usual ? confirmed_ms : mean_run_ms(bfs, searches, usual, progress);

  Sources sources;
  for (const Sources& search : searches) sources.push_back(search.front());
  Report report(device, engine->graph());
  add_variant(report, options.setup, bfs.order());
  report.json.update({{"sources", ids_json(sources, engine->graph())},
                      {"alpha", best.alpha},
                      {"beta", best.beta},
                      {"tuned_ms", survey.map.best_ms},
                      {"default_ms", default_ms},
                      {"oracle_ms", oracle_ms(survey.tables)},
                      {"confirmed_ms", confirmed_ms},
                      {"confirmed_default_ms", confirmed_default_ms}});
  const auto row = [](const char* title, const Rule& rule, double predicted, double real) {
    return Cells{title, fmt::format("{:g}", rule.alpha), fmt::format("{:g}", rule.beta),
                 duration_text(predicted), duration_text(real)};
  };
  report.table({{"", "Alpha", "Beta", "Predicted", "Real run"},
                row("Default", usual, default_ms, confirmed_default_ms),
                row("Tuned", best, survey.map.best_ms, confirmed_ms),
                {"Best possible", "", "", duration_text(oracle_ms(survey.tables)), ""}});
  report.line(sources.size() > 1 ? "Mean over" : "Source", ids_text(sources, engine->graph()));
  report.line("Use", confirmed_ms < confirmed_default_ms
                         ? fmt::format("--alpha {:g} --beta {:g}", best.alpha, best.beta)
                         : "the defaults; no others were faster in a real run");
  std::vector<std::string> warnings;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (survey.tables[i].levels.size() > 1) continue;
    warnings.push_back(fmt::format("the search from {} reaches no other vertex; choose another{}",
                                   ids_text({sources[i]}, engine->graph()),
                                   engine->graph().directed() ? ", or give --undirected" : ""));
  }
  report.warn(warnings);
  return report;
}

}  // namespace wavecut
