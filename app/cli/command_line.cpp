#include "app/cli/command_line.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/build_info.hpp"
#include "app/cli/commands.hpp"
#include "app/ui/window.hpp"
#include "core/io/fields.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr const char* kGraphHelp =
    "A METIS, Matrix Market or edge-list file, or a generator such as gen:kron:scale=20,seed=1";

// An option whose text `read` stores, or refuses by returning false.
CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& help,
                        const std::string& expected, std::function<bool(const std::string&)> read) {
  return app.add_option_function<std::string>(
      name,
      [=, read = std::move(read)](const std::string& text) {
        if (!read(text))
          throw CLI::ValidationError(name, fmt::format("expected {}, found '{}'", expected, text));
      },
      help);
}

// One of `names`; `take` gets its place in the list.
template <class Names>
CLI::Option* add_choice(CLI::App& app, const std::string& name, const std::string& help,
                        const Names& names, const std::function<void(std::size_t)>& take) {
  const std::string listed = fmt::format("{}", fmt::join(names, "|"));
  return add_parsed(app, name, help, listed,
                    [=](const std::string& text) {
                      const auto at = std::ranges::find(names, text);
                      if (at != names.end()) take(at - names.begin());
                      return at != names.end();
                    })
      ->type_name(listed);
}

template <class Target>
CLI::Option* add_whole(CLI::App& app, const std::string& name, const std::string& help,
                       std::uint64_t least, Target& target) {
  return add_parsed(app, name, help, fmt::format("a whole number from {} to {}", least, INT32_MAX),
                    [&target, least](const std::string& text) {
                      const auto value = to_whole(text);
                      if (value) target = static_cast<std::int32_t>(*value);
                      return value && *value >= least && *value <= INT32_MAX;
                    })
      ->type_name("N");
}

void add_positive(CLI::App& app, const std::string& name, const std::string& help, double& target) {
  add_parsed(app, name, help, "a positive number", [&target](const std::string& text) {
    target = to_real(text).value_or(0);
    return target > 0;
  })->type_name("X");
}

template <class Target>
void add_fraction(CLI::App& app, const std::string& name, const std::string& help, double least,
                  Target& target) {
  add_parsed(
      app, name, help, fmt::format("a fraction from {} to below 1, such as 0.03 or 3%", least),
      [&target, least](std::string_view text) {
        const bool percent = text.ends_with('%');
        const double value = to_real(text.substr(0, text.size() - (percent ? 1 : 0))).value_or(-1) /
                             (percent ? 100 : 1);
        target = value;
        return value >= least && value < 1;
      })
      ->type_name("FRACTION");
}

void add_input(CLI::App& app, Options& options) {
  constexpr std::array kFormats{"auto", "metis", "mtx", "edges"};
  constexpr std::array kBackends{"auto", "cpu", "cuda"};
  add_choice(app, "--backend", "Where kernels run", kBackends, [&](std::size_t i) {
    if (i > 0) options.backend = static_cast<Backend>(i - 1);
  });
  add_choice(app, "--format", "The graph's format, where its extension misleads", kFormats,
             [&](std::size_t i) { options.read.format = static_cast<GraphFormat>(i); });
  app.add_flag("--zero-based", options.read.zero_based,
               "A METIS or Matrix Market file counts from 0");
  app.add_flag("--symmetrize", options.read.symmetrize, "Complete a METIS file's one-way edges");
}

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& help,
                      Options& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("GRAPH", options.graph, kGraphHelp)->required();
  command.add_flag("--json", options.json, "Print one JSON document");
  add_input(command, options);
  return command;
}

void add_search(CLI::App& app, Options& options) {
  app.add_option("--source", options.sources,
                 "A vertex to start from; repeat for more (default: one in the largest component)")
      ->allow_extra_args(false)
      ->type_name("ID");
  app.add_flag("--undirected", options.undirected, "Follow arcs both ways");
  add_choice(app, "--policy", "When to push and when to pull (default: beamer)", kPolicyNames,
             [&](std::size_t i) { options.rule.policy = static_cast<Policy>(i); });
  add_positive(app, "--alpha",
               "Pull once the frontier's edges exceed the unexplored ones / X (default: 15)",
               options.rule.alpha);
  add_positive(app, "--beta",
               "Push again once the frontier shrinks to all vertices / X (default: 18)",
               options.rule.beta);
  add_fraction(app, "--density",
               "With --policy density, pull above this share of all vertices (default: 10%)", 0,
               options.rule.density);
}

CLI::Option* add_partition(CLI::App& app, Options& options) {
  PartitionSettings& settings = options.partition;
  CLI::Option* parts = add_whole(app, "-k", "The number of parts", 1, settings.k);
  add_choice(app, "--method", "METIS's k-way (the default) or its recursive bisection",
             kMethodNames, [&](std::size_t i) { settings.method = static_cast<Method>(i); });
  add_fraction(app, "--imbalance",
               "How far a part may outweigh the mean (default: 3%, recursive 0.1%)",
               kLeastImbalance, settings.imbalance);
  add_whole(app, "--seed", "METIS's random seed (default: gpmetis's)", 0, settings.seed);
  return parts;
}

