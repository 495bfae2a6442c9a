#include "app/cli/options/render_options.hpp"

#include <fmt/ranges.h>

#include "app/cli/options/lesson_options.hpp"
#include "app/cli/options/option_types.hpp"
#include "app/cli/options/partition_options.hpp"
#include "app/cli/options/view_options.hpp"
#include "app/model/lesson/library.hpp"
#include "app/ui/canvas/picture_exporter.hpp"
#include "core/text.hpp"
#include "engine/fields/field.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

void check_scene_options(const CLI::App& app, Options& options) {
  std::set<std::string> allowed{"GRAPH",        "--out",           "--json",           "--backend",
                                "--device",     "--device-memory", "--size",           "--animate",
                                "--level",      "--step",          "--color",          "--theme",
                                "--no-legend",  "--page",          "--lesson-seed",    "--no-panes",
                                "--save-scene", "--title",         "--both-directions"};
  for (const Setting& setting : settings_of(options.video)) allowed.insert(setting.flag);
  for (const Setting& setting : settings_of(options.viewport.appearance)) {
    if (setting.flag == nullptr || app.count(setting.flag) == 0) continue;
    allowed.insert(setting.flag);
    options.appearance_keys.insert(setting.key);
  }
  const std::set<std::string> with_k{"--method", "--seed", "--imbalance"};
  for (const CLI::Option* option : app.get_options()) {
    const std::string name = option->get_name();
    if (option->empty() || allowed.contains(name) || option->check_name("-k")) continue;
    if (!with_k.contains(name)) throw CLI::ValidationError(name, "a scene sets this itself");
    if (!options.k) throw CLI::ValidationError(name, "with a scene, this needs -k");
  }
}

void check_steps(const CLI::App& app, const Options& options) {
  if (!options.step && !(options.animate && options.colour_by_part)) return;
  const char* asked = options.step ? "--step" : "--animate";
  if (!options.partition.partitioner().can.show_steps) {
    const std::string silent =
        subjects_of([](const Partitioner& entry) { return !entry.can.show_steps; });
    throw CLI::ValidationError(asked,
                               silent + " and part files have no steps; choose another --method");
  }
  const bool styled = std::ranges::any_of(
      std::array{"--show", "--part", "--explode", "--isolate", "--uncover", "--view", "--by"},
      [&](const char* name) { return app.count(name) > 0; });
  if (!options.colour_by_part || options.viewport.partition_tab.view.colour_by != nullptr ||
      styled) {
    throw CLI::ValidationError(asked,
                               "a method's steps have their own look; leave out --color, --show, "
                               "--part, --explode, --isolate, --uncover and --view");
  }
}

void settle_render(const CLI::App& app, Options& options) {
  if (app.count("--color") == 0) {
    options.colour_by_part =
        options.partition.partitioner().is_ours() || options.viewport.view.inputs().parts ||
        options.order == MatrixOrder::kPartition ||
        std::ranges::any_of(std::array{"-k", "--cores", "--partition", "--show", "--part",
                                       "--explode", "--step", "--isolate", "--uncover", "--keep"},
                            [&](const char* name) { return app.count(name) > 0; });
  }
  if (app.count("--uncover") > 0 && !options.part) throw CLI::RequiresError("--uncover", "--part");
  options.colour_chosen = app.count("--color") + app.count("-k") > 0;
  if (const std::string fault = ui::fault_in_picture_name(options.out, options.animate);
      !fault.empty()) {
    throw CLI::ValidationError("-o",
                               fault + (options.animate ? "" : "; a .gif or .mp4 needs --animate"));
  }
  if (!options.saved_scene.empty() && !lower_case(options.saved_scene).ends_with(".json"))
    throw CLI::ValidationError("--save-scene", "a scene's name must end in .json");
  if (names_scene_or_lesson({options.graph, options.read}))
    return check_scene_options(app, options);
  if (options.page) throw CLI::ValidationError("--page", "only a lesson has pages");
  check_steps(app, options);
}

// The Partition tab has colours of its own for a part's numbers, and the BFS tab for levels.
void add_colour(CLI::App& app, Options& options) {
  std::vector<std::string> names{"level", "part"};
  for (const PartNumber& number : part_numbers()) names.emplace_back(number.key);
  const auto in_tabs = std::ssize(names);
  for (const FieldKind& kind : vertex_fields()) {
    if (std::ranges::count(names, kind.name) == 0) names.push_back(kind.name);
  }
  names.push_back(fmt::format("{}NAME", kAttributePrefix));
  names.insert(names.end(), {"auto", std::string(kNoField)});
  add_parsed(
      app, "--color",
      fmt::format("What colours show: {} (default: part if there is a partition, else level)",
                  fmt::join(names, ", ")),
      fmt::format("{}", fmt::join(names, "|")),
      [=, &options](const std::string& name) {
        const auto i = std::ranges::find(names, name) - names.begin();
        options.colour_by_part = i > 0 && i < in_tabs;
        if (i > 1 && i < in_tabs)
          options.viewport.partition_tab.view.colour_by = &part_numbers()[i - 2];
        options.colour_by_field = i >= in_tabs;
        if (options.colour_by_field && name != "auto") options.viewport.appearance.colour = name;
        return i < std::ssize(names) || name.starts_with(kAttributePrefix);
      })
      ->type_name("NAME");
}

}  // namespace

void add_render(CLI::App& app, Options& options) {
  app.add_option("-o,--out", options.out,
                 "A .png or .svg; with --animate, a .gif, an .mp4, or a .png for numbered frames")
      ->required()
      ->type_name("FILE");
  add_colour(app, options);
  add_settings(app, settings_of(options.viewport.appearance));
  add_whole(app, "--level", "The BFS level to show (default: the one with the largest frontier)", 0,
            options.level);
  add_size(app, options);
  CLI::Option* step =
      add_whole(app, "--step", "The step of a partitioner or a scene to show (default: the result)",
                0, options.step);
  CLI::Option* animate =
      app.add_flag("--animate", options.animate,
                   "Play the whole search, the partitioner's steps, or the scene's timeline")
          ->excludes(step);
  for (const Setting& setting : settings_of(options.video))
    add_setting(app, setting)->needs(animate);
  app.add_option("--title", options.title, "Written above the picture");
  add_choice(app, "--theme", "Default: dark", std::array{"dark", "light"},
             [&](std::size_t i) { options.theme = static_cast<Theme>(i); });
  app.add_flag("--no-legend", options.without_legend,
               "Leave out the legend, the step and captions");
  add_page(app, options);
  app.add_flag("--no-panes", options.without_panes, "Of a lesson's page, draw only the graph");
  app.add_option("--save-scene", options.saved_scene, "Also save what is drawn as a scene")
      ->type_name("FILE.json");
  add_partition_source(app, options);
  add_part_view(app, options);
  add_view(app, options);
  add_settings(app, settings_of(options.viewport.profile));
  add_settings(app, settings_of(options.viewport.inside));

  app.callback([&options, &app] { settle_render(app, options); });
}

}  // namespace wavecut
