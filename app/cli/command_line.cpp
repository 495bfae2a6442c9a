#include "app/cli/command_line.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/build_info.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/options/input_options.hpp"
#include "app/cli/options/lesson_options.hpp"
#include "app/cli/options/option_types.hpp"
#include "app/cli/options/partition_options.hpp"
#include "app/cli/options/render_options.hpp"
#include "app/cli/options/view_options.hpp"
#include "app/model/lesson/library.hpp"
#include "app/report/product_report.hpp"
#include "app/ui/window/window.hpp"
#include "core/generators/generate.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"
#include "core/threads.hpp"

namespace wavecut {
namespace {

constexpr const char* kGraphHelp =
    "A graph, matrix or mesh file, - for standard input, or a generator such as "
    "gen:kron:scale=20,seed=1";

constexpr const char* kPartitionHelp =
    "A METIS or KaHIP part file, a Scotch map, OpenFOAM's cellDecomposition or cellDist, an "
    "id,label table, "
    "or attr:NAME for one of the graph's attributes";

constexpr const char* kResultHelp =
    "A table of vertex,level and perhaps parent, or one level a line";
constexpr const char* kCostsHelp = "Your own times by level, as CSV or as the log of GAP's bfs -l";

void add_common(CLI::App& command, Options& options) {
  command.add_flag("--json", options.json, "Print one JSON document");
  add_input(command, options);
}

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& help,
                      Options& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("GRAPH", options.graph, kGraphHelp)->required();
  add_common(command, options);
  return command;
}

void add_sources(CLI::App& app, const std::string& help, Options& options,
                 const char* usual = "one in the largest component") {
  app.add_option("--source", options.sources, fmt::format("{} (default: {})", help, usual))
      ->allow_extra_args(false)
      ->type_name("ID");
  Settings setup = settings_of(options.setup);
  add_setting(app, take(setup, "undirected"));
}

void add_variants(CLI::App& app, BfsSetup& setup) {
  Settings variants = settings_of(setup);
  take(variants, "undirected");
  add_settings(app, variants);
  app.callback([&setup] {
    if (setup.kernel == PushKernel::kTuned && setup.visited != VisitedTest::kBitmap) {
      throw CLI::ValidationError(
          "--visited", "the tuned kernel has only a bitmap; choose another with --kernel");
    }
  });
}

void add_compared(CLI::App& app, std::vector<PushKernel>& kernels) {
  std::vector<std::string> names{"all"};
  for (const VariantInfo& kernel : kPushKernels) names.emplace_back(kernel.name);
  const auto take = [&kernels](const std::vector<std::string>& given) {
    for (const std::string& name : given) {
      for (std::size_t i = 0; i < kPushKernels.size(); ++i) {
        if (name == "all" || name == kPushKernels[i].name)
          kernels.push_back(static_cast<PushKernel>(i));
      }
    }
  };
  app.add_option_function<std::vector<std::string>>(
         "--compare", take,
         "Also run these kernels, such as thread,warp or all, and set them side by side")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(names).description(""))
      ->type_name("KERNELS");
}

void add_parents(CLI::App& app, BfsSetup& setup) { add_setting(app, setting_of(setup.parents)); }

void add_search(CLI::App& app, Options& options) {
  add_sources(app, "A vertex to start from; repeat it for more", options);
  add_settings(app, settings_of(options.rule));
}

void add_repeat(CLI::App& app, Options& options) {
  constexpr unsigned kMostRepeats = 100'000;
  add_whole(app, "--repeat", "Report the median time of N runs, after one warm-up", 1,
            options.repeat, kMostRepeats);
}