void add_repeat(CLI::App& app, Options& options) {
  add_whole(app, "--repeat", "Report the median time of N runs, after one warm-up", 1,
            options.repeat);
}

void add_render(CLI::App& app, Options& options) {
  constexpr std::array kColours{"level", "part"};
  app.add_option("-o,--out", options.out, "A .png; with --animate, a .gif or .mp4")
      ->required()
      ->type_name("FILE");
  const CLI::Option* colour =
      add_choice(app, "--color", "What colours show (default: part if -k is given, else level)",
                 kColours, [&](std::size_t i) { options.colour_by_part = i == 1; });
  add_whole(app, "--level", "The BFS level to show (default: the one with the largest frontier)", 0,
            options.level);
  add_parsed(app, "--size", "In pixels (default: 1920x1080)", "WIDTHxHEIGHT, each from 16 to 16384",
             [&](const std::string& text) {
               Fields sides(text, 'x');
               const auto side = [&](int& pixels) {
                 pixels = static_cast<int>(
                     std::min<std::uint64_t>(to_whole(sides.next()).value_or(0), INT32_MAX));
                 return pixels >= 16 && pixels <= 16384;
               };
               return side(options.width) && side(options.height) && sides.done();
             })
      ->type_name("WxH");
  app.add_flag("--animate", options.animate, "Play the whole search");
  add_search(app, options);
  const CLI::Option* parts = add_partition(app, options);

  app.callback([&options, colour, parts] {
    if (colour->empty()) options.colour_by_part = !parts->empty();
    const std::string extension =
        lower_case(std::filesystem::path(options.out).extension().string());
    if (options.animate ? extension != ".gif" && extension != ".mp4" : extension != ".png") {
      throw CLI::ValidationError("-o",
                                 "the file must end in .png, or with --animate in .gif or .mp4");
    }
    if (options.animate && options.colour_by_part) {
      throw CLI::ValidationError("--animate", "only a search has steps to play; use --color level");
    }
  });
}

using Command = Report (*)(const Options&, Device&);

std::vector<std::pair<CLI::App*, Command>> add_commands(CLI::App& app, Options& options) {
  CLI::App& info = add_command(app, "info", "Describe a graph", options);

  CLI::App& bfs = add_command(app, "bfs", "Run and time a breadth-first search", options);
  add_search(bfs, options);
  add_repeat(bfs, options);
  bfs.add_flag("--stepwise", options.stepwise, "Return to the host after every level");
  bfs.add_flag("--validate", options.validate, "Apply Graph500's checks to every run");
  bfs.add_option("--out", options.out, "Write each vertex's level and parent as CSV")
      ->type_name("FILE");

  CLI::App& partition =
      add_command(app, "partition", "Partition a graph and score the result", options);
  add_partition(partition, options)->required();
  add_repeat(partition, options);
  partition.add_option("--out", options.out, "Write each vertex's part, as gpmetis does")
      ->type_name("FILE");

  CLI::App& evaluate = add_command(app, "evaluate", "Score a partition", options);
  evaluate
      .add_option("PARTITION", options.partition_file, "One 0-based part a line, in vertex order")
      ->required();

  CLI::App& render = add_command(app, "render", "Draw a picture, without a display", options);
  add_render(render, options);

  return {{&info, run_info},
          {&bfs, run_bfs},
          {&partition, run_partition},
          {&evaluate, run_evaluate},
          {&render, run_render}};
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
  Options options;
  CLI::App app("See BFS and partitions of a graph. Without a command, opens the window.",
               "wavecut");
  app.set_version_flag("--version", fmt::format("wavecut {}", build_commit()));
  app.require_subcommand(0, 1);
  std::string window_graph;
  app.add_option("GRAPH", window_graph, kGraphHelp);
  add_input(app, options);
  const auto commands = add_commands(app, options);
  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
    if (!window_graph.empty() && !app.get_subcommands().empty()) {
      throw CLI::ValidationError(window_graph, "the command must come before the graph");
    }
  } catch (const CLI::ParseError& failure) {
    return app.exit(failure, out, err) == 0 ? 0 : 2;
  }

  try {
    const std::unique_ptr<Device> device = open_device(options.backend);
    const auto chosen =
        std::ranges::find_if(commands, [](const auto& entry) { return entry.first->parsed(); });
    if (chosen == commands.end()) {
      run_window(*device, window_graph, options.read);
      return 0;
    }
    out << chosen->second(options, *device).str(options.json) << std::flush;
    if (!out) throw Error("standard output cannot be written");
    return 0;
  } catch (const std::exception& failure) {
    err << "wavecut: " << describe(failure) << '\n';
    return 1;
  }
}

}  // namespace wavecut
