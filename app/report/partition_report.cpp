#include "app/report/partition_report.hpp"

#include <fmt/ranges.h>

#include <ranges>

#include "app/report/league_report.hpp"
#include "core/graph/positions.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/meshes/vtk/write_vtu.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/vertex_data/vtk_file.hpp"
#include "core/text.hpp"
#include "engine/layout/layout_run.hpp"

namespace wavecut {
namespace {

void add_spectrum(Report& report, const Spectrum& spectrum) {
  report.json["spectrum"] = {{"lambda2", spectrum.lambda2},
                             {"normalized_lambda2", spectrum.normalised_lambda2},
                             {"cheeger_low", spectrum.cheeger_low()},
                             {"cheeger_high", spectrum.cheeger_high()},
                             {"sweep_conductance", spectrum.sweep_conductance},
                             {"iterations", spectrum.iterations},
                             {"whole_graph", spectrum.whole}};
  report.line("Lambda 2", fmt::format("{:.6g}, normalised {:.6g}{}", spectrum.lambda2,
                                      spectrum.normalised_lambda2,
                                      spectrum.whole ? "" : ", of the largest component"));
  report.line(
      "Cheeger",
      fmt::format("the lowest conductance is from {:.3g} to {:.3g}; the sweep finds {:.3g}",
                  spectrum.cheeger_low(), spectrum.cheeger_high(), spectrum.sweep_conductance));
}

void add_proof(Report& report, const Proof& proof, WeightSum cut) {
  if (proof.all_cases == 0) {
    report.json["max_flow"] = proof.lower_bound;
    return report.line("Maximum flow", grouped(proof.lower_bound));
  }
  report.json.update({{"optimal", cut <= proof.lower_bound},
                      {"lower_bound", proof.lower_bound},
                      {"cases", std::llround(proof.all_cases)},
                      {"cases_by_vertices", proof.cases}});
  report.line("Proof", fmt::format("no cut within the limits is below {}, after {}",
                                   grouped(proof.lower_bound),
                                   counted(std::llround(proof.all_cases), "case")));
}

void add_model(Report& report, const HaloModel& model) {
  report.json["model"] = model.text();
  report.line("Model", model.text());
}

void add_shares(Report& report, const Estimate& total, PartId k) {
  report.json.update({{"k", k},
                      {"model_ms", total.ms},
                      {"model_one_part_ms", total.one_part_ms},
                      {"model_speedup", total.speed_up()},
                      {"model_efficiency", total.shares.working},
                      {"model_sending", total.shares.sending},
                      {"model_waiting", total.shares.waiting}});
  report.line("Time",
              report.terms(fmt::format("{} on {}, {} on one", duration_text(total.ms),
                                       counted(k, "part"), duration_text(total.one_part_ms))));
  report.line("Speed-up", fmt::format("{:.2f}", total.speed_up()));
  report.line("Efficiency", fmt::format("{:.1f}% working; {:.1f}% sending, {:.1f}% waiting",
                                        100 * total.shares.working, 100 * total.shares.sending,
                                        100 * total.shares.waiting));
}

// The columns are all rows' keys, in the order of their first appearance.
std::string rows_as_csv(const Json& rows) {
  Json columns = Json::object();
  for (const Json& row : rows) columns.update(row);
  Cells cells;
  for (const auto& column : columns.items()) cells.push_back(column.key());
  std::string text = fmt::format("{}\n", fmt::join(cells, ","));
  for (const Json& row : rows) {
    cells.clear();
    for (const auto& column : columns.items()) {
      const Json value = row.value(column.key(), Json(""));
      cells.push_back(value.is_string() ? to_csv_cell(value.get<std::string>()) : value.dump());
    }
    text += fmt::format("{}\n", fmt::join(cells, ","));
  }
  return text;
}

std::vector<Score> modelled(const Sweep& sweep, const SweepPoint& point, const HaloModel& model) {
  return sweep.over == Swept::kParts ? halo_scores(*point.metrics, model) : std::vector<Score>();
}

Json sweep_rows(const Sweep& sweep, const HaloModel& model) {
  Json rows = Json::array();
  for (const SweepPoint& point : sweep.points) {
    if (point.scores.empty()) break;
    Json row{{kSweptNames[static_cast<std::size_t>(sweep.over)],
              score_json(point.value, sweep.over == Swept::kImbalance ? 3 : 0)},
             {"ms", point.ms}};
    row.update(to_json(point.scores));
    row.update(to_json(modelled(sweep, point, model)));
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

std::vector<Cells> part_table(const Graph& graph, const ScoredPartition& scored) {
  const std::vector<std::string>& labels = scored.outcome.partition.labels;
  std::vector<Cells> table{{graph.terms()("Part")}};
  for (PartId part = 0; part < scored.metrics.part_count(); ++part) {
    table.push_back(
        {labels.empty() ? std::to_string(part) : fmt::format("{} = {}", labels[part], part)});
  }
  for (const PartNumber& column : part_numbers()) {
    if (!column.tells_of(graph)) continue;
    table[0].push_back(graph.terms()(column.title));
    for (PartId part = 0; part < scored.metrics.part_count(); ++part) {
      table[part + 1].push_back(
          column.needs == &Graph::vertex_weights
              ? fmt::format("{}", fmt::join(scored.metrics.weights(part), " / "))
              : number_text(column.of(scored.metrics, part), column.decimals));
    }
  }
  return table;
}

void add_partition(Report& report, const Graph& graph, const ScoredPartition& scored,
                   Detail detail) {
  report.warn(scored.outcome.warnings);
  add_metrics(report, scored.metrics, scored.findings);
  report.json["score_ms"] = scored.score_ms;
  if (detail == Detail::kParts) {
    report.json["parts"] = part_rows(scored.metrics, scored.outcome.partition.labels);
    report.table(part_table(graph, scored));
  }
  if (scored.outcome.spectrum) add_spectrum(report, *scored.outcome.spectrum);
  if (scored.outcome.proof) add_proof(report, *scored.outcome.proof, scored.metrics.edge_cut());
  if (const std::vector<double>& values = scored.outcome.eigenvalues; !values.empty()) {
    report.json.update({{"eigenvalues", values}, {"widest_gap_after", widest_gap(values)}});
    report.line("Eigenvalues", fmt::format("{:.4g}; the widest gap is after {}",
                                           fmt::join(values, ", "), widest_gap(values)));
  }
}

void fail_on_findings(Report& report, const ScoredPartition& scored,
                      const std::vector<Fault>& faults) {
  const auto first = std::ranges::find_first_of(scored.findings, faults, {}, &Finding::fault);
  if (first != scored.findings.end())
    report.failure = {fmt::format("--fail-on {}: {}", name_of(first->fault), first->text), 3};
}

void add_moves(Report& report, const Partition& start, const Partition& result) {
  std::map<std::pair<PartId, PartId>, VertexId> moves;
  for (std::size_t v = 0; v < start.parts.size(); ++v) {
    if (start.parts[v] != result.parts[v]) ++moves[{start.parts[v], result.parts[v]}];
  }
  std::vector<std::pair<std::pair<PartId, PartId>, VertexId>> largest(moves.begin(), moves.end());
  std::ranges::stable_sort(largest, std::greater{}, [](const auto& move) { return move.second; });
  constexpr std::size_t kMostInText = 3;
  VertexId total = 0;
  std::string text;
  Json& rows = report.json["moves"] = Json::array();
  for (const auto& [parts, count] : largest) {
    total += count;
    rows.push_back({{"from", parts.first}, {"to", parts.second}, {"vertices", count}});
    if (rows.size() <= kMostInText)
      text += fmt::format("{} {} from part {} to {}", rows.size() == 1 ? ":" : ",", grouped(count),
                          parts.first, parts.second);
  }
  report.json["moved_vertices"] = total;
  report.line("Moved", report.terms(counted(total, "vertex", "vertices") + text +
                                    (rows.size() > kMostInText ? ", …" : "")));
}

void add_comparison(Report& report, const Comparison& comparison) {
  const std::vector<Score> before = scores_of(comparison.before->metrics);
  const std::vector<Score> after = scores_of(comparison.after->metrics);
  std::vector<Cells> table{{"", "Before", "After", "Change"}};
  for (const Score& score : after) {
    const auto was = std::ranges::find(before, score.key, &Score::key);
    if (was == before.end()) continue;
    table.push_back({report.terms(score.title), number_text(was->value, score.decimals),
                     number_text(score.value, score.decimals),
                     change_text(score.value - was->value, score.decimals)});
  }
  report.table(std::move(table));
  Json matches = Json::array();
  for (const PartId part : comparison.matching.of_before)
    matches.push_back(part == kNoPart ? Json() : Json(part));
  report.json.update({{"before", to_json(before)},
                      {"after", to_json(after)},
                      {"migrating_vertices", comparison.migration.vertices},
                      {"migration_cost", comparison.migration.cost},
                      {"matches", std::move(matches)}});
  report.line("Migrating vertices", grouped(comparison.migration.vertices));
  report.line("Migration cost", grouped(comparison.migration.cost));
}

void add_repartition(Report& report, const Repartition& repartition) {
  std::vector<Cells> table{{"", "Edge cut", "Balance", "Migrating vertices", "Cost"}};
  std::vector<std::string> warnings;
  const auto add = [&](const std::string& key, std::string title, const ScoredPartition& scored,
                       Migration migration) {
    report.json[key] = to_json(scores_of(scored.metrics));
    report.json[key]["migration"] = {{"vertices", migration.vertices}, {"cost", migration.cost}};
    table.push_back({std::move(title), grouped(scored.metrics.edge_cut()),
                     number_text(scored.metrics.balance(), 3), grouped(migration.vertices),
                     grouped(migration.cost)});
    warnings.insert(warnings.end(), scored.outcome.warnings.begin(), scored.outcome.warnings.end());
  };
  add("old", "Old", *repartition.old, {});
  for (std::size_t i = 0; i < kStrategyNames.size(); ++i) {
    const auto& [settings, change] = repartition.answers[i];
    const auto strategy = static_cast<Strategy>(i);
    std::string title = kStrategyNames[i];
    if (strategy == Strategy::kAdaptive) title += fmt::format(", {:g}", settings.afresh);
    if (strategy == Strategy::kFresh) title += ", " + settings.method;
    add(lower_case(kStrategyNames[i]), std::move(title), *change.after, change.migration);
  }
  Json& rounds = report.json["rounds"] = Json::array();
  for (const auto [cut, cost] : repartition.rounds)
    rounds.push_back({{"edge_cut", cut}, {"migration_cost", cost}});
  report.table(std::move(table));
  report.warn(warnings);
}

void add_load_steps(Report& report, const Graph& graph, const std::vector<LoadStep>& steps) {
  std::vector<Cells> table{{"Step", "Centre"}};
  for (const char* name : kStrategyNames)
    table[0].insert(table[0].end(), {fmt::format("{} cut", name), "Balance", "Migration"});
  std::array<WeightSum, kStrategyNames.size()> cuts{};
  std::array<WeightSum, kStrategyNames.size()> costs{};
  Json rows = Json::array();
  for (const LoadStep& step : steps) {
    Json& row = rows.emplace_back(Json{{"at", graph.ids[step.centre]}});
    Cells& cells = table.emplace_back(Cells{std::to_string(rows.size()), graph.ids[step.centre]});
    for (std::size_t i = 0; i < kStrategyNames.size(); ++i) {
      const auto& [cut, balance, migration] = step.figures[i];
      row[lower_case(kStrategyNames[i])] = {
          {"edge_cut", cut},
          {"balance", balance},
          {"migration", {{"vertices", migration.vertices}, {"cost", migration.cost}}}};
      cells.insert(cells.end(), {grouped(cut), number_text(balance, 3), grouped(migration.cost)});
      cuts[i] += cut;
      costs[i] += migration.cost;
    }
    // Those of the first have been given.
    for (std::size_t i = 0; rows.size() > 1 && i < step.warnings.size(); ++i)
      report.warn({fmt::format("step {}: {}", rows.size(), step.warnings[i])});
  }
  Cells& sums = table.emplace_back(Cells{"Sum", ""});
  for (std::size_t i = 0; i < kStrategyNames.size(); ++i)
    sums.insert(sums.end(), {grouped(cuts[i]), "", grouped(costs[i])});
  report.json["steps"] = std::move(rows);
  report.table(std::move(table));
}

void add_sweep(Report& report, const Sweep& sweep, const HaloModel& model) {
  if (sweep.over == Swept::kMethod) return add_league(report, sweep);
  const std::string_view over = kSweptNames[static_cast<std::size_t>(sweep.over)];
  std::vector<Cells> table{{std::string(over)}};
  std::vector<std::string> warnings;
  for (const SweepPoint& point : sweep.points) {
    if (point.scores.empty()) break;
    table.push_back({swept_text(sweep.over, point.value)});
    std::vector<Score> scores(point.scores.begin(), point.scores.begin() + kLeadingScores);
    std::ranges::copy(modelled(sweep, point, model), std::back_inserter(scores));
    for (const Score& score : scores) {
      if (table.size() == 2) table.front().push_back(score.title);
      table.back().push_back(number_text(score.value, score.decimals));
    }
    table.back().push_back(duration_text(point.ms));
    for (const std::string& warning : point.warnings)
      warnings.push_back(fmt::format("{} {}: {}", over, table.back().front(), warning));
  }
  table.front().emplace_back("Time");
  report.table(std::move(table));
  report.json.update({{"over", over}, {"points", sweep_rows(sweep, model)}});
  if (sweep.over == Swept::kParts) add_model(report, model);
  report.warn(warnings);
}

void add_iteration(Report& report, const PartitionMetrics& metrics, const HaloModel& model) {
  const std::vector<Score> scores = halo_scores(metrics, model);
  report.json.update(to_json(scores));
  for (const Score& score : scores) {
    if (score.key != "model_efficiency")
      report.line(score.title, number_text(score.value, score.decimals));
  }
  add_model(report, model);
  add_shares(report, model_iteration(metrics, model).total, metrics.part_count());
}

void add_estimate(Report& report, const Exchange& exchange, const Network& network) {
  const auto kept = std::make_shared<const Estimate>(estimate(exchange, network));
  const Estimate& total = *kept;
  const auto cells = [kept](std::size_t i) -> Cells {
    const LevelTime& level = kept->levels[i];
    return {std::to_string(i),
            grouped(level.of_all.edges),
            grouped(level.of_all.messages),
            grouped(level.of_all.updates),
            std::to_string(level.slowest),
            grouped(level.of_slowest.edges),
            duration_text(level.ms())};
  };
  report.table({"Level", "Edges", "Messages", "Updates", "Slowest part", "Its edges", "Time"},
               {total.levels.size(), cells});
  report.levels = {
      total.levels.size(), [kept](std::size_t i) -> Json {
        const LevelTime& level = kept->levels[i];
        return {{"edges_examined", level.of_all.edges},    {"messages", level.of_all.messages},
                {"ghost_updates", level.of_all.updates},   {"slowest_part", level.slowest},
                {"slowest_edges", level.of_slowest.edges}, {"model_ms", level.ms()}};
      }};
  report.json.update({{"latency_us", network.latency_us},
                      {"bandwidth_gb_s", network.gigabytes_per_s},
                      {"rate_meps", network.million_edges_per_s}});
  report.line("Model", fmt::format("{:g} µs a message, {:g} GB/s, {:g} M edges a second a part; "
                                   "no time here is measured",
                                   network.latency_us, network.gigabytes_per_s,
                                   network.million_edges_per_s));
  add_shares(report, total, exchange.part_count);
}

std::string parts_as_csv(const ScoredPartition& scored) {
  Json rows = Json::array();
  for (PartId part = 0; part < scored.metrics.part_count(); ++part) {
    Json row = part_row(scored.metrics, scored.outcome.partition.labels, part);
    row.erase("weights");
    for (std::uint32_t c = 1; c < scored.metrics.constraints(); ++c)
      row[fmt::format("weight_{}", c)] = scored.metrics.weights(part)[c];
    rows.push_back(std::move(row));
  }
  rows.push_back({{"part", "all"}});
  rows.back().update(to_json(scores_of(scored.metrics)));
  return rows_as_csv(rows);
}

std::string sweep_as_csv(const Sweep& sweep, const HaloModel& model) {
  return rows_as_csv(sweep.over == Swept::kMethod ? league_runs(sweep) : sweep_rows(sweep, model));
}

void write_parts_as_vtk(const std::filesystem::path& path, const Graph& graph,
                        const Partition& partition, std::vector<Attribute> fields,
                        const std::function<Placed()>& placement) {
  const auto points = [&] {
    return graph.coordinates.empty() ? points_of(*placement(), graph) : positions_of(graph);
  };
  if (extension_of(path) != ".vtu") return write_vtk(path, graph, points(), partition);
  std::vector<Attribute> all;
  const auto add = [&](Attribute field) {
    if (field.name.starts_with(kAttributePrefix)) return;  // it is among the attributes
    if (find_attribute(all, field.name) == nullptr) all.push_back(std::move(field));
  };
  const auto add_numbers = [&](std::string name, const auto& value) {
    std::vector<double> values(graph.vertex_count());
    for (VertexId v = 0; v < values.size(); ++v) values[v] = value(v);
    add({std::move(name), {}, {}, std::move(values)});
  };
  add_numbers("part", [&](VertexId v) { return partition.parts[v]; });
  for (std::size_t c = 0; c < graph.constraints && !graph.vertex_weights.empty(); ++c) {
    add_numbers(c == 0 ? "weight" : fmt::format("weight_{}", c),
                [&](std::size_t v) { return graph.vertex_weights[v * graph.constraints + c]; });
  }
  for (Attribute& field : fields) add(std::move(field));
  // The mesh's own data gives way to ours, but is not lost.
  for (Attribute own : graph.attributes) {
    while (const Attribute* taken = find_attribute(all, own.name)) {
      if (own.is_numeric() && taken->is_numeric() && own.as_numbers() == taken->as_numbers()) break;
      own.name += "_original";
    }
    add(std::move(own));
  }
  write_vtu(path, graph, all, points);
}

}  // namespace wavecut
