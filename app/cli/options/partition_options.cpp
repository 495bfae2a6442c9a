#include "app/cli/options/partition_options.hpp"

#include "app/cli/options/option_types.hpp"

namespace wavecut {
namespace {

constexpr const char* kPartitionerGroup = "Partitioner";

std::vector<std::string_view> method_names(bool with_refiners) {
  std::vector<std::string_view> names;
  for (const MethodInfo& info : kMethods) {
    if (with_refiners || !refines(info.method)) names.push_back(info.name);
  }
  return names;
}

void check_method(const CLI::App& command, const PartitionSettings& settings) {
  const auto only = [&](const char* option, bool allowed, const char* methods) {
    if (!allowed && command.count(option) > 0)
      throw CLI::ValidationError(option, fmt::format("only {} it", methods));
  };
  if (command.get_option_no_throw("--tries") == nullptr) return;
  const Method method = settings.method;
  only("--objective", method == Method::kMetis || settings.objective == Objective::kCut,
       "METIS's k-way takes");
  only("--min-neighbors", method == Method::kMetis, "METIS's k-way takes");
  only("--contiguous", can_connect(method), "METIS's k-way and --method multilevel take");
  only("--preset", method == Method::kMultilevel, "--method multilevel takes");
  only("--start", refines(method), "--method kl, fm and diffusion take");
  only("--start-file", refines(method), "--method kl, fm and diffusion take");
}

}  // namespace

CLI::Option* add_preset(CLI::App& app, Options& options) {
  return add_choice(app, "--preset", "How long the multilevel method works for a lower cut",
                    kPresetNames,
                    [&](std::size_t i) { options.partition.preset = static_cast<Preset>(i); });
}

void add_machine(CLI::App& app, Options& options) {
  PartitionSettings& settings = options.partition;
  CLI::Option* k = add_whole(app, "-k", "The number of parts", 1, options.k);
  CLI::Option* nodes =
      add_whole(app, "--nodes", "Share the parts equally among N nodes", 1, settings.nodes);
  add_whole(app, "--cores", "The parts on each node, instead of -k", 1, options.cores)
      ->needs(nodes)
      ->excludes(k);
  add_numbers(
      app, "--imbalance",
      "How far a part may outweigh its target, for all weights or for each (default: 3%, "
      "recursive 0.1%)",
      fmt::format("a fraction from {} to below 1, such as 0.03 or 3%", kLeastImbalance),
      [](double value) { return value >= kLeastImbalance && value < 1; }, settings.imbalance);
  CLI::Option* shares = add_numbers(
      app, "--targets", "The relative sizes of the first parts; the others have 1",
      "positive numbers between commas", [](double value) { return value > 0; }, settings.shares);
  app.add_option("--tpwgts", settings.targets_file, "Target weights, in gpmetis's format")
      ->type_name("FILE")
      ->excludes(shares);
}

void add_partitioner(CLI::App& app, Options& options) {
  PartitionSettings& settings = options.partition;
  add_machine(app, options);
  for (CLI::Option* option :
       {add_choice(app, "--method",
                   fmt::format("One of {} (default: metis)", fmt::join(method_names(true), ", ")),
                   method_names(true),
                   [&](std::size_t i) { settings.method = static_cast<Method>(i); })
            ->type_name("NAME"),
        add_preset(app, options),
        add_choice(app, "--start",
                   "The method whose result kl, fm and diffusion improve (default: random)",
                   method_names(false),
                   [&](std::size_t i) { settings.start_method = static_cast<Method>(i); })
            ->type_name("NAME"),
        app.add_option("--start-file", options.start_file, "A part file to improve instead")
            ->type_name("FILE"),
        add_whole(app, "--seed", "The random seed (default: gpmetis's)", 0, settings.seed),
        add_whole(app, "--tries", "Keep the best of N partitions", 1, settings.tries, kMostTries),
        add_choice(app, "--objective", "What k-way makes small (default: cut)", kObjectiveNames,
                   [&](std::size_t i) { settings.objective = static_cast<Objective>(i); }),
        app.add_flag("--contiguous", settings.contiguous, "Keep each part connected"),
        app.add_flag("--min-neighbors", settings.few_neighbours,
                     "K-way keeps the most neighbours of a part low")}) {
    option->group(kPartitionerGroup);
  }
  app.get_option("--start")->excludes("--start-file");
}

void add_partition_source(CLI::App& app, Options& options) {
  add_partitioner(app, options);
  CLI::Option* file =
      app.add_option("--partition", options.partition_file, "Read the parts from a file")
          ->type_name("FILE");
  for (CLI::Option* option : app.get_options()) {
    if (option->get_group() == kPartitionerGroup) file->excludes(option);
  }
}

void add_partition_outputs(CLI::App& app, Options& options) {
  CLI::Option* out =
      app.add_option("-o,--out", options.out, "Write each vertex's part")->type_name("FILE");
  add_choice(app, "--out-format", "For --out (default: by its name, else metis)", kPartFormatNames,
             [&](std::size_t i) { options.out_format = static_cast<PartFormat>(i); })
      ->needs(out);
  app.add_option("--csv", options.csv, "Write a row for each part, and one of totals")
      ->type_name("FILE");
  app.add_option("--vtk", options.vtk, "Write the partitioned graph for ParaView")
      ->type_name("FILE");
}

void add_sweep_options(CLI::App& app, Options& options) {
  add_choice(app, "--over", "The setting to vary (default: k)", kSweptNames,
             [&](std::size_t i) { options.swept = static_cast<Swept>(i); });
  add_numbers(
      app, "--values", "Its values (default: a spread that suits the graph)",
      "numbers between commas", [](double value) { return value >= 0; }, options.swept_values);
  app.add_option("--csv", options.csv, "Write a row for each value")->type_name("FILE");
}

void add_hotspot(CLI::App& app, Options& options) {
  app.add_option("--at", options.hotspot_centre, "The vertex in the middle of the region")
      ->type_name("ID")
      ->required();
  add_fraction(app, "--region", "Its share of all vertices (default: 10%)", options.hotspot.share);
  add_whole(app, "--load", "How many times heavier they become (default: 3)", 1,
            options.hotspot.factor);
}

void add_network(CLI::App& app, Options& options) {
  add_positive(app, "--latency", "Microseconds for each message (default: 1)",
               options.network.latency_us);
  add_positive(app, "--bandwidth", "Gigabytes a second that a part sends (default: 25)",
               options.network.gigabytes_per_s);
  add_positive(app, "--rate", "Millions of edges a second that a part examines (default: 100)",
               options.network.million_edges_per_s);
}

void add_part_view(CLI::App& app, Options& options) {
  PartView& view = options.view;
  add_choice(app, "--show", "What of a partition is lit (default: all)", kPartShowNames,
             [&](std::size_t i) { view.show = static_cast<PartShow>(i); });
  add_whole(app, "--part", "The part that stands out, or whose ghosts are shown", 0, options.part);
  add_whole(app, "--depth", "Layers of ghosts (default: 2)", 1, view.depth)
      ->check(CLI::Range(1U, kDeepestLayer).description(""));
  add_fraction(app, "--explode", "Shrink each part by this share of its width", view.explosion);
}

void settle_parts(const CLI::App& command, Options& options) {
  PartitionSettings& settings = options.partition;
  if (options.cores) {
    const std::uint64_t k = std::uint64_t{*options.cores} * settings.nodes;
    if (k > INT32_MAX) throw CLI::ValidationError("--cores", "there would be too many parts");
    options.k = static_cast<PartId>(k);
  }
  settings.k = options.k.value_or(settings.k);
  check_method(command, settings);
  const std::string& name = command.get_name();
  const bool needs_k = name == "partition" ||
                       (name == "simulate" && options.partition_file.empty()) ||
                       (name == "sweep" && options.swept != Swept::kParts);
  if (needs_k && !options.k && options.start_file.empty())
    throw CLI::RequiredError(name == "simulate" ? "-k or --partition" : "-k");
  if (name == "sweep" && options.swept == Swept::kParts && !options.start_file.empty())
    throw CLI::ValidationError("--start-file",
                               "a file fixes k; choose another setting with --over");
  if (name == "sweep" && options.swept == Swept::kParts && options.k) {
    throw CLI::ValidationError("-k",
                               "a sweep over k takes --values; or choose another with --over");
  }
}

}  // namespace wavecut
