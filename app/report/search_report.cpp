#include "app/report/search_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ostream>

#include "core/bfs/switches.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// Adds `more(level)` to each level's row of JSON.
void extend_levels(Report& report, std::function<Json(std::size_t)> more) {
  report.levels.at = [known = std::move(report.levels.at), more = std::move(more)](std::size_t i) {
    Json row = known(i);
    row.update(more(i));
    return row;
  };
}

void add_costs(Report& report, const Profile& profile, const Schedule& best) {
  const CostTable& table = profile.table();
  const Schedule schedule = profile.search->run.schedule();
  extend_levels(report, [profile, best, losses = table.losses(schedule)](std::size_t i) -> Json {
    const LevelCost& cost = profile.table().levels[i];
    return {{"push_ms", cost.push},
            {"pull_ms", cost.pull},
            {"queue_after_push_ms", cost.queue_after_push},
            {"queue_after_pull_ms", cost.queue_after_pull},
            {"bitmap_ms", cost.bitmap},
            {"pull_estimated", cost.pull_estimated},
            {"best_direction", name_of(best[i])},
            {"lost_ms", losses[i]}};
  });
  report.json.update({{"predicted_ms", table.total_ms(schedule)},
                      {"oracle_ms", table.total_ms(best)},
                      {"spread", profile.derived(1).spread()},
                      {"too_busy", profile.too_busy()},
                      {"margin_ms", json_or_null(profile.search->run.margin_ms)}});
  if (profile.too_busy())
    report.warn(
        {"the machine is too busy for these times to mean much; try again when it is quiet"});
  report.line("Predicted", duration_text(profile.derived(table.total_ms(schedule))));
  report.line("Best possible", duration_text(profile.derived(table.total_ms(best))));
  report.line("Lost",
              duration_text(std::max(table.total_ms(schedule) - table.total_ms(best), 0.0)));
}

void add_counters(Report& report, const Profile& profile) {
  const BfsCounters& counters = *profile.counters;
  extend_levels(report,
                [profile](std::size_t i) { return counter_json(profile.counters->levels[i]); });
  report.json["counters"] = counters.simulated ? "simulated" : "measured";
  report.json["occupancy"] = json_or_null(counters.occupancy);
  report.line("Counters", counters.simulated ? "simulated, by replaying the GPU's schedule"
                                             : "measured, in a run of their own");
  if (counters.occupancy)
    report.line("Occupancy", fmt::format("{:.0f}% (derived)", 100 * *counters.occupancy));
}

// After the counters, so that the columns of the CSV file keep their places.
void add_margins(Report& report, const Profile& profile) {
  extend_levels(report, [profile](std::size_t i) -> Json {
    const LevelCost& cost = profile.table().levels[i];
    return {{"push_margin_ms", cost.push_margin}, {"pull_margin_ms", cost.pull_margin}};
  });
}

void add_profile_table(Report& report, const Profile& profile, const Schedule& best) {
  const auto row = [profile, best](std::size_t i) -> Cells {
    const LevelRecord& level = profile.search->run.levels[i];
    const LevelCost& cost = profile.table().levels[i];
    Cells cells{grouped(i),
                std::string(name_of(level.direction)),
                std::string(name_of(best[i])),
                grouped(level.frontier),
                grouped(level.edges_examined),
                duration_text(level.ms),
                duration_text(cost.push),
                (cost.pull_estimated ? "~" : "") + duration_text(cost.pull)};
    const Cells counters = counter_cells(profile.counters->levels[i]);
    cells.insert(cells.end(), counters.begin(), counters.end());
    return cells;
  };
  report.table({"Level", "Took", "Best", "Frontier", "Examined", "Time", "Push", "Pull", "Atomics",
                "Won", "Lanes", "Sectors"},
               {best.size(), row});
}

}  // namespace

std::string rule_text(const Rule& rule) {
  if (rule.policy == Policy::kBeamer)
    return fmt::format("beamer, alpha {:g}, beta {:g}", rule.alpha, rule.beta);
  if (rule.policy == Policy::kDensity)
    return fmt::format("density, above {:g}%", 100 * rule.density);
  return fmt::format("always {}", name_of(rule.policy));
}

Cells counter_cells(const LevelCounters& counters) {
  return {grouped(counters.atomics_tried), grouped(counters.atomics_won),
          fmt::format("{:.0f}%", 100 * counters.lanes_busy()),
          fmt::format("{:.1f}", counters.sectors_per_load())};
}

