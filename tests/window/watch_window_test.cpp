#include <set>

#include "app/ui/partition/step_marks.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class Watching : public DesktopTest {
 protected:
  void choose(const std::string& method) {
    click(place("Method"));
    click(place(method));
  }

  void watch(const std::string& source, const std::string& method) {
    open(source);
    click(place("Partition"));
    click(place("Watch"));
    choose(method);
    key("Home");
  }

  [[nodiscard]] PartitionPlayback& playback() const { return *session().viewport.parts.playback(); }
  [[nodiscard]] std::ptrdiff_t pixels_of(Colour colour) const {
    return count_near(screenshot(), colour, 0.05F);
  }
};

TEST_P(Watching, MultilevelPlaysForwardsAndBackwards) {
  watch("gen:mesh:n=1500", "Multilevel");
  const auto positions = [&] {
    return session().viewport.picture({}).geometry->positions.download();
  };
  const std::vector<Vec2> apart = positions();
  key("Right");
  ASSERT_EQ(playback().step().kind, StepKind::kMerge);
  const std::vector<Vec2> merged = positions();
  std::set<std::pair<float, float>> places;
  for (const Vec2 at : merged) places.emplace(at.x, at.y);
  EXPECT_EQ(places.size(), playback().record().levels.at(1).vertices);

  click(place("Cut by step", 0.99F));
  EXPECT_EQ(playback().step().cut, session().document.partitions.list.scored()->metrics.edge_cut());
  EXPECT_EQ(positions(), apart);
  for (int back = 0; back < 4; ++back) key("Left");
  ASSERT_EQ(playback().step().kind, StepKind::kRefine);
  EXPECT_GT(playback().moved(), 0U);
  key("space");
  EXPECT_TRUE(until([&] { return playback().step().kind == StepKind::kResult; }));
}

TEST_P(Watching, LinesAndCurvesAreDrawnAsTheyAreReached) {
  watch("gen:mesh:n=1500", "Inertial bisection");
  const auto legend_only = pixels_of(rgb(ui::kGuide));
  key("End");
  EXPECT_GT(pixels_of(rgb(ui::kGuide)), legend_only + 300);
  choose("Hilbert curve");
  key("End");
  EXPECT_EQ(playback().step().curve, playback().record().log.curve.size());
  const auto whole_curve = count_near(screenshot(), rgb(ui::kGuide));
  key("Home");
  EXPECT_LT(count_near(screenshot(), rgb(ui::kGuide)), whole_curve / 4);
}

TEST_P(Watching, RefinersImproveWhatIsOnScreen) {
  watch("gen:grid2d:n=36", "Random");
  enter("Parts value", "2");
  const WeightSum chance = session().document.partitions.list.scored()->metrics.edge_cut();
  choose("Fiduccia–Mattheyses");
  key("Home");
  EXPECT_EQ(playback().step().cut, chance);
  for (int step = 0; step < 3; ++step) key("Right");
  ASSERT_NE(playback().pass(), nullptr);
  EXPECT_EQ(playback().pass()->locked, 3U);
  EXPECT_EQ(playback().moved(), 1U);
  EXPECT_GT(
      pixels_of(palette::marked(palette::part(0))) + pixels_of(palette::marked(palette::part(1))),
      150);
  choose("Kernighan–Lin");
  key("Home");
  EXPECT_EQ(playback().step().cut, chance);
  EXPECT_LT(session().document.partitions.list.scored()->metrics.edge_cut(), chance / 2);
}

TEST_P(Watching, DraggingKLeavesOnePartitionOfTheLastK) {
  watch("gen:mesh:n=1500", "Multilevel");
  click(place("Make"));
  const std::size_t before = session().document.partitions.list.entries().size();
  drag(place("Parts", 0.3F), place("Parts", 0.55F));
  EXPECT_GT(session().document.partitions.settings().k, 20U);
  EXPECT_EQ(session().document.partitions.list.scored()->metrics.part_count(),
            session().document.partitions.settings().k);
  EXPECT_EQ(session().document.partitions.list.entries().size(), before + 1);
}

TEST_P(Watching, AClickRaisesTheLoadAndTheAnswersCanBeCompared) {
  open("gen:grid2d:n=900");
  click(place("Partition"));
  click(place("Rebalance"));
  click(place_of(465));
  enter("Factor value", "5");
  const Repartition& result = *session().viewport.parts.repartition();
  EXPECT_EQ(result.old->hotspot, (Hotspot{465, 0.1, 5}));
  EXPECT_EQ(result.old->metrics.target(0, 0), (900 + 4 * 90) / 8.0);
  EXPECT_GT(result.old->metrics.balance(), 1.2);
  const Scored diffused = result.answer(Strategy::kDiffused).change.after;
  const Scored fresh = result.answer(Strategy::kFresh).change.after;
  EXPECT_LE(diffused->metrics.balance(), 1.03);
  click(place("Compare with the fresh one"));
  ASSERT_NE(session().viewport.parts.comparison(), nullptr);
  EXPECT_EQ(session().viewport.parts.comparison()->before, diffused);
  EXPECT_EQ(session().document.partitions.list.scored(), fresh);
}

TEST_P(Watching, OneSliderTradesMigrationForCutAndTheLoadCanMoveOn) {
  open("gen:grid2d:n=900");
  click(place("Partition"));
  click(place("Rebalance"));
  click(place_of(465));
  const auto adaptive = [&](const char* afresh) {
    enter("Afresh value", afresh);
    return session().viewport.parts.repartition()->answer(Strategy::kAdaptive).change;
  };
  EXPECT_EQ(adaptive("0").migration.vertices, 0U);
  const Comparison free = adaptive("1");
  const Comparison thrifty = adaptive("0.2");
  EXPECT_LT(thrifty.migration.vertices, free.migration.vertices);
  EXPECT_LE(thrifty.after->metrics.balance(), 1.03);
  click(place("Go on from this answer"));
  click(place_of(100));
  const Repartition& next = *session().viewport.parts.repartition();
  EXPECT_EQ(next.old->hotspot, Hotspot{100});
  EXPECT_EQ(next.old->outcome.partition.parts, thrifty.after->outcome.partition.parts);
}

ON_BOTH_BACKENDS(Watching);

}  // namespace
}  // namespace wavecut::test
