// wavecut-mpi: every rank reads the same command line, and the first one speaks.
#include <iostream>
#include <sstream>

#include "app/build_info.hpp"
#include "app/cli/options/option_types.hpp"
#include "app/mpi/commands/job.hpp"
#include "core/interrupt.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/vertex_data/partition_file.hpp"
#include "engine/search/search.hpp"

namespace wavecut::mpi {
namespace {

CLI::App& add_command(CLI::App& app, const char* name, const char* help, JobOptions& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command
      .add_option("GRAPH", options.graph,
                  "A graph's file, or a generator such as gen:kron:scale=22")
      ->required();
  command.add_flag("--json", options.json, "Print one JSON document");
  for (const ReadFlag& flag : kReadFlags)
    command.add_flag(flag.name, options.read.*flag.member, flag.help);
  std::vector<std::string_view> names;
  for (const ParallelMethod& method : parallel_methods()) names.push_back(method.name);
  add_choice(command, "--method", "How vertices are dealt to parts or ranks", names,
             [&](std::size_t i) { options.method = &parallel_methods()[i]; });
  add_whole(command, "--seed", "Of the method (default: 1)", 0, options.goal.seed);
  add_parsed(command, "--imbalance", "How far a part may outweigh its share (default: 3%)",
             "a fraction above 0 and below 1, such as 0.03 or 3%",
             [&](const std::string& text) {
               const std::vector<double> values = to_reals(text).value_or(std::vector<double>());
               if (values.size() == 1) options.goal.imbalance = values[0];
               return values.size() == 1 && values[0] > 0 && values[0] < 1;
             })
      ->type_name("X");
  add_backend(command, options.device);
  return command;
}

CLI::App& add_timed_command(CLI::App& app, const char* name, const char* help, const char* result,
                            JobOptions& options) {
  constexpr unsigned kMostRepeats = 1000;
  CLI::App& command = add_command(app, name, help, options);
  command
      .add_option("--partition", options.partition_file,
                  "Deal vertices by a METIS part file (default: by blocks)")
      ->type_name("FILE")
      ->excludes("--method");
  command.add_flag("--undirected", options.undirected, "Follow arcs both ways");
  add_whole(command, "--device", "Which NVIDIA card (default: a node's ranks take them in turn)", 0,
            options.device.card);
  add_whole(command, "--repeat", "Report the median time of N runs, after one warm-up", 1,
            options.repeat, kMostRepeats);
  command.add_option("--out", options.out, result)->type_name("FILE");
  command
      .add_option("--trace", options.trace,
                  "Write a trace that Perfetto opens, with a lane for each rank")
      ->type_name("FILE");
  command
      .add_option("--record", options.record,
                  "Write what each rank did on each step, for the window to play")
      ->type_name("FILE.json")
      ->check([](const std::string& path) {
        return extension_of(path) == ".json" ? "" : "a record's name must end in .json";
      });
  return command;
}

// Ranks that were told different things would wait for each other for ever.
void require_same_options(const CLI::App& command) {
  std::string own = command.get_name();
  for (const CLI::Option* option : command.get_options()) {
    if (!option->check_name("--backend") && !option->check_name("--device"))
      own += fmt::format("{}", option->results());
  }
  if (reduced(broadcast(own) == own ? 0 : 1, MPI_MAX) > 0)
    throw SharedError("the ranks' command lines may differ only in --backend and --device");
}

int run_job(int argc, char** argv) {
  JobOptions options;
  CLI::App app("Search, multiply and partition a graph across MPI ranks.", "wavecut-mpi");
  app.set_version_flag("--version", fmt::format("wavecut-mpi {}", build_commit()));
  app.require_subcommand(1);
  CLI::App& bfs = add_timed_command(app, "bfs", "Run and time a breadth-first search",
                                    "Write each vertex's level and parent as CSV", options);
  const auto take_sources = [&](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const auto id = to_whole(text);
      if (!id)
        throw CLI::ValidationError("--source",
                                   fmt::format("expected a vertex's id, found '{}'", text));
      options.sources.push_back(*id);
    }
  };
  bfs.add_option_function<std::vector<std::string>>(
         "--source", take_sources,
         "A vertex to start from; repeat it for more (default: one in the largest component)")
      ->allow_extra_args(false)
      ->type_name("ID");
  add_settings(bfs, settings_of(options.rule));
  add_setting(bfs, setting_of(options.parents));
  bfs.add_flag("--validate", options.validate, "Apply Graph500's checks to every run");
  CLI::App& spmv =
      add_timed_command(app, "spmv", "Time a solver's loop of halo exchange and product",
                        "Write the last vector as CSV", options);
  add_whole(spmv, "--iterations", kProductsHelp, 1, options.iterations, kMostProducts);
  CLI::App& partition =
      add_command(app, "partition", "Partition a graph and score the result", options);
  add_whole(partition, "-k", "The number of parts (default: that of ranks)", 1, options.k);
  CLI::Option* start = partition
                           .add_option("--start-file", options.start_file,
                                       "A METIS part file for --method parmetis to adapt")
                           ->type_name("FILE");
  add_parsed(partition, "--itr",
             "ParMETIS's time of communicating over that of moving (default: 1000)",
             "a number from 0.001 to 1000000",
             [&](const std::string& text) {
               options.goal.itr = to_real(text).value_or(0);
               return options.goal.itr >= 1e-3 && options.goal.itr <= 1e6;
             })
      ->type_name("X")
      ->needs(start);
  partition.add_option("-o,--out", options.out, "Write a METIS part file")
      ->type_name("FILE")
      ->check([](const std::string& name) {
        return part_format_of(name).value_or(PartFormat::kMetis) == PartFormat::kMetis
                   ? ""
                   : "ranks write only METIS's part files; `wavecut evaluate -o` converts them";
      });

  std::ostringstream said;
  std::ostringstream complained;
  Count status = 0;
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& failure) {
    status = app.exit(failure, said, complained) == 0 ? 1 : 2;
  }
  // The ranks of a mixed job have command lines of their own.
  if (const Count worst = reduced(status, MPI_MAX); worst > 0) {
    if (reduced(status == worst ? own_rank() : INT32_MAX, MPI_MIN) ==
        static_cast<Count>(own_rank())) {
      std::cout << said.str();
      std::cerr << complained.str();
    }
    return worst == 1 ? 0 : 2;
  }
  require_same_options(*app.get_subcommands().front());
  if (partition.parsed()) options.device.backend = Backend::kCpu;
  Job job(options);
  (bfs.parsed() ? run_search : spmv.parsed() ? run_products : run_partition)(job);
  const bool piped = options.out == kStandardOutput || options.trace == kStandardOutput;
  if (is_first_rank()) job.report.write(piped ? std::cerr : std::cout, options.json);
  return 0;
}

}  // namespace
}  // namespace wavecut::mpi

int main(int argc, char** argv) {
  using namespace wavecut;
  catch_interrupts();
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  int status = 1;
  try {
    status = mpi::run_job(argc, argv);
  } catch (const mpi::SharedError& failure) {
    if (mpi::is_first_rank()) std::cerr << "wavecut-mpi: " << failure.what() << '\n';
  } catch (const std::exception& failure) {
    // The others may be waiting for this rank, and would for ever.
    std::cerr << fmt::format("wavecut-mpi: rank {}: {}\n", mpi::own_rank(), describe(failure));
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  std::cout.flush();
  MPI_Finalize();
  return status;
}
