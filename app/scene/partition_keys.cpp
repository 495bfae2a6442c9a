#include "app/scene/scene_keys.hpp"
#include "core/partition/scores/numbers.hpp"

namespace wavecut {
namespace {

constexpr Limits kShareOfOne{0, 1};

void bind_hotspot(JsonBinder& binder, const char* key, std::optional<Hotspot>& hotspot) {
  binder.optional(key, hotspot, [&](Hotspot& load) {
    binder.group(key, [&](JsonBinder& group) {
      group.number("centre", load.centre, kAnyCount);
      group.number("share", load.share, kShareOfOne);
      group.number("factor", load.factor, kSomeCount);
    });
  });
}

void bind_parts(JsonBinder& binder, Partition& partition) {
  constexpr Limits kStoredParts{1, 1 << 26};
  binder.numbers("parts", partition.parts, kAnyCount);
  if (binder.reading() && !partition.parts.empty())
    partition.part_count = std::ranges::max(partition.parts) + 1;
  binder.number("k", partition.part_count, kStoredParts);
  binder.check(partition.part_count <= std::max<std::size_t>(2 * partition.parts.size(), 1 << 16),
               "k", "there are far more parts than vertices");
  binder.number("nodes", partition.machine.nodes, kSomeCount);
  binder.numbers("targets", partition.machine.targets, {kAnyPositive.low, 1});
  binder.words("labels", partition.labels);
}

void bind_settings(JsonBinder& binder, PartitionSettings& settings) {
  const std::vector<std::string_view> methods = names_in(kMethods, &MethodInfo::name);
  binder.choice("method", settings.method, methods);
  binder.number("k", settings.k, kSomeCount);
  binder.numbers("imbalance", settings.imbalance, kShareOfOne);
  binder.number("seed", settings.seed, {INT32_MIN, INT32_MAX});
  binder.number("tries", settings.tries, kSomeCount);
  binder.choice("objective", settings.objective, names_in(kObjectiveNames));
  binder.flag("contiguous", settings.contiguous);
  binder.flag("few_neighbors", settings.few_neighbours);
  binder.number("nodes", settings.nodes, kSomeCount);
  binder.numbers("shares", settings.shares, kAnyPositive);
  binder.choice("preset", settings.preset, names_in(kPresetNames));
  binder.choice("start_method", settings.start_method, methods);
  binder.check(!refines(settings.start_method), "start_method",
               "a refiner cannot make the partition to start from");
  if (binder.has("start", settings.start != nullptr)) {
    Partition start = settings.start ? *settings.start : Partition();
    binder.group("start", [&](JsonBinder& group) { bind_parts(group, start); });
    settings.start = std::make_shared<Partition>(std::move(start));
  }
  binder.text("start_title", settings.start_title);
  bind_hotspot(binder, "load", settings.hotspot);
}

void bind_spectrum(JsonBinder& binder, Spectrum& spectrum) {
  constexpr Limits kAny{-1, 1e300};
  binder.number("lambda2", spectrum.lambda2, kAny);
  binder.number("normalized_lambda2", spectrum.normalised_lambda2, kAny);
  binder.number("sweep_conductance", spectrum.sweep_conductance, kAny);
  binder.number("iterations", spectrum.iterations, kAnyCount);
  binder.flag("whole", spectrum.whole);
}

void bind_part_view(JsonBinder& binder, PartView& view) {
  binder.choice("show", view.show, names_in(kPartShowNames));
  std::vector<std::string_view> colours = names_in(part_numbers(), &PartNumber::key);
  colours.insert(colours.begin(), "part");
  std::size_t colour = view.colour_by == nullptr ? 0 : view.colour_by - part_numbers().data() + 1;
  binder.choice("color", colour, colours);
  view.colour_by = colour == 0 ? nullptr : &part_numbers()[colour - 1];
  binder.number("depth", view.depth, {1, kDeepestLayer});
  binder.number("explode", view.explosion, kShareOfOne);
  binder.flag("part_graph", view.part_graph);
}

}  // namespace

void bind_partition(JsonBinder& binder, ScenePartition& partition) {
  binder.text("title", partition.title);
  binder.optional("make", partition.settings, [&](PartitionSettings& settings) {
    binder.group("make", [&](JsonBinder& group) { bind_settings(group, settings); });
  });
  if (!binder.has("parts", true)) {
    return binder.check(partition.settings.has_value(), "make",
                        R"(a partition needs "make" or "parts")");
  }
  PartitionOutcome& outcome = partition.outcome;
  binder.number("ms", outcome.ms, {0, 1e300});
  binder.words("warnings", outcome.warnings);
  binder.optional("spectrum", outcome.spectrum, [&](Spectrum& spectrum) {
    binder.group("spectrum", [&](JsonBinder& group) { bind_spectrum(group, spectrum); });
  });
  binder.numbers("imbalance", partition.imbalances, kShareOfOne);
  bind_hotspot(binder, "load", partition.hotspot);
  binder.numbers("colors", partition.colours, {0, palette::kPartColours - 1});
  bind_parts(binder, outcome.partition);
  binder.list("strokes", partition.strokes, [](JsonBinder& item, Stroke& stroke) {
    item.number("to", stroke.to, kAnyCount);
    item.numbers("vertices", stroke.vertices, kAnyCount);
  });
  binder.number("undone", partition.undone, {0, static_cast<double>(partition.strokes.size())});
}

void bind_inspector(JsonBinder& binder, InspectorScene& inspector, std::size_t partitions) {
  const auto entry = [&](const char* key, std::optional<std::size_t>& value) {
    binder.optional(key, value, [&](std::size_t& i) { binder.number(key, i, kAnyCount); });
    binder.check(!value || *value < partitions, key, "the scene has no such partition");
  };
  entry("current", inspector.current);
  entry("baseline", inspector.baseline);
  binder.choice("tool", inspector.tool,
                {"make", "watch", "show", "paint", "compare", "sweep", "scale", "load"});
  bind_part_view(binder, inspector.view);
  binder.optional("part", inspector.selected,
                  [&](PartId& part) { binder.number("part", part, kAnyCount); });
  binder.flag("only_movers", inspector.only_movers);
  binder.number("latency", inspector.network.latency_us, {0, 1e12});
  binder.number("bandwidth", inspector.network.gigabytes_per_s, {1e-12, 1e12});
  binder.number("rate", inspector.network.million_edges_per_s, {1e-12, 1e12});
  bind_hotspot(binder, "load", inspector.load);
  binder.choice("load_shown", inspector.load_shown, {"old", "diffused", "fresh"});
  binder.flag("load_only_movers", inspector.load_only_movers);
}

}  // namespace wavecut