Json counter_json(const LevelCounters& counters) {
  return {{"atomics_tried", counters.atomics_tried},
          {"atomics_won", counters.atomics_won},
          {"lanes_busy", counters.lanes_busy()},
          {"sectors_per_load", counters.sectors_per_load()}};
}

std::string ids_text(const Sources& sources, const Graph& graph) {
  std::string text;
  for (const VertexId v : sources) {
    const std::string id = graph.ids[v];
    text += (text.empty() ? "" : ", ") +
            (id.find_first_of(",\"") == std::string::npos ? id : to_csv_cell(id));
  }
  return text;
}

Json ids_json(const Sources& sources, const Graph& graph) {
  Json ids = Json::array();
  for (const VertexId v : sources)
    ids.push_back(graph.ids.named() ? Json(graph.ids[v]) : Json(graph.ids.number(v)));
  return ids;
}

void add_variant(Report& report, const BfsSetup& setup, std::optional<VertexOrder> order) {
  const std::string_view kernel = order ? info_of(setup.kernel).name : "streaming";
  const std::string_view visited = info_of(order ? setup.visited : VisitedTest::kLevels).name;
  const std::string_view numbering = info_of(order.value_or(VertexOrder::kFile)).name;
  report.json.update({{"kernel", kernel}, {"visited", visited}, {"order", numbering}});
  report.line("Variant", fmt::format("{} kernel, {} test, {} order", kernel, visited, numbering));
}

void add_search(Report& report, const Graph& graph, const SearchSettings& settings,
                const std::shared_ptr<const BfsRun>& record, double parents_ms) {
  const BfsRun& run = *record;
  const Rule& rule = settings.plan.rule;
  const double complete_ms = run.complete_ms(parents_ms);
  report.json.update({{"sources", ids_json(settings.sources, graph)},
                      {"policy", name_of(rule.policy)},
                      {"alpha", rule.alpha},
                      {"beta", rule.beta},
                      {"density", rule.density},
                      {"reached", run.reached()},
                      {"edges_examined", run.edges_examined()},
                      {"ms", run.ms},
                      {"teps", run.teps(run.ms)},
                      {"parents", info_of(settings.setup.parents).name},
                      {"reset_ms", run.reset_ms},
                      {"parents_ms", parents_ms},
                      {"complete_ms", complete_ms},
                      {"complete_teps", run.teps(complete_ms)}});
  if (const auto& streamed = run.streaming) {
    report.json["streaming"] = {
        {"shards", streamed->shards},         {"bytes", streamed->bytes},
        {"copy_ms", streamed->copy_ms},       {"kernel_ms", streamed->kernel_ms},
        {"overlap_ms", streamed->overlap_ms}, {"host_levels", streamed->host_levels}};
    report.line(
        "Streamed",
        fmt::format("{} in {}: copies {}, kernels {}, both at once {}", bytes_text(streamed->bytes),
                    counted(streamed->shards, "shard"), duration_text(streamed->copy_ms),
                    duration_text(streamed->kernel_ms), duration_text(streamed->overlap_ms)));
    if (streamed->host_levels > 0)
      report.line("On the host", counted(streamed->host_levels, "thin level"));
  }
  report.levels = {run.levels.size(), [record](std::size_t i) -> Json {
                     const LevelRecord& level = record->levels[i];
                     return {{"level", i},
                             {"frontier", level.frontier},
                             {"direction", name_of(level.direction)},
                             {"frontier_edges", level.frontier_edges},
                             {"edges_examined", level.edges_examined},
                             {"ms", level.ms},
                             {"convert_ms", level.convert_ms}};
                   }};
  report.line(settings.sources.size() > 1 ? "Sources" : "Source",
              ids_text(settings.sources, graph));
  report.line("Rule", rule_text(rule));
  report.line("Reached", fmt::format("{} in {}", counted(run.reached(), "vertex", "vertices"),
                                     counted(run.levels.size(), "level")));
  report.line("Examined", counted(run.edges_examined(), "edge"));
  report.line("Time",
              fmt::format("{}, or {}, {}", duration_text(run.time()), teps_text(run.teps(run.ms)),
                          settings.setup.parents == Parents::kAny ? "for the search itself"
                                                                  : "for levels only"));
  report.line("Complete",
              fmt::format("{}, or {} as Graph500 counts, with {} to reset and {} to {}",
                          duration_text(complete_ms), teps_text(run.teps(complete_ms)),
                          duration_text(run.reset_ms), duration_text(parents_ms),
                          settings.setup.parents == Parents::kAny ? "write the tree"
                                                                  : "find the smallest parents"));
}