void add_window_options(CLI::App& app, WindowOptions& window) {
  CLI::Option* graph = app.add_option(
      "GRAPH", window.source,
      fmt::format("{}; or a scene or a lesson, as a .json file, scene:NAME or lesson:NAME",
                  kGraphHelp));
  app.add_flag("--present", window.presenting, "Start full screen, with large type")->needs(graph);
  app.add_flag_callback(
         "--tour", [&window] { window.source = kTour, window.presenting = true; },
         "Present the tour, which loops unattended")
      ->excludes(graph);
  add_lesson_seed(app, "--seed", window.seed)->needs(graph);
  const auto add = [&](const char* name, std::string& value, const char* help) {
    return app.add_option(name, value, help)->type_name("FILE")->needs(graph);
  };
  Companions& with = window.companions;
  add("--partition", with.partition, "Open the window on this partition of the graph");
  add("--result", with.result, "Open the window on your own search's result");
  app.add_option("--source", with.sources,
                 "A vertex that the result started from; repeat it for more")
      ->allow_extra_args(false)
      ->type_name("ID")
      ->needs("--result");
  app.add_flag("--undirected", with.undirected, "Follow arcs both ways")->needs(graph);
  add("--costs", with.costs, "Open the window on your own times by level")->excludes("--result");
  add("--color", with.colour_field, "Open the window on a field, such as degree or attr:NAME")
      ->type_name("NAME");
  add("--out", window.partition_output, "Keep this part file equal to the partition on screen");
}

using Command = Report (*)(const Options&, Device&);

// It starts again after a fault of the device, for as long as there is another way.
Report run_command(Command command, const Options& options, Device& device) {
  for (Fallback fallback(device);;) {
    try {
      Report report = command(options, fallback.device());
      report.remarks("device_notes", "Note", fallback.notes());
      report.json["fewest_threads"] = fewest_threads();
      if (fewest_threads() < most_threads() && report.json.contains("ms"))
        report.line("Threads", fmt::format("down to {} at times, since the cores were busy",
                                           fewest_threads()));
      return report;
    } catch (const DeviceFault& fault) {
      // A benchmark is of the device that was asked for.
      if (!fallback.step_down(fault) || (command == run_bench && &fallback.device() != &device))
        throw;
    }
  }
}

