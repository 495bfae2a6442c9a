#include "app/cli/options/partition_options.hpp"

#include "app/cli/options/option_types.hpp"
#include "core/text.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

constexpr const char* kPartitionerGroup = "Partitioner";

// "METIS's k-way and --method multilevel take".
std::string takers_of(std::string_view key) {
  std::vector<std::string> phrases;
  std::vector<std::string> named;
  for (const Partitioner* entry : partitioners()) {
    if (!entry->takes(key)) continue;
    if (entry->is_ours() || entry->phrase() == entry->subject()) {
      named.emplace_back(entry->name);
    } else {
      phrases.push_back(entry->phrase());
    }
  }
  const bool one = phrases.size() + named.size() == 1;
  if (!named.empty()) phrases.push_back("--method " + listed_with_and(named));
  return fmt::format("{} take{}", fmt::join(phrases, " and "), one ? "s" : "");
}

void check_method(const CLI::App& command, Options& options) {
  if (command.get_option_no_throw("--tries") == nullptr) return;
  if (command.count("--node-cost") > 0 && options.partition.nodes == 1)
    throw CLI::RequiresError("--node-cost", "--nodes");
  if (options.partition.seconds > 0 && command.get_name() == "partition" &&
      command.count("--repeat") > 0)
    throw CLI::ExcludesError("--time", "--repeat");
  if (options.swept == Swept::kMethod) {
    for (const char* flag : {"--method", "--preset", "--start", "--start-file", "--afresh"}) {
      if (command.count(flag) > 0)
        throw CLI::ValidationError(
            flag, "a sweep over methods takes them from --values, as in metis,kahip:strong");
    }
    return;
  }
  PartitionSettings& settings = options.partition;
  const auto check = [&](const char* flag, std::string_view key) {
    if (command.count(flag) > 0 && is_particular_option(key) && !settings.partitioner().takes(key))
      throw CLI::ValidationError(flag, fmt::format("only {} it", takers_of(key)));
  };
  for (const Setting& setting : settings_of(settings)) {
    const std::string_view key = setting.key;
    const bool harmless = may_be_ignored(key) ||
                          (key == "objective" && settings.objective == Objective::kCut) ||
                          (key == "afresh" && command.get_name() == "repartition");
    if (setting.flag == nullptr || harmless) continue;
    check(setting.flag, key);
    if (const Partitioner& method = settings.partitioner();
        !setting.choices.empty() && !takes_value(method, setting, setting.choice_name()))
      throw CLI::ValidationError(
          setting.flag, fmt::format("{} has {}, {}", method.phrase(), setting.choices.front().name,
                                    fmt::join(method.values_of(key), ", ")));
  }
  check("--start-file", "start_method");
  check("--fixed", "fixed");
  // A random start shows how the other refiners work, but this one would keep to it.
  if (settings.partitioner().takes("afresh") && options.k && options.start_file.empty() &&
      command.count("--start") == 0 && command.get_name() != "repartition")
    throw CLI::RequiresError("--method " + settings.method, "--start-file");
}

void check_sweep(const CLI::App& command, const Options& options) {
  if (options.swept == Swept::kMethod) return;
  if (command.count("--seeds") > 0) throw CLI::RequiresError("--seeds", "--over method");
  const auto values = to_reals(options.swept_values);
  if (command.count("--values") > 0 &&
      (!values || values->empty() || std::ranges::min(*values) < 0))
    throw CLI::ValidationError(
        "--values",
        fmt::format("expected numbers between commas, found '{}'", options.swept_values));
}

}  // namespace

