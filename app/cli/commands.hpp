// The subcommands.
#pragma once

#include "app/cli/options/options.hpp"
#include "app/cli/terminal_progress.hpp"
#include "app/report/report.hpp"
#include "core/io/files/save_file.hpp"
#include "engine/engine.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {

Report run_info(const Options& options, Device& device);
Report run_convert(const Options& options, Device& device);
Report run_bfs(const Options& options, Device& device);
Report run_dfs(const Options& options, Device& device);
Report run_check(const Options& options, Device& device);
Report run_spmv(const Options& options, Device& device);
Report run_profile(const Options& options, Device& device);
Report run_tune(const Options& options, Device& device);
Report run_bench(const Options& options, Device& device);
Report run_partition(const Options& options, Device& device);
Report run_evaluate(const Options& options, Device& device);
Report run_report(const Options& options, Device& device);
Report run_compare(const Options& options, Device& device);
Report run_repartition(const Options& options, Device& device);
Report run_sweep(const Options& options, Device& device);
Report run_simulate(const Options& options, Device& device);
Report run_layout(const Options& options, Device& device);
Report run_order(const Options& options, Device& device);
Report run_render(const Options& options, Device& device);
Report run_lesson(const Options& options, Device& device);
Report run_doctor(const Options& options, Device& device);

// Wrong usage that shows only once the graph has been read.
class UsageError : public Error {
 public:
  using Error::Error;
};

inline std::shared_ptr<Engine> open_engine(const Options& options, Device& device,
                                           Upload upload = Upload::kAtOnce) {
  TerminalProgress progress;
  if (!options.host_graph.graph)
    options.host_graph = read_host_graph(options.graph, options.read, progress);
  auto engine = std::make_shared<Engine>(device, options.host_graph, progress, upload);
  std::vector<std::string> inputs{options.partition_file, options.start_file, options.fixed_file,
                                  options.read.coordinates, options.partition.targets_file};
  std::ranges::copy(options.reported, std::back_inserter(inputs));
  std::ranges::transform(options.read.vertex_weights, std::back_inserter(inputs),
                         &WeightSource::file);
  const Graph& graph = engine->graph();
  if (graph.foam) std::ranges::copy(graph.foam->field_files, std::back_inserter(inputs));
  // A new partition may replace the case's own.
  if (std::error_code absent;
      !std::filesystem::equivalent(graph.own_partition, options.out, absent))
    inputs.push_back(graph.own_partition);
  for (const std::string& path : options.outputs()) {
    if (!path.empty()) engine->host().protect_from(path);
  }
  check_outputs(options.outputs(), inputs);
  return engine;
}

// What a partition rests on that `options` ask for.
inline Uses partition_uses(const Options& options) {
  return {.weights = true, .positions = cuts_positions(options.partition) || !options.vtk.empty()};
}

// With the partition that a refiner starts from, if a file holds it.
PartitionSettings partition_settings(const Options& options, Engine& engine);

// From the part file if there is one, else from the partitioner.
Scored partition_for(const Options& options, Engine& engine, const Placed& layout = {});

// `known`, with whatever else the view needs.
ViewSubject subject_for(const Options& options, Engine& engine, const ViewSettings& view,
                        ViewSubject known);

inline SearchSettings search_settings(const Options& options, const Engine& engine) {
  SearchSettings settings{.sources = {}, .setup = options.setup, .plan = {options.rule}};
  for (const std::string& id : options.sources)
    settings.sources.push_back(find_vertex(engine.graph(), id));
  if (settings.sources.empty()) settings.sources.push_back(engine.default_source());
  return settings;
}

}  // namespace wavecut
