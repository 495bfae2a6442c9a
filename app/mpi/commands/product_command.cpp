#include "app/mpi/commands/job.hpp"
#include "app/mpi/ranks/output.hpp"
#include "app/mpi/run/rank_product.hpp"

namespace wavecut::mpi {

void run_products(Job& job) {
  const JobOptions& options = job.options;
  job.deal_vertices();
  RankProduct product(job.where, job.graph, options.ways());
  product.run(1);  // MPI connects two ranks on their first message
  const auto [run, ms] = job.repeated([&] { return product.run(options.iterations); });
  const std::vector<double> values = product.values();
  if (!options.out.empty()) {
    const std::vector<GlobalId> ids = job.graph.in_file_order(job.graph.ids);
    const std::vector<double> ordered = job.graph.in_file_order(values);
    std::string text;
    for (std::size_t i = 0; i < ids.size(); ++i) text += fmt::format("{},{}\n", ids[i], ordered[i]);
    save_by_turns(options.out, kProductHeader, text);
  }
  const Count entries = reduced(product.entry_count(), MPI_SUM);
  const double sum = reduced_real(std::reduce(values.begin(), values.end()), MPI_SUM);
  add_product(job.report, entries, options.iterations, ms, sum);
  job.run.workload = Workload::kSolver;
  job.finish_run(run);
}

}  // namespace wavecut::mpi