void add_machine(CLI::App& app, Options& options) {
  PartitionSettings& settings = options.partition;
  CLI::Option* k = add_whole(app, "-k", "The number of parts", 1, options.k);
  Settings declared = settings_of(settings);
  add_setting(app, take(declared, "nodes"));
  add_numbers(
      app, "--cores",
      "Instead of -k: the parts on each of --nodes, or a list with those of each node",
      "whole numbers from 1, between commas",
      [](double value) { return value >= 1 && value <= INT32_MAX && value == std::floor(value); },
      options.cores)
      ->type_name("N,...")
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
  add_machine(app, options);
  Settings declared = settings_of(options.partition);
  take(declared, "nodes");
  for (const Setting& setting : declared) {
    if (setting.flag == nullptr) continue;
    CLI::Option* option = add_setting(app, setting)->group(kPartitionerGroup);
    if (setting.key != std::string_view("start_method")) continue;
    option->excludes(
        app.add_option("--start-file", options.start_file, "A part file to improve instead")
            ->type_name("FILE")
            ->group(kPartitionerGroup));
  }
  CLI::Option* fixed =
      app.add_option(
             "--fixed", options.fixed_file,
             "A part file of vertices that must be in those parts, with -1 for the free ones")
          ->type_name("FILE")
          ->group(kPartitionerGroup);
  app.add_option("--between", options.between,
                 "Fix these two vertices in parts 0 and 1, as for a maximum flow")
      ->expected(2)
      ->type_name("ID")
      ->excludes(fixed)
      ->group(kPartitionerGroup);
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

void add_failing_findings(CLI::App& app, Options& options) {
  const std::string kinds =
      fmt::format("any, or some of {} between commas", fmt::join(kFaultNames, ", "));
  add_parsed(app, "--fail-on", "End with status 3 if there is such a finding: " + kinds, kinds,
             [&](const std::string& text) {
               const std::vector<std::string_view> names = split_row(text, ',');
               for (std::size_t i = 0; i < kFaultNames.size(); ++i) {
                 if (text == "any" || std::ranges::count(names, kFaultNames[i]) > 0)
                   options.failing.push_back(static_cast<Fault>(i));
               }
               return text == "any" || (!names.empty() && options.failing.size() == names.size());
             })
      ->type_name("KIND,...");
}

void add_halo_model(CLI::App& app, Options& options, bool with_search) {
  PartitionTabSettings& shown = options.viewport.partition_tab;
  Settings declared = settings_of(shown.network);
  if (!with_search) take(declared, "rate");
  std::ranges::copy(settings_of(shown.solver), std::back_inserter(declared));
  for (const Setting& setting : declared) add_setting(app, setting)->group("The model");
}

void add_partition_outputs(CLI::App& app, Options& options) {
  CLI::Option* out =
      app.add_option("-o,--out", options.out, "Write each vertex's part")->type_name("FILE");
  add_choice(app, "--out-format", "For --out (default: by its name, else metis)", kPartFormatNames,
             [&](std::size_t i) { options.out_format = static_cast<PartFormat>(i); })
      ->needs(out);
  app.add_option("--csv", options.csv, "Write a row for each part, and one of totals")
      ->type_name("FILE");
  app.add_option(
         "--vtk", options.vtk,
         "Write the partitioned graph for ParaView; a .vtu has a mesh's own cells and fields")
      ->type_name("FILE");
  app.add_option("--vtk-field", options.vtk_fields,
                 "A further field for the .vtu, as --color of render names it; repeat it for more")
      ->allow_extra_args(false)
      ->type_name("NAME")
      ->needs("--vtk");
  CLI::Option* halos =
      app.add_option("--halos", options.halos,
                     "Write each part's ghosts, with their layers and owners, as CSV")
          ->type_name("FILE");
  add_whole(app, "--overlap", "The layers of those (default: 1)", 1, options.overlap)->needs(halos);
  app.add_flag("--summary", options.summary, "Print only the totals, with nothing for each part");
  add_failing_findings(app, options);
}

void add_sweep_options(CLI::App& app, Options& options) {
  add_choice(app, "--over", "The setting to vary (default: k)", kSweptNames,
             [&](std::size_t i) { options.swept = static_cast<Swept>(i); });
  app.add_option("--values", options.swept_values,
                 "Its values, between commas; a method may be METHOD:PRESET (default: a spread "
                 "that suits the graph)")
      ->type_name("X,...");
  add_whole(app, "--seeds", "With --over method, the seeds for each (default: 3)", 1, options.seeds,
            kMostTries);
  app.add_option("--csv", options.csv, "Write a row for each value")->type_name("FILE");
}

void add_hotspot(CLI::App& app, Options& options) {
  app.add_option("--at", options.hotspot_centre, "The vertex in the middle of the region")
      ->type_name("ID")
      ->required();
  CLI::Option* end =
      app.add_option("--to", options.hotspot_end,
                     "Move the region on to this vertex, and repartition at each step")
          ->type_name("ID");
  add_whole(app, "--steps", "The loads on that way, with the first and the last (default: 5)", 2,
            options.hotspot_steps, 10'000)
      ->needs(end);
  add_settings(app, settings_of(options.viewport.partition_tab.load));
}

void add_part_view(CLI::App& app, Options& options) {
  Settings declared = settings_of(options.viewport.partition_tab.view);
  add_setting(app, take(declared, "show"));
  add_whole(app, "--part", "The part that stands out, or whose ghosts are shown", 0, options.part);
  add_settings(app, declared);
  add_settings(app, settings_of(options.viewport.partition_tab));
}

void settle_parts(const CLI::App& command, Options& options) {
  PartitionSettings& settings = options.partition;
  if (const std::size_t listed = options.cores.size(); listed > 0) {
    const bool has_nodes = command.count("--nodes") > 0;
    if (listed == 1 && !has_nodes) throw CLI::RequiresError("--cores", "--nodes");
    if (listed > 1 && has_nodes && listed != settings.nodes)
      throw CLI::ValidationError(
          "--cores", fmt::format("it lists {} nodes, and --nodes is {}", listed, settings.nodes));
    const double k = listed == 1 ? options.cores[0] * settings.nodes
                                 : std::reduce(options.cores.begin(), options.cores.end());
    if (k > INT32_MAX) throw CLI::ValidationError("--cores", "there would be too many parts");
    if (listed > 1) settings.set_cores(options.cores);
    options.k = static_cast<PartId>(k);
  }
  settings.k = options.k.value_or(settings.k);
  const std::string& name = command.get_name();
  if (name == "tune" && options.graph.empty() && options.costs.empty())
    throw CLI::RequiredError("GRAPH");
  if (name == "simulate" && options.names_run()) {
    for (const CLI::Option* option : command.get_options()) {
      if (!option->empty() && !lists_word("GRAPH --json --backend", option->get_name()))
        throw CLI::ValidationError(option->get_name(), "a recorded run sets this itself");
    }
  }
  check_method(command, options);
  if (name == "sweep") check_sweep(command, options);

  options.own_partition = name == "simulate" && !options.k && options.partition_file.empty() &&
                          options.start_file.empty();
  options.own_start = settings.partitioner().refines() &&
                      (!options.k || settings.method == methods::kMend) &&
                      options.start_file.empty() && (name == "partition" || name == "report") &&
                      command.count("--start") == 0;
  // What a parallel solver would read decides, even if the undivided mesh is another.
  if (options.own_partition || (name == "evaluate" && options.partition_file.empty()) ||
      (name == "report" && options.reported.empty() && !options.k))
    options.read.prefer_decomposed = true;
  for (const std::string& field : options.vtk_fields)
    options.read.fields.push_back(WeightSource{"", field}.name());
  if (!options.vtk_fields.empty() && !lower_case(options.vtk).ends_with(".vtu"))
    throw CLI::ValidationError("--vtk-field", "only a .vtu holds fields");
  if (!options.k && settings.partitioner().can.only_bisect) options.k = options.partition.k = 2;
  const bool needs_k = (name == "partition" && !options.own_start) ||
                       (name == "sweep" && options.swept != Swept::kParts);
  if (needs_k && !options.k && options.start_file.empty()) throw CLI::RequiredError("-k");
  if (name == "sweep" && options.swept == Swept::kParts && !options.start_file.empty())
    throw CLI::ValidationError("--start-file",
                               "a file fixes k; choose another setting with --over");
  if (name == "sweep" && options.swept == Swept::kParts && options.k) {
    throw CLI::ValidationError(options.cores.empty() ? "-k" : "--cores",
                               "a sweep over k takes --values; or choose another with --over");
  }
}

}  // namespace wavecut
