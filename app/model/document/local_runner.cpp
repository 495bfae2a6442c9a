#include "app/model/document/local_runner.hpp"

#include <cstdlib>

#include "app/scene/run_file.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/vertex_data/partition_file.hpp"
#include "core/io/write_graph.hpp"
#include "core/process.hpp"

namespace wavecut {
namespace {

// ./run installs MPI and builds the program. An installation has it beside this one.
std::vector<std::string> launcher(PartId ranks) {
  const std::string count = std::to_string(ranks);
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  if (const char* script = std::getenv("WAVECUT_SETUP")) return {script, "mpi", "-n", count};
  const std::filesystem::path program = sibling_program("wavecut-mpi");
  if (std::error_code absent; !std::filesystem::exists(program, absent))
    throw Error("{} is missing; ./run builds it when it has started the window", program.string());
  return {"mpirun", "-n", count, program};
}

std::vector<std::string> search_arguments(const SearchSettings& search) {
  const Rule& rule = search.plan.rule;
  std::vector<std::string> words{
      fmt::format("--policy={}", name_of(rule.policy)), fmt::format("--alpha={}", rule.alpha),
      fmt::format("--beta={}", rule.beta), fmt::format("--density={}", rule.density)};
  for (const VertexId source : search.sources)
    words.push_back(fmt::format("--source={}", source + 1));
  return words;
}

// The ranks get a copy of the graph, since its source may be a drawing, a pipe or a changed file.
RankRun run_on_ranks(const Graph& graph, const Partition& partition, Workload workload,
                     const SearchSettings& search, Progress& progress) {
  progress.begin("Writing the graph for the ranks");
  const TemporaryFolder folder;
  const std::filesystem::path copy = folder.path() / "graph.mtx";
  const std::filesystem::path parts = folder.path() / "parts";
  const std::filesystem::path record = folder.path() / "run.json";
  write_graph(copy, graph, formats::kMatrixMarket);
  write_partition(parts, partition, graph, PartFormat::kMetis);

  std::vector<std::string> command = launcher(partition.part_count);
  const bool searches = workload == Workload::kSearch;
  // On cores, since ranks that share a card take turns on it.
  command.insert(command.end(), {searches ? "bfs" : "spmv", copy, "--partition", parts, "--record",
                                 record, "--repeat=3", "--backend=cpu"});
  if (search.setup.ignore_direction) command.emplace_back("--undirected");
  if (searches) std::ranges::copy(search_arguments(search), std::back_inserter(command));
  std::error_code absent;
  progress.begin(std::filesystem::exists(sibling_program("wavecut-mpi"), absent)
                     ? "Running on ranks"
                     : "Installing MPI once, and running on ranks");
  Process(command, "The run", progress, Process::Stop::kAskFirst).succeed("wavecut-mpi: ");
  return read_run_record(record).run;
}

}  // namespace

std::optional<std::string> LocalRunner::obstacle() const {
  const PartitionEntry& entry = *list_.current();
  if (list_.run_without_graph(engine_->graph())) return "A new run needs the graph itself.";
  if (entry.scored->metrics.part_count() > kMostRanks)
    return fmt::format("This computer runs at most {} ranks. Record a larger run with wavecut-mpi.",
                       kMostRanks);
  return std::nullopt;
}

void LocalRunner::start(Workload workload, const SearchSettings& search) {
  messages_.clear();
  const PartitionList::Entry entry = list_.current();
  slot_.start([=, this, engine = engine_, partition = entry->partition(), title = entry->title,
               revision = entry->strokes.revision()](Progress& progress) {
    auto run = std::make_shared<RankRun>(
        run_on_ranks(engine->graph(), partition, workload, search, progress));
    run->dealt_by = title;
    return [=, this] {
      if (entry->strokes.revision() != revision || entry->behind()) {
        messages_.notice = "The partition was painted while its ranks ran. Run it again.";
        return;
      }
      if (entry->run_of(workload))
        return list_.add({.title = title, .scored = entry->scored, .runs = {run}});
      list_.edit(entry).runs.push_back(run);
    };
  });
}

}  // namespace wavecut
