// What the commands share: their options, the graph on the ranks, and the report's frame.
#pragma once

#include "app/mpi/partition/parallel_methods.hpp"
#include "app/mpi/ranks/rank_device.hpp"
#include "app/mpi/run/own_log.hpp"
#include "app/mpi/run/step_clock.hpp"
#include "app/report/product_report.hpp"
#include "core/bfs/rule.hpp"
#include "core/bfs/variants.hpp"
#include "core/io/read_options.hpp"

namespace wavecut::mpi {

struct JobOptions {
  std::string graph;
  ReadOptions read;
  DeviceChoice device;
  bool json = false;
  std::string out;
  std::string trace;
  std::string record;
  unsigned repeat = 0;  // 0 runs once, without a warm-up

  std::string partition_file;
  std::string start_file;
  const ParallelMethod* method = nullptr;
  std::optional<PartId> k;
  PartitionGoal goal;

  std::vector<GlobalId> sources;
  bool undirected = false;
  Rule rule;
  Parents parents = Parents::kSmallest;
  bool validate = false;
  unsigned iterations = kDefaultProducts;

  [[nodiscard]] Ways ways() const { return undirected ? kBothWays : kOut; }
};

// Only the first rank's report is complete.
struct Job {
  // Reads the graph, in even blocks of the file's order.
  explicit Job(const JobOptions& given);

  // By the part file or the method, if there is one.
  void deal_vertices();
  // Adds each rank's totals to the report, and writes the trace and the record.
  void finish_run(OwnLog log);

  // The run of the median time, and that time over all of them.
  template <class Once>
  [[nodiscard]] auto repeated(Once once) const {
    if (options.repeat > 0) once();
    std::vector<decltype(once())> runs;
    std::vector<double> times;
    while (runs.size() < std::max(options.repeat, 1U))
      times.push_back(runs.emplace_back(once()).ms);
    std::ranges::sort(runs, {}, [](const auto& made) { return made.ms; });
    return std::pair(std::move(runs[(runs.size() - 1) / 2]), measurement_of(times));
  }

  const JobOptions& options;
  RankDevice where;
  Report report;
  RankGraph graph;
  RankRun run;

 private:
  // On the first rank, unless there are too many.
  [[nodiscard]] std::vector<PartId> gather_owners() const;
};

void run_search(Job& job);
void run_products(Job& job);
void run_partition(Job& job);

}  // namespace wavecut::mpi
