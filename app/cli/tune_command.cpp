#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"
#include "core/text.hpp"
#include "engine/search/given.hpp"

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

std::string range_text(Limits range) {
  const bool from_least = range.low <= ThresholdMap::kLeast;
  const bool to_most = range.high >= ThresholdMap::kMost;
  if (from_least) return to_most ? "any" : fmt::format("up to {:g}", range.high);
  if (to_most) return fmt::format("{:g} or more", range.low);
  return range.low == range.high ? fmt::format("{:g}", range.low)
                                 : fmt::format("{:g} to {:g}", range.low, range.high);
}

void add_json(Report& report, const CostSurvey& survey) {
  const ThresholdMap& map = survey.map;
  const Confirmation& real = survey.confirmation;
  const Rule rule = survey.recommended();
  report.json.update(
      {{"verdict", kVerdictNames.at(static_cast<std::size_t>(survey.verdict()))},
       {"alpha", rule.alpha},
       {"beta", rule.beta},
       {"never_pull", survey.never_pulls()},
       {"alpha_range", {map.alphas.low, map.alphas.high}},
       {"beta_range", {map.betas.low, map.betas.high}},
       {"tuned_ms", predict_ms(survey.tables, rule)},
       {"default_ms", predict_ms(survey.tables, {})},
       {"oracle_ms", oracle_ms(survey.tables)},
       {"spread", survey.derived(1).spread()},
       {"confirmed_ms", (survey.verdict() == Verdict::kGain ? real.best : real.usual).value},
       {"confirmed_default_ms", real.usual.value},
       {"tried",
        {{"alpha", map.best.alpha},
         {"beta", map.best.beta},
         {"ratio", real.ratio.value},
         {"margin", json_or_null(real.ratio.margin)}}}});
  if (!survey.confirmed)
    report.json.update(
        {{"confirmed_ms", nullptr}, {"confirmed_default_ms", nullptr}, {"tried", nullptr}});
}

void add_text(Report& report, const CostSurvey& survey) {
  const ThresholdMap& map = survey.map;

  const auto derived = [&](double ms) {
    return survey.confirmed ? duration_text(survey.derived(ms)) : duration_text(ms);
  };
  const auto row = [&](const char* title, const Rule& rule, const Measurement& real) {
    return Cells{title, fmt::format("{:g}", rule.alpha), fmt::format("{:g}", rule.beta),
                 derived(predict_ms(survey.tables, rule)), duration_text(real)};
  };
  std::vector<Cells> table{{"", "Alpha", "Beta", "Predicted", "Real run"},
                           row("Default", {}, survey.confirmation.usual)};
  if (map.best != Rule{}) table.push_back(row("Tuned", map.best, survey.confirmation.best));
  table.push_back({"Best possible", "", "", derived(oracle_ms(survey.tables)), ""});
  if (!survey.confirmed) {
    for (Cells& cells : table) cells.pop_back();
  }
  report.table(std::move(table));
  report.line("Verdict", survey.advice());
  if (survey.verdict() == Verdict::kTooBusy) return;
  const bool gains = survey.verdict() == Verdict::kGain;
  if (gains || (map.best == Rule{} && survey.confirmed))
    report.line("Within noise",
                fmt::format("alpha {}, beta {}", range_text(map.alphas), range_text(map.betas)));
  const std::string flags =
      survey.never_pulls() ? "--policy push"
                           : fmt::format("--alpha {:g} --beta {:g}", map.best.alpha, map.best.beta);
  if (survey.confirmed) report.line("Use", gains ? flags : "the defaults");
}

void add_sources_tuned(Report& report, const std::vector<Sources>& searches, const Graph& graph) {
  Sources sources;
  for (const Sources& search : searches) sources.push_back(search.front());
  report.json["sources"] = ids_json(sources, graph);
  report.line(sources.size() > 1 ? "Mean over" : "Source", ids_text(sources, graph));
}

Report tune_on_given_costs(const Options& options, Device& device) {
  const auto engine = options.graph.empty() ? nullptr : open_engine(options, device);
  TerminalProgress progress;
  const GivenSurvey given = engine ? survey_given_costs(*engine, options.costs,
                                                        search_settings(options, *engine), progress)
                                   : survey_given_costs(options.costs);
  Report report = engine ? Report(device, engine->graph()) : Report(device);
  if (engine) add_sources_tuned(report, given.searches, engine->graph());
  const bool of_gap = given.survey.tables.front().follows_gap;
  report.json["rule"] = of_gap ? "gap" : "beamer";
  report.line("Rule", of_gap ? "Beamer's, in GAP's form" : "Beamer's");
  add_json(report, given.survey);
  add_text(report, given.survey);
  if (options.sources.size() > (given.assumes_source ? 1U : 0U))
    throw UsageError(
        "--source: with --costs, it names the one source of a file that names none, and needs the "
        "graph");
  report.warn(given.warnings);
  if (given.assumes_source && options.sources.empty())
    report.warn({"the file names no source, so the default one was taken; --source names another"});
  return report;
}

}  // namespace

Report run_tune(const Options& options, Device& device) {
  if (!options.costs.empty()) return tune_on_given_costs(options, device);
  const auto engine = open_engine(options, device);
  const std::vector<Sources> searches = searches_for(options, *engine);
  TerminalProgress progress;
  const CostSurvey survey = engine->survey_costs(options.setup, searches, progress);

  Report report(device, engine->graph());
  add_variant(report, options.setup, engine->bfs(options.setup).order());
  add_sources_tuned(report, searches, engine->graph());
  add_json(report, survey);
  add_text(report, survey);
  if (searches.size() == 1) add_switches(report, survey.tables[0].shape, {survey.recommended()});
  std::vector<std::string> warnings;
  if (survey.verdict() == Verdict::kTooBusy)
    warnings.emplace_back("the machine is too busy to tune, so the defaults stay");
  for (std::size_t i = 0; i < searches.size(); ++i) {
    if (survey.tables[i].levels.size() > 1) continue;
    warnings.push_back(fmt::format("the search from {} reaches no other vertex; choose another{}",
                                   ids_text(searches[i], engine->graph()),
                                   engine->graph().directed() ? ", or give --undirected" : ""));
  }
  report.warn(warnings);
  return report;
}

}  // namespace wavecut
