#include "app/mpi/commands/job.hpp"

#include "app/mpi/read/readers.hpp"
#include "app/report/run_report.hpp"
#include "app/scene/run_file.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {

Job::Job(const JobOptions& given)
    : options(given), where(given.device), report(where.device(), where.name()) {
  together([&] {
    check_outputs({options.out, options.trace, options.record},
                  {options.graph, options.partition_file, options.start_file});
  });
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
  run.dealt_by = "blocks";
  const auto k = static_cast<PartId>(rank_count());
  if (!options.partition_file.empty() || options.method != nullptr) {
    PartitionGoal goal = options.goal;
    goal.k = k;
    run.dealt_by =
        options.method != nullptr ? std::string(options.method->name) : options.partition_file;
    const std::vector<PartId> owners = options.method != nullptr
                                           ? partition_with(*options.method, graph, goal)
                                           : read_parts(options.partition_file, graph, k);
    graph = redeal(std::move(graph), owners);
  }
  if (const Count idle = reduced(graph.own_count() == 0 ? 1 : 0, MPI_SUM); idle > 0)
    run.warnings.push_back(fmt::format("{} of the {} ranks got no vertex", idle, k));
}

std::vector<PartId> Job::gather_owners() const {
  std::vector<PartId> owners;
  if (graph.blocks.total() > RunRecord::kMostVertices) return owners;
  for (const std::vector<PartId>& block :
       gather(graph.in_file_order(std::vector<PartId>(graph.own_count(), own_rank()))))
    owners.insert(owners.end(), block.begin(), block.end());
  return owners;
}

void Job::finish_run(OwnLog log) {
  const bool records = !options.record.empty();
  if (!records && options.trace.empty()) {
    // The report needs only the totals, which any first rank has room for.
    log = {{RankLog{.device = {}, .steps = std::move(log.steps)}.total()}};
  }
  run.vertices = graph.blocks.total();
  run.edges = graph.edge_count;
  run.directed = graph.directed;
  run.undirected = options.undirected;
  std::ranges::copy(where.contention(), std::back_inserter(run.warnings));
  gather_logs(log, graph, where.name(), run);
  if (records) {
    run.ring = time_ring();
    run.arc_hash = hash_arcs(graph);
  }
  std::vector<PartId> owners = records ? gather_owners() : std::vector<PartId>();
  together([&] {
    if (!is_first_rank()) return;
    add_ranks(report, run);
    if (!options.trace.empty()) write_run_as_trace(options.trace, run);
    if (records)
      write_run_record(options.record,
                       {{options.graph, options.read}, std::move(run), std::move(owners)});
  });
}

}  // namespace wavecut::mpi
