#include "app/scene/scene_fields.hpp"
#include "core/partition/numbers.hpp"

namespace wavecut {
namespace {

constexpr Limits kShareOfOne{0, 1};

void hotspot_fields(Form& form, const char* key, std::optional<Hotspot>& hotspot) {
  form.optional(key, hotspot, [&](Hotspot& load) {
    form.group(key, [&](Form& group) {
      group.number("centre", load.centre, kAnyCount);
      group.number("share", load.share, kShareOfOne);
      group.number("factor", load.factor, kSomeCount);
    });
  });
}

void parts_fields(Form& form, Partition& partition) {
  constexpr Limits kStoredParts{1, 1 << 26};
  form.numbers("parts", partition.parts, kAnyCount);
  if (form.reading() && !partition.parts.empty())
    partition.part_count = std::ranges::max(partition.parts) + 1;
  form.number("k", partition.part_count, kStoredParts);
  form.check(partition.part_count <= std::max<std::size_t>(2 * partition.parts.size(), 1 << 16),
             "k", "there are far more parts than vertices");
  form.number("nodes", partition.machine.nodes, kSomeCount);
  form.numbers("targets", partition.machine.targets, {kAnyPositive.low, 1});
  form.words("labels", partition.labels);
}

void settings_fields(Form& form, PartitionSettings& settings) {
  const std::vector<std::string_view> methods = names_in(kMethods, &MethodInfo::name);
  form.choice("method", settings.method, methods);
  form.number("k", settings.k, kSomeCount);
  form.numbers("imbalance", settings.imbalance, kShareOfOne);
  form.number("seed", settings.seed, {INT32_MIN, INT32_MAX});
  form.number("tries", settings.tries, kSomeCount);
  form.choice("objective", settings.objective, names_in(kObjectiveNames));
  form.flag("contiguous", settings.contiguous);
  form.flag("few_neighbors", settings.few_neighbours);
  form.number("nodes", settings.nodes, kSomeCount);
  form.numbers("shares", settings.shares, kAnyPositive);
  form.choice("preset", settings.preset, names_in(kPresetNames));
  form.choice("start_method", settings.start_method, methods);
  form.check(!refines(settings.start_method), "start_method",
             "a refiner cannot make the partition to start from");
  if (form.has("start", settings.start != nullptr)) {
    Partition start = settings.start ? *settings.start : Partition();
    form.group("start", [&](Form& group) { parts_fields(group, start); });
    settings.start = std::make_shared<Partition>(std::move(start));
  }
  form.text("start_title", settings.start_title);
  hotspot_fields(form, "load", settings.hotspot);
}

void spectrum_fields(Form& form, Spectrum& spectrum) {
  constexpr Limits kAny{-1, 1e300};
  form.number("lambda2", spectrum.lambda2, kAny);
  form.number("normalized_lambda2", spectrum.normalised_lambda2, kAny);
  form.number("sweep_conductance", spectrum.sweep_conductance, kAny);
  form.number("iterations", spectrum.iterations, kAnyCount);
  form.flag("whole", spectrum.whole);
}

void part_view_fields(Form& form, PartView& view) {
  form.choice("show", view.show, names_in(kPartShowNames));
  std::vector<std::string_view> colours = names_in(part_numbers(), &PartNumber::key);
  colours.insert(colours.begin(), "part");
  std::size_t colour = view.colour_by == nullptr ? 0 : view.colour_by - part_numbers().data() + 1;
  form.choice("color", colour, colours);
  view.colour_by = colour == 0 ? nullptr : &part_numbers()[colour - 1];
  form.number("depth", view.depth, {1, kDeepestLayer});
  form.number("explode", view.explosion, kShareOfOne);
  form.flag("part_graph", view.part_graph);
}

}  // namespace

void partition_fields(Form& form, ScenePartition& partition) {
  form.text("title", partition.title);
  form.optional("make", partition.settings, [&](PartitionSettings& settings) {
    form.group("make", [&](Form& group) { settings_fields(group, settings); });
  });
  if (!form.has("parts", true)) {
    return form.check(partition.settings.has_value(), "make",
                      R"(a partition needs "make" or "parts")");
  }
  PartitionOutcome& outcome = partition.outcome;
  form.number("ms", outcome.ms, {0, 1e300});
  form.words("warnings", outcome.warnings);
  form.optional("spectrum", outcome.spectrum, [&](Spectrum& spectrum) {
    form.group("spectrum", [&](Form& group) { spectrum_fields(group, spectrum); });
  });
  form.numbers("imbalance", partition.imbalances, kShareOfOne);
  hotspot_fields(form, "load", partition.hotspot);
  form.numbers("colors", partition.colours, {0, palette::kPartColours - 1});
  parts_fields(form, outcome.partition);
  form.list("strokes", partition.strokes, [](Form& item, Stroke& stroke) {
    item.number("to", stroke.to, kAnyCount);
    item.numbers("vertices", stroke.vertices, kAnyCount);
  });
  form.number("undone", partition.undone, {0, static_cast<double>(partition.strokes.size())});
}

void inspector_fields(Form& form, InspectorScene& inspector, std::size_t partitions) {
  const auto entry = [&](const char* key, std::optional<std::size_t>& value) {
    form.optional(key, value, [&](std::size_t& i) { form.number(key, i, kAnyCount); });
    form.check(!value || *value < partitions, key, "the scene has no such partition");
  };
  entry("current", inspector.current);
  entry("baseline", inspector.baseline);
  form.choice("tool", inspector.tool,
              {"make", "watch", "show", "paint", "compare", "sweep", "scale", "load"});
  part_view_fields(form, inspector.view);
  form.optional("part", inspector.selected,
                [&](PartId& part) { form.number("part", part, kAnyCount); });
  form.flag("only_movers", inspector.only_movers);
  form.number("latency", inspector.network.latency_us, {0, 1e12});
  form.number("bandwidth", inspector.network.gigabytes_per_s, {1e-12, 1e12});
  form.number("rate", inspector.network.million_edges_per_s, {1e-12, 1e12});
  hotspot_fields(form, "load", inspector.load);
  form.choice("load_shown", inspector.load_shown, {"old", "diffused", "fresh"});
  form.flag("load_only_movers", inspector.load_only_movers);
}

}  // namespace wavecut
