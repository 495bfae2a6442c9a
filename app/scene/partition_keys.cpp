#include "app/scene/run_file.hpp"
#include "app/scene/scene_keys.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

void bind_hotspot(JsonBinder& binder, const char* key, std::optional<Hotspot>& hotspot) {
  binder.optional(key, hotspot, [&](Hotspot& load) {
    binder.group(key, [&](JsonBinder& group) { group.settings(load); });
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
  binder.numbers("cores", partition.machine.cores, kSomeCount);
  binder.since(4, !partition.machine.cores.empty());
  binder.numbers("targets", partition.machine.targets, {kAnyPositive.low, 1});
  binder.words("labels", partition.labels);
}

// As in a part file, -1 stands for a free vertex.
void bind_fixed(JsonBinder& binder, FixedParts& fixed) {
  std::vector<std::int32_t> parts;
  if (fixed) parts.assign(fixed->begin(), fixed->end());
  binder.numbers("fixed", parts, {-1, INT32_MAX});
  binder.since(4, !parts.empty());
  if (binder.reading() && !parts.empty())
    fixed = std::make_shared<std::vector<PartId>>(parts.begin(), parts.end());
}

// For keys that are older.
bool has_values_of_version_4(const PartitionSettings& settings) {
  constexpr std::string_view kMethods = "mend adaptive scotch kahip zoltan";
  return lists_word(kMethods, settings.method) || lists_word(kMethods, settings.start_method) ||
         !lists_word("default quality", settings.preset) ||
         settings.objective == Objective::kMaxVolume;
}

void bind_settings(JsonBinder& binder, PartitionSettings& settings) {
  binder.settings(settings);
  binder.number("k", settings.k, kSomeCount);
  binder.numbers("imbalance", settings.imbalance, kShareOfOne);
  binder.numbers("cores", settings.cores, kSomeCount);
  binder.since(4, !settings.cores.empty() || has_values_of_version_4(settings));
  for (const std::string& method : {settings.method, settings.start_method})
    binder.since(6, lists_word("spectral-clusters exact mincut", method));
  bind_fixed(binder, settings.fixed);
  binder.numbers("shares", settings.shares, kAnyPositive);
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

}  // namespace

void bind_partition(JsonBinder& binder, ScenePartition& partition) {
  binder.text("title", partition.title);
  binder.optional("make", partition.settings, [&](PartitionSettings& settings) {
    binder.group("make", [&](JsonBinder& group) { bind_settings(group, settings); });
  });
  if (!binder.has("parts", !partition.outcome.partition.parts.empty())) {
    return binder.check(partition.settings.has_value(), "make",
                        R"(a partition needs "make" or "parts")");
  }
  PartitionOutcome& outcome = partition.outcome;
  binder.number("ms", outcome.ms, {0, 1e300});
  binder.words("warnings", outcome.warnings);
  binder.optional("spectrum", outcome.spectrum, [&](Spectrum& spectrum) {
    binder.group("spectrum", [&](JsonBinder& group) { bind_spectrum(group, spectrum); });
  });
  binder.numbers("eigenvalues", outcome.eigenvalues, {0, 1e300});
  if (binder.has("any_balance", outcome.any_balance))
    binder.flag("any_balance", outcome.any_balance);
  binder.optional("proof", outcome.proof, [&](Proof& proof) {
    binder.group("proof", [&](JsonBinder& group) {
      group.numbers("cases", proof.cases, {1, 1e300});
      group.number("all_cases", proof.all_cases, {0, 1e300});
      group.number("lower_bound", proof.lower_bound, {0, 0x1p62});
    });
  });
  binder.since(6, outcome.any_balance || outcome.proof);
  binder.numbers("imbalance", partition.imbalances, kShareOfOne);
  bind_hotspot(binder, "load", partition.hotspot);
  binder.numbers("colors", partition.colours, {0, palette::kPartColours - 1});
  bind_parts(binder, outcome.partition);
  binder.list("strokes", partition.strokes, [](JsonBinder& item, Stroke& stroke) {
    item.number("to", stroke.to, kAnyCount);
    item.numbers("vertices", stroke.vertices, kAnyCount);
  });
  binder.number("undone", partition.undone, {0, static_cast<double>(partition.strokes.size())});
  binder.list("runs", partition.runs, [&](JsonBinder& item, std::shared_ptr<const RankRun>& kept) {
    RankRun run = kept ? *kept : RankRun();
    bind_run(item, run);
    item.check(run.rank_count() == outcome.partition.part_count, "ranks",
               "a run needs one rank for each part");
    kept = std::make_shared<RankRun>(std::move(run));
    item.check(&kept == &partition.runs.front() ||
                   std::ranges::count(partition.runs, kept->workload, &RankRun::workload) == 1,
               "workload", "a partition has one run of each workload");
  });
  binder.since(5, !partition.runs.empty());
}

void bind_inspector(JsonBinder& binder, Scene& scene) {
  PartitionChoice& chosen = scene.chosen;
  const auto entry = [&](const char* key, std::optional<std::size_t>& value) {
    binder.optional(key, value, [&](std::size_t& i) { binder.number(key, i, kAnyCount); });
    binder.check(!value || *value < scene.partitions.size(), key,
                 "the scene has no such partition");
  };
  entry("current", chosen.current);
  entry("baseline", chosen.baseline);
  binder.optional("part", chosen.selected,
                  [&](PartId& part) { binder.number("part", part, kAnyCount); });
  PartitionTabSettings& partition_tab = scene.viewport.partition_tab;
  binder.settings(partition_tab);
  binder.since(4, partition_tab.load_shown == LoadAnswer::kAdaptive);
  binder.settings(partition_tab.view);
  binder.settings(partition_tab.network);
  binder.settings(partition_tab.solver);
  std::optional<Hotspot> load =
      partition_tab.load.centre == kNoVertex ? std::nullopt : std::optional(partition_tab.load);
  bind_hotspot(binder, "load", load);
  partition_tab.load = load.value_or(partition_tab.load);
}

}  // namespace wavecut