std::vector<std::pair<CLI::App*, Command>> add_commands(CLI::App& app, Options& options) {
  CLI::App& info = add_command(app, "info", "Describe a graph, or that of a scene", options);
  add_page(info, options);

  CLI::App& convert =
      add_command(app, "convert", "Write a graph as METIS, Matrix Market or an edge list", options);
  add_conversion(convert, options);

  CLI::App& bfs = add_command(app, "bfs", "Run and time a breadth-first search", options);
  add_search(bfs, options);
  add_variants(bfs, options.setup);
  add_parents(bfs, options.setup);
  add_repeat(bfs, options);
  bfs.add_flag("--stepwise", options.stepwise, "Return to the host after every level");
  bfs.add_flag("--validate", options.validate,
               "Apply Graph500's checks, and compare the levels of all runs");
  bfs.add_option("--out", options.out, "Write each vertex's level and parent as CSV")
      ->type_name("FILE");
  bfs.add_option("--record", options.record,
                 "Write the levels and their figures, which the window plays")
      ->type_name("FILE.json")
      ->check([](const std::string& name) {
        return lower_case(name).ends_with(".json") ? "" : "a record's name must end in .json";
      });

  CLI::App& check = add_command(
      app, "check", "Check your own search's result, and name its first wrong vertex", options);
  check.add_option("RESULT", options.result, kResultHelp)->required();
  add_sources(check, "A vertex that it started from; repeat it for more", options,
              "those at level 0");

  CLI::App& dfs = add_command(
      app, "dfs", "Run a parallel depth-first search, and time it beside the serial one and BFS",
      options);
  add_sources(dfs, "A root; repeat it for more", options);
  add_whole(dfs, "--workers",
            "The number of threads, or of warps on a GPU (default: as many as suit the device)", 1,
            options.workers, 1 << 16);
  add_repeat(dfs, options);
  dfs.add_option("--out", options.out, "Write each vertex's parent and worker as CSV")
      ->type_name("FILE");

  CLI::App& spmv =
      add_command(app, "spmv", "Time a solver's sparse matrix-vector product", options);
  Settings setup = settings_of(options.setup);
  add_setting(spmv, take(setup, "undirected"));
  add_whole(spmv, "--iterations", kProductsHelp, 1, options.iterations, kMostProducts);
  add_repeat(spmv, options);
  spmv.add_option("--out", options.out, "Write the last vector as CSV")->type_name("FILE");

  CLI::App& profile =
      add_command(app, "profile", "Measure push and pull on every level of a search", options);
  add_search(profile, options);
  add_variants(profile, options.setup);
  add_compared(profile, options.compared);
  profile.add_option("--csv", options.csv, "Write a row for each level")->type_name("FILE");
  profile.add_option("--trace", options.trace, "Write a trace that Perfetto opens")
      ->type_name("FILE");

  CLI::App& tune =
      add_command(app, "tune", "Find the best alpha and beta, and confirm them", options);
  add_sources(tune, "A vertex to start from; repeat it to tune for the mean of several searches",
              options);
  add_whole(tune, "--sample", "Also search from N random vertices of the largest component", 1,
            options.sample);
  add_variants(tune, options.setup);
  tune.add_option("--costs", options.costs, fmt::format("{}; repeat it for more files", kCostsHelp))
      ->allow_extra_args(false)
      ->type_name("FILE")
      ->excludes("--sample", "--kernel", "--visited", "--order");
  tune.get_option("GRAPH")->required(false);

  CLI::App& bench =
      *app.add_subcommand("bench", "Time loading, BFS and partitioning on a set of large graphs");
  CLI::Option* folder = bench.add_option(
      "DIR", options.folder,
      "A folder of NAME.mtx and NAME.sources, or one graph (default: generated graphs)");
  add_whole(bench, "--scale", "Generated graphs have 2^N vertices (default: 20)", 4, options.scale)
      ->excludes(folder);
  add_choice(bench, "--only", "Time only one of these; draw runs only when it is asked for",
             std::array<std::string_view, 4>{"bfs", "partition", "load", "draw"},
             [&](std::size_t i) { options.only = static_cast<Bench>(i); });
  add_whole(bench, "-k", "The number of parts (default: 64)", 1, options.k);
  add_parents(bench, options.setup);
  Settings partitioner = settings_of(options.partition);
  add_setting(bench, take(partitioner, "preset"));
  add_size(bench, options);
  add_layout(bench, "--layout", "--layout-seed", options);
  bench.add_flag("--no-metis", options.without_metis, "Leave METIS out; it can take minutes");
  add_common(bench, options);
  add_repeat(bench, options);

  CLI::App& partition =
      add_command(app, "partition", "Partition a graph and score the result", options);
  add_partitioner(partition, options);
  add_repeat(partition, options);
  add_partition_outputs(partition, options);

  CLI::App& evaluate =
      add_command(app, "evaluate", "Score a partition, and say what is wrong with it", options);
  evaluate.add_option(
      "PARTITION", options.partition_file,
      fmt::format("{} (default: that of a decomposed case, or of a scene)", kPartitionHelp));
  add_page(evaluate, options);
  add_machine(evaluate, options);
  add_repeat(evaluate, options);
  add_partition_outputs(evaluate, options);

  CLI::App& report = add_command(
      app, "report", "Write a web page about one partition, or several side by side", options);
  report.add_option(
      "PARTITION", options.reported,
      fmt::format("{} (default: that of a decomposed case). -k adds a new one", kPartitionHelp));
  report.add_option("-o,--out", options.out, "The page")->required()->type_name("FILE.html");
  add_partitioner(report, options);
  add_failing_findings(report, options);
  add_halo_model(report, options);

  CLI::App& compare =
      add_command(app, "compare", "Compare two partitions, and count what would migrate", options);
  compare.add_option("BEFORE", options.partition_file, kPartitionHelp)->required();
  compare.add_option("AFTER", options.second_partition_file, "Another")->required();

  CLI::App& repartition = add_command(app, "repartition",
                                      "Raise the load in a region, and compare diffusion, adaptive "
                                      "repartitioning and a fresh partition",
                                      options);
  repartition.add_option("PARTITION", options.partition_file, kPartitionHelp)->required();
  add_hotspot(repartition, options);
  add_partitioner(repartition, options);

  CLI::App& sweep = add_command(
      app, "sweep", "Partition at several values of k, imbalance or seed, or with every method",
      options);
  add_sweep_options(sweep, options);
  add_partitioner(sweep, options);
  add_halo_model(sweep, options);

  CLI::App& simulate = add_command(app, "simulate",
                                   "Model a search or a solver with each part on a rank of its "
                                   "own, or fit the model to a recorded run",
                                   options);
  add_partition_source(simulate, options);
  add_search(simulate, options);
  simulate.add_flag_callback(
      "--solver", [&] { options.viewport.partition_tab.workload = Workload::kSolver; },
      "Model a solver's halo exchange, not a search");
  add_halo_model(simulate, options, true);

  CLI::App& layout =
      add_command(app, "layout", "Place the vertices, and write their coordinates", options);
  layout
      .add_option("-o,--out", options.out,
                  "A line of coordinates for each vertex, as in a .xyz file")
      ->required()
      ->type_name("FILE");
  add_layout(layout, "--method", "--seed", options);

  CLI::App& order = add_command(
      app, "order", "Compare orders of the matrix by bandwidth and Cholesky fill", options);
  add_matrix_order(order, "Only this order", options);
  order
      .add_option("-o,--out", options.out,
                  "Write the id of each row; or, to a .iperm, the row of each vertex")
      ->type_name("FILE")
      ->needs("--by");
  add_sources(order, "For the order bfs", options);
  add_partition_source(order, options);
  order.callback(
      [&] { options.colour_by_part = order.count("-k") + order.count("--partition") > 0; });

  CLI::App& render = add_command(
      app, "render", "Draw a graph, a scene or a lesson's page, without a display", options);
  add_render(render, options);
  render
      .add_option("--result", options.result, "Draw your own search's result, as `check` reads it")
      ->type_name("FILE");
  add_search(render, options);

  CLI::App& lesson = *app.add_subcommand(
      "lesson", "Check a lesson and print its pages, export it for a browser, or mark homework");
  add_lesson(lesson, options);
  add_common(lesson, options);

  CLI::App& doctor = *app.add_subcommand("doctor", "Report what this computer offers, and try it");
  add_common(doctor, options);

  return {{&info, run_info},           {&convert, run_convert},   {&bfs, run_bfs},
          {&profile, run_profile},     {&tune, run_tune},         {&bench, run_bench},
          {&partition, run_partition}, {&evaluate, run_evaluate}, {&compare, run_compare},
          {&sweep, run_sweep},         {&simulate, run_simulate}, {&repartition, run_repartition},
          {&layout, run_layout},       {&order, run_order},       {&render, run_render},
          {&lesson, run_lesson},       {&doctor, run_doctor},     {&report, run_report},
          {&spmv, run_spmv},           {&check, run_check},       {&dfs, run_dfs}};
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
                     Device* given) {
  Options options;
  options.log = &err;
  CLI::App app("See BFS and partitions of a graph. Without a command, opens the window.",
               "wavecut");
  app.set_version_flag("--version", fmt::format("wavecut {}", build_commit()));
  app.require_subcommand(0, 1);
  WindowOptions window;
  add_window_options(app, window);
  add_input(app, options);
  const auto commands = add_commands(app, options);
  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
    if (app.count("GRAPH") > 0 && !app.get_subcommands().empty()) {
      throw CLI::ValidationError(window.source, "the command must come before the graph");
    }
    for (const CLI::App* command : app.get_subcommands()) settle_parts(*command, options);
  } catch (const CLI::ParseError& failure) {
    // A mistyped command was taken for the window's graph.
    if (std::error_code absent; failure.get_exit_code() != 0 && app.count("GRAPH") > 0 &&
                                app.get_subcommands().empty() && app.remaining_size() > 0 &&
                                !window.source.starts_with(kGeneratorPrefix) &&
                                !std::filesystem::exists(window.source, absent)) {
      err << "wavecut: '" << window.source
          << "' is neither a command nor a file; --help lists the commands\n";
      return 2;
    }
    return app.exit(failure, out, err) == 0 ? 0 : 2;
  }

  try {
    const std::unique_ptr<Device> own = given == nullptr ? open_device(options.device) : nullptr;
    Device* device = own ? own.get() : given;
    const auto chosen =
        std::ranges::find_if(commands, [](const auto& entry) { return entry.first->parsed(); });
    if (chosen == commands.end()) {
      return run_window(*device, window, options.read);
    }
    // A file that goes to standard output has it to itself.
    std::ostream& to = std::ranges::count(options.outputs(), kStandardOutput) > 0 ? err : out;
    const Report report = run_command(chosen->second, options, *device);
    report.write(to, options.json);
    if (!to.flush()) throw Error("standard output cannot be written");
    if (!report.failure) return 0;
    err << "wavecut: " << report.failure->why << '\n';
    return report.failure->status;
  } catch (const UsageError& failure) {
    err << "wavecut: " << failure.what() << '\n';
    return 2;
  } catch (const std::exception& failure) {
    err << "wavecut: " << describe(failure) << '\n';
    return 1;
  }
}

}  // namespace wavecut
