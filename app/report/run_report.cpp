#include "app/report/run_report.hpp"

#include <ostream>

#include "core/io/files/save_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::string_view operation_of(const WorkRate& rate, const RankRun& run) {
  return run.workload == Workload::kSearch ? name_of(rate.direction) : "product";
}

Json counts_during(Activity activity, const RankStep& step) {
  if (activity == Activity::kCompute) return {{"work", step.work}};
  if (activity == Activity::kWait) return Json::object();
  return {{"messages", step.messages}, {"ghost_updates", step.updates}, {"bytes", step.bytes}};
}

}  // namespace

void add_ranks(Report& report, const RankRun& run) {
  std::vector<Cells> table{
      {"Rank", "Vertices", "Ghosts", "Work", "Messages", "Sent", "Compute", "Send", "Wait"}};
  Json rows = Json::array();
  RankStep all;
  for (const RankLog& rank : run.ranks) {
    const RankStep step = rank.total();
    all += step;
    table.push_back({grouped(rows.size()), grouped(rank.vertices), grouped(rank.ghosts),
                     grouped(step.work), grouped(step.messages), bytes_text(step.bytes),
                     duration_text(step.compute_ms), duration_text(step.send_ms),
                     duration_text(step.wait_ms)});
    rows.push_back({{"rank", rows.size()},
                    {"device", rank.device},
                    {"node", rank.node},
                    {"vertices", rank.vertices},
                    {"ghosts", rank.ghosts},
                    {"work", step.work},
                    {"messages", step.messages},
                    {"ghost_updates", step.updates},
                    {"bytes", step.bytes},
                    {"compute_ms", step.compute_ms},
                    {"overlap_ms", step.overlap_ms},
                    {"send_ms", step.send_ms},
                    {"wait_ms", step.wait_ms},
                    {"peak_bytes", rank.peak_bytes}});
  }
  const PartId busiest = run.busiest_rank();
  report.json.update({{"dealt_by", run.dealt_by},
                      {"messages", all.messages},
                      {"ghost_updates", all.updates},
                      {"bytes", all.bytes},
                      {"busiest_rank", busiest},
                      {"by_rank", std::move(rows)}});
  report.table(std::move(table));
  report.line("Dealt by", run.dealt_by);
  report.line("Sent",
              fmt::format("{} in {}", bytes_text(all.bytes), counted(all.messages, "message")));
  const TimeShares shares = measured_times(run).shares;
  report.line(
      "Shares",
      fmt::format("{:.0f}% computing, {:.0f}% sending and {:.0f}% waiting; rank {} waits least",
                  100 * shares.working, 100 * shares.sending, 100 * shares.waiting, busiest));
  report.warn(run.warnings);
}

std::string title_of(const WorkRate& rate, const RankRun& run) {
  const bool mixed = std::ranges::any_of(
      run.ranks, [&](const RankLog& rank) { return rank.device != rate.device; });
  return fmt::format("{}{}", operation_of(rate, run), mixed ? " on " + rate.device : "");
}

void add_run_model(Report& report, const RankRun& run) {
  const RunAnalysis fit = analyse(run);
  report.json.update({{"ms", fit.measured.ms},
                      {"model_ms", fit.modelled.ms},
                      {"latency_us", fit.network.latency_us},
                      {"bandwidth_gb_s", fit.network.gigabytes_per_s},
                      {"rate_meps", fit.network.million_edges_per_s},
                      {"rates", Json::array()},
                      {"halo_exponent", fit.halo_exponent}});
  report.line("Measured", fmt::format("{} for {}", duration_text(fit.measured.ms),
                                      counted(run.step_count(), run.step_noun())));
  report.line("Model", duration_text(fit.modelled.ms));
  if (run.rank_count() > 1) {
    report.line("Fitted network",
                fmt::format("{:g} µs a message, and {:g} GB/s", two_digits(fit.network.latency_us),
                            two_digits(fit.network.gigabytes_per_s)));
  }
  for (const WorkRate& rate : fit.rates) {
    report.json["rates"].push_back({{"device", rate.device},
                                    {"operation", operation_of(rate, run)},
                                    {"fixed_us", rate.fixed_us},
                                    {"rate_meps", rate.million_edges_per_s}});
    report.line("Fitted rate",
                fmt::format("{}: {:g} million edges a second{}", title_of(rate, run),
                            two_digits(rate.million_edges_per_s),
                            rate.fixed_us > 0
                                ? fmt::format(", after {}", duration_text(rate.fixed_us / 1e3))
                                : ""));
  }
  std::vector<Cells> table{{"Ranks", "Time (model)"}};
  for (const auto [ranks, ms] : fit.scaling) {
    report.json["scaling"].push_back({{"ranks", ranks}, {"model_ms", ms}});
    table.push_back({grouped(ranks), duration_text(ms)});
  }
  if (fit.scaling.size() > 1) report.table(std::move(table));
  report.levels = {
      run.step_count(),
      [measured = fit.measured.steps, modelled = fit.modelled.steps](std::size_t i) -> Json {
        return {{"level", i},
                {"ms", measured[i].ms},
                {"model_ms", modelled[i].ms},
                {"slowest_part", measured[i].slowest}};
      }};
}

void write_run_as_trace(const std::filesystem::path& path, const RankRun& run) {
  constexpr std::array kActivities{"compute", "send", "wait"};
  save_stream(path, [&](std::ostream& out) {
    const char* before = R"({"traceEvents":[)";
    for (PartId rank = 0; rank < run.rank_count(); ++rank) {
      const auto add = [&](Json event) {
        event.update({{"pid", 1}, {"tid", rank}});
        out << std::exchange(before, ",") << text_of(event, -1);
      };
      add({{"ph", "M"},
           {"name", "thread_name"},
           {"args", {{"name", fmt::format("rank {}", rank)}}}});
      double now_ms = 0;
      for (std::size_t i = 0; i < run.step_count(); ++i) {
        RankStep step = run.ranks[rank].steps[i];
        for (const auto& [activity, ms] : step.spans()) {
          if (ms == 0) continue;
          Json details = counts_during(activity, step);
          // Only once, so that sums over the trace are right.
          if (activity == Activity::kCompute) step.work = 0;
          details[run.step_noun()] = i;
          add({{"ph", "X"},
               {"name", kActivities.at(static_cast<std::size_t>(activity))},
               {"ts", 1e3 * now_ms},
               {"dur", 1e3 * ms},
               {"args", details}});
          now_ms += ms;
        }
      }
    }
    out << "]}\n";
  });
}

}  // namespace wavecut
