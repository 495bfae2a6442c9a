#include <set>

#include "app/scene/json_binder.hpp"
#include "app/scene/viewport_settings.hpp"
#include "core/io/formats.hpp"
#include "core/io/text/tokens.hpp"
#include "core/random.hpp"
#include "engine/fields/field.hpp"
#include "engine/layout/layout_run.hpp"
#include "tests/support/partitions.hpp"

namespace wavecut::test {
namespace {

void expect_distinct(const auto& names) {
  EXPECT_GE(names.size(), 5U);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
}

TEST(Registries, NameEachEntryOnce) {
  expect_distinct(names_of(partitioners()));
  expect_distinct(names_of(view_kinds()));
  expect_distinct(format_names());
  std::vector<std::string> fields;
  for (const FieldKind& kind : field_kinds()) fields.push_back(kind.name);
  expect_distinct(fields);
}

TEST(Registries, PartitionersNameOnlyWhatIsDeclared) {
  PartitionSettings settings;
  std::vector<std::string> words{"fixed"};
  for (const Setting& setting : settings_of(settings)) {
    words.emplace_back(setting.key);
    for (const Choice& choice : setting.choices)
      words.push_back(std::string(setting.key) + '=' + choice.name);
  }
  for (const Partitioner* entry : partitioners()) {
    EXPECT_THAT(split_row(entry->options, ' '), testing::IsSubsetOf(words)) << entry->name;
    EXPECT_THAT(split_row(entry->alternatives, ' '), testing::IsSubsetOf(names_of(partitioners())));
  }
}

TEST(Registries, PruningKeepsWhatAMethodTakesAndNothingElse) {
  const auto kept = [](const char* method, const char* start = "random") {
    return describe(pruned({.method = method,
                            .seed = 7,
                            .tries = 3,
                            .objective = Objective::kVolume,
                            .contiguous = true,
                            .few_neighbours = true,
                            .preset = presets::kQuality,
                            .start_method = start}));
  };
  EXPECT_EQ(kept("metis"), "k=8, METIS, seed 7, 3 tries, volume, connected, few neighbours");
  EXPECT_EQ(kept("metis-recursive"), "k=8, METIS recursive, seed 7, 3 tries");
  EXPECT_EQ(kept("multilevel"),
            "k=8, multilevel, quality, seed 7, 3 tries, volume, connected, few neighbours");
  EXPECT_EQ(kept("kahip"), "k=8, KaHIP, seed 7");
  EXPECT_EQ(kept("zoltan"), "k=8, Zoltan, quality, seed 7, volume");
  EXPECT_EQ(kept("rcb"), "k=8, rcb");
  EXPECT_EQ(kept("fm"), "k=8, fm from random, seed 7");
  EXPECT_EQ(kept("fm", "rcb"), "k=8, fm from rcb");
}

template <class Struct>
void expect_round_trip(std::uint64_t seed) {
  Random random(seed);
  Struct written;
  for (const Setting& setting : settings_of(written)) {
    const auto [low, high] = setting.limits;
    if (setting.type == Setting::Type::kText) {
      *setting.text = "a \"text\"";
    } else if (setting.type == Setting::Type::kSwitch || setting.type == Setting::Type::kChoice) {
      setting.set(random.below(std::max<std::uint32_t>(setting.choices.size(), 2)));
    } else {
      // Not the ends, which a float may round past.
      setting.set(low + (std::min(high, low + 1000) - low) * (1 + random.below(98)) / 100);
    }
  }
  const Scratch scratch;
  const TextFile file(scratch.write(
      "s.json", JsonBinder::write([&](JsonBinder& binder) { binder.settings(written); }).dump()));
  Struct read;
  JsonBinder::read(parse_json(file), file, [&](JsonBinder& binder) { binder.settings(read); });
  const Settings before = settings_of(written);
  const Settings after = settings_of(read);
  ASSERT_FALSE(before.empty());
  for (std::size_t i = 0; i < before.size(); ++i) {
    EXPECT_EQ(after[i].get(), before[i].get()) << before[i].key;
    EXPECT_TRUE(before[i].text == nullptr || *after[i].text == *before[i].text) << before[i].key;
  }
}

template <class... Structs>
void expect_round_trips(std::uint64_t seed) {
  (expect_round_trip<Structs>(seed), ...);
}

TEST(Settings, AnyValueComesBackFromItsJson) {
  for_random_seeds(expect_round_trips<Rule, BfsSetup, PartitionSettings, Hotspot, Network,
                                      LayoutSettings, ViewSettings, PartStyle, PartitionTabSettings,
                                      InsideSettings, ProfileSettings, Camera, ViewportSettings>);
}

}  // namespace

}  // namespace wavecut::test
