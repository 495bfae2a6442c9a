#include "app/mpi/commands/job.hpp"

#include <sys/resource.h>

#include "app/mpi/read/readers.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {
namespace {

void protect_inputs(const JobOptions& options) {
  if (!options.out.empty() && options.out == options.trace)
    throw Error("{}: two outputs have this name", options.out);
  for (const std::string& output : {options.out, options.trace}) {
    for (const std::string& input : {options.graph, options.partition_file}) {
      if (std::error_code absent; std::filesystem::equivalent(input, output, absent))
        throw Error("{}: this file is also being read; choose another name", output);
    }
  }
}

Count peak_resident_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return Count{1024} * usage.ru_maxrss;
}

struct RankTotals {
  Step step;
  Count vertices;
  Count ghosts;
  Count peak_bytes;
};

}  // namespace

Job::Job(const JobOptions& given)
    : options(given), where(given.device), report(where.device(), where.name()) {
  together([&] { protect_inputs(options); });
  const StepClock clock;
  graph = read_in_shares(options.graph, options.read);
  const std::string name = std::filesystem::path(options.graph).filename();
  report.json.update({{"ranks", rank_count()},
                      {"graph", name},
                      {"vertices", graph.blocks.total()},
                      {"edges", graph.edge_count},
                      {"directed", graph.directed},
                      {"load_ms", clock.total_ms()}});
  report.line("Ranks", grouped(rank_count()));
  report.line("Graph", name);
  report.line("Vertices", grouped(graph.blocks.total()));
  report.line("Edges", grouped(graph.edge_count));
}

void Job::deal_vertices() {
  report.add_notes(graph.notes, {});
  std::string how = "blocks";
  const auto k = static_cast<PartId>(rank_count());
  if (!options.partition_file.empty() || options.method != nullptr) {
    PartitionGoal goal = options.goal;
    goal.k = k;
    how = options.method != nullptr ? std::string(options.method->name) : options.partition_file;
    const std::vector<PartId> owners = options.method != nullptr
                                           ? partition_with(*options.method, graph, goal)
                                           : read_parts(options.partition_file, graph, k);
    graph = redeal(std::move(graph), owners);
  }
  report.json["dealt_by"] = how;
  report.line("Dealt by", how);
  if (const Count idle = reduced(graph.own_count() == 0 ? 1 : 0, MPI_SUM); idle > 0)
    report.warn({fmt::format("{} of the {} ranks got no vertex", idle, k)});
}

void Job::add_steps(const std::vector<Step>& steps, std::string_view what) {
  if (!options.trace.empty()) write_trace(options.trace, steps, what);
  RankTotals own{{}, graph.own_count(), graph.ghosts.size(), peak_resident_bytes()};
  for (const Step& step : steps) own.step += step;
  const std::string name = where.name();
  const ByRank<char> devices = gather(std::vector(name.begin(), name.end()));
  const ByRank<RankTotals> totals = gather(std::vector{own});
  if (!is_first_rank()) return;

  std::vector<Cells> table{
      {"Rank", "Vertices", "Ghosts", "Work", "Messages", "Sent", "Compute", "Send", "Wait"}};
  Json rows = Json::array();
  Step all;
  std::size_t busiest = 0;
  for (std::size_t rank = 0; rank < totals.size(); ++rank) {
    const auto& [step, vertices, ghosts, peak_bytes] = totals[rank][0];
    all += step;
    if (step.wait_ms < totals[busiest][0].step.wait_ms) busiest = rank;
    table.push_back({grouped(rank), grouped(vertices), grouped(ghosts), grouped(step.work),
                     grouped(step.messages), bytes_text(step.bytes), duration_text(step.compute_ms),
                     duration_text(step.send_ms), duration_text(step.wait_ms)});
    rows.push_back({{"rank", rank},
                    {"device", std::string(devices[rank].begin(), devices[rank].end())},
                    {"vertices", vertices},
                    {"ghosts", ghosts},
                    {"work", step.work},
                    {"messages", step.messages},
                    {"ghost_updates", step.updates},
                    {"bytes", step.bytes},
                    {"compute_ms", step.compute_ms},
                    {"send_ms", step.send_ms},
                    {"wait_ms", step.wait_ms},
                    {"peak_bytes", peak_bytes}});
  }
  report.json.update({{"messages", all.messages},
                      {"ghost_updates", all.updates},
                      {"bytes", all.bytes},
                      {"busiest_rank", busiest},
                      {"by_rank", std::move(rows)}});
  report.table(std::move(table));
  report.line("Sent",
              fmt::format("{} in {}", bytes_text(all.bytes), counted(all.messages, "message")));
  report.line(
      "Shares",
      fmt::format("{:.0f}% computing, {:.0f}% sending and {:.0f}% waiting; rank {} waits least",
                  100 * all.compute_ms / all.ms(), 100 * all.send_ms / all.ms(),
                  100 * all.wait_ms / all.ms(), busiest));
}

}  // namespace wavecut::mpi
