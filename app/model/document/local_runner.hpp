// Measures a partition, by running wavecut-mpi on this computer with a rank for each part.
#pragma once

#include "app/model/document/partition_list.hpp"
#include "app/model/jobs/jobs.hpp"

namespace wavecut {

class LocalRunner {
 public:
  static constexpr PartId kMostRanks = 128;

  LocalRunner(const std::shared_ptr<Engine>& engine, PartitionList& list, Jobs& jobs,
              Messages& messages)
      : engine_(engine), list_(list), messages_(messages), slot_(jobs, JobKind::kRun) {}

  // Why the current partition cannot be run, if it cannot.
  [[nodiscard]] std::optional<std::string> obstacle() const;
  // The run joins that partition or, if that has one of its kind, a copy of it. A search follows
  // `search`, and a solver only its choice of following arcs both ways.
  void start(Workload workload, const SearchSettings& search);
  void cancel() { slot_.cancel(); }

 private:
  const std::shared_ptr<Engine>& engine_;
  PartitionList& list_;
  Messages& messages_;
  JobSlot slot_;
};

}  // namespace wavecut
