#include "app/mpi/commands/job.hpp"
#include "app/mpi/graph/pieces.hpp"
#include "app/mpi/partition/rank_scores.hpp"
#include "app/mpi/ranks/output.hpp"
#include "app/mpi/read/readers.hpp"
#include "app/report/metrics_report.hpp"
#include "core/partition/quotas.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {

void run_partition(Job& job) {
  const JobOptions& options = job.options;
  const RankGraph& graph = job.graph;
  Report& report = job.report;
  report.add_notes(graph.notes, {.weights = true});
  const ParallelMethod& method =
      options.method != nullptr ? *options.method : parallel_methods()[0];
  PartitionGoal goal = options.goal;
  goal.k = options.k.value_or(rank_count());
  if (goal.k > graph.blocks.total()) {
    throw SharedError("{} cannot be split into {} parts",
                      counted(graph.blocks.total(), "vertex", "vertices"), grouped(goal.k));
  }
  if (!options.start_file.empty()) {
    if (!method.adapts) throw SharedError("--start-file needs --method parmetis");
    goal.start = read_parts(options.start_file, graph, goal.k);
  }
  const StepClock partitioning;
  const std::vector<PartId> parts = partition_with(method, graph, goal);
  const double ms = partitioning.total_ms();
  if (!options.out.empty()) {
    std::string text;
    for (const PartId part : parts) text += fmt::format("{}\n", part);
    save_by_turns(options.out, "", text);
  }

  const StepClock scoring;
  const PartitionMetrics metrics = score_partition(graph, parts, goal.k);
  const std::vector<Count> sizes = find_pieces(graph).sizes;
  const Count components = reduced(sizes.size() - std::ranges::count(sizes, 0), MPI_SUM);
  report.json.update({{"method", method.name}, {"ms", ms}, {"score_ms", scoring.total_ms()}});
  Count moved = 0;
  for (VertexId v = 0; goal.start && v < parts.size(); ++v)
    moved += parts[v] != (*goal.start)[v] ? 1 : 0;
  moved = reduced(moved, MPI_SUM);
  if (!is_first_rank()) return;
  report.line("Method", std::string(method.name));
  report.line("Time", duration_text(ms));
  if (goal.start) {
    report.json["moved_vertices"] = moved;
    report.line("Moved", counted(moved, "vertex", "vertices"));
  }
  const std::uint32_t balanced = method.balances_all_weights ? metrics.constraints() : 1;
  if (graph.constraints > balanced)
    report.warn({"only the first of the vertices' weights is balanced"});
  for (std::uint32_t c = 0; c < balanced; ++c) {
    for (PartId part = 0; part < goal.k; ++part) {
      if (metrics.weights(part)[c] <= limit_for(metrics.target(part, c), goal.imbalance)) continue;
      report.warn({fmt::format("{} missed the balance goal of {:.3f}, and reached {:.4f}",
                               method.name, 1 + goal.imbalance, metrics.balance(c))});
      break;
    }
  }
  add_metrics(report, metrics,
              find_faults(metrics, std::vector(metrics.constraints(), goal.imbalance), components));
  report.json["parts"] = part_rows(metrics, {});
}

}  // namespace wavecut::mpi