void add_switches(Report& report, const BfsRun& run, const Plan& plan) {
  constexpr std::size_t kMostTold = 12;
  std::vector<std::string> sentences;
  std::size_t count = 0;
  const Schedule schedule = schedule_for(run, plan);
  Wavefront wave = Wavefront::start(run.graph_vertices, run.graph_entries);
  for (std::size_t i = 0; i < schedule.size(); ++i) {
    wave.advance(i == 0 ? Direction::kPush : schedule[i - 1], run.levels[i].frontier,
                 run.levels[i].frontier_edges);
    if (schedule[i] != wave.direction && ++count <= kMostTold)
      sentences.push_back(explain_switch(plan, i, wave));
  }
  if (count > kMostTold)
    sentences.push_back(fmt::format("It switches {}.", counted(count - kMostTold, "more time")));
  report.remarks("switches", "Switch", sentences);
}

void warn_of_unused(Report& report, const Rule& rule) {
  const Rule usual;
  std::vector<std::string> warnings;
  if (rule.policy != Policy::kBeamer && (rule.alpha != usual.alpha || rule.beta != usual.beta))
    warnings.emplace_back("--alpha and --beta count only with --policy beamer");
  if (rule.policy != Policy::kDensity && rule.density != usual.density)
    warnings.emplace_back("--density counts only with --policy density");
  report.warn(warnings);
}

Report profile_report(const Engine& engine, const Profile& profile) {
  const Search& search = *profile.search;
  Report report(engine.device(), engine.graph());
  report.warn(search_warnings(engine, search.settings, search.run));
  add_variant(report, search.settings.setup, search.order());
  add_search(report, engine.graph(), search.settings, {profile.search, &search.run},
             search.parents_ms);
  report.json["graph_entries"] = search.run.graph_entries;
  report.json["forced_levels"] = search.settings.plan.forced_levels();
  const Schedule best = profile.table().best_schedule();
  add_costs(report, profile, best);
  add_counters(report, profile);
  add_margins(report, profile);
  add_profile_table(report, profile, best);
  add_switches(report, search.run, search.settings.plan);
  return report;
}

void write_levels_as_csv(const std::filesystem::path& path, const Report& report) {
  const auto counters = report.json["counters"].get<std::string>();
  const Json& sources = report.json["sources"];
  const std::string source =
      sources.size() > 1
          ? ""
          : to_csv_cell(sources[0].is_string() ? sources[0].get<std::string>() : sources[0].dump());
  save_stream(path, [&](std::ostream& out) {
    for (std::size_t i = 0; i < report.levels.count; ++i) {
      const Json level = report.levels.at(i);
      Cells keys;
      Cells values;
      for (const auto& [key, value] : level.items()) {
        keys.push_back(key);
        values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
      }
      if (i == 0)
        out << fmt::format("{},counters,graph_vertices,graph_entries,source\n",
                           fmt::join(keys, ","));
      out << fmt::format("{},{},{},{},{}\n", fmt::join(values, ","), counters,
                         report.json["vertices"].dump(), report.json["graph_entries"].dump(),
                         source);
    }
  });
}

void write_levels_as_trace(const std::filesystem::path& path, const Report& report) {
  save_stream(path, [&](std::ostream& out) {
    const char* before = R"({"traceEvents":[)";
    const auto add = [&](const char* phase, const Json& name, double microseconds,
                         const Json& details) {
      out << std::exchange(before, ",")
          << text_of({{"ph", phase},
                      {"name", name},
                      {"ts", microseconds},
                      {"pid", 1},
                      {"tid", 1},
                      {"args", details}},
                     -1);
    };
    add("M", "process_name", 0, {{"name", report.json["graph"]}});
    add("M", "thread_name", 0, {{"name", report.json["device"]}});

    const auto nanoseconds = [](const Json& ms) { return std::round(ms.get<double>() * 1e6); };
    double now = 0;
    for (std::size_t i = 0; i < report.levels.count; ++i) {
      const Json level = report.levels.at(i);
      add("B", level["direction"], now / 1e3, level);
      add("C", "frontier", now / 1e3, {{"vertices", level["frontier"]}});
      add("C", "examined", now / 1e3, {{"edges", level["edges_examined"]}});
      if (const double converting = nanoseconds(level["convert_ms"]); converting > 0) {
        add("B", "convert", now / 1e3, Json::object());
        add("E", "convert", (now + converting) / 1e3, Json::object());
      }
      now += nanoseconds(level["ms"]);
      add("E", level["direction"], now / 1e3, Json::object());
    }
    out << R"(],"displayTimeUnit":"ns","otherData":)" << text_of(report.json, -1) << "}\n";
  });
}

}  // namespace wavecut
