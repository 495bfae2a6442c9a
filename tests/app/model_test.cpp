#include "app/model/model.hpp"

#include <thread>

#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

TEST(Timeline, PlaysEveryStepThenStopsOrLoops) {
  Timeline timeline;
  timeline.set_steps("step", {{2, "a", {}}, {2, "b", {}}});
  timeline.loop = false;
  timeline.play();
  std::vector<std::size_t> seen{0};
  while (timeline.playing()) {
    timeline.advance(0.1);
    if (timeline.step() != seen.back()) seen.push_back(timeline.step());
  }
  EXPECT_THAT(seen, ElementsAre(0, 1, 2, 3));
  EXPECT_EQ(timeline.phase(), 1);

  timeline.loop = true;
  timeline.toggle();
  EXPECT_EQ(timeline.step(), 0U);
  timeline.advance(60);
  EXPECT_TRUE(timeline.playing());
  EXPECT_EQ(timeline.step(), 0U);
}

TEST(Timeline, SeekingPausesAndStaysInRange) {
  Timeline timeline;
  timeline.set_steps("step", {{5, "a", {}}});
  timeline.play();
  timeline.step_by(-3);
  EXPECT_FALSE(timeline.playing());
  EXPECT_EQ(timeline.step(), 0U);
  timeline.seek(99);
  EXPECT_EQ(timeline.step(), 4U);
  timeline.set_steps("step", {{2, "a", {}}});
  EXPECT_EQ(timeline.step(), 1U);
}

void settle(Model& model) {
  while (model.busy() != nullptr) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    model.update(0);
  }
}

using Jobs = OnBackend;

TEST_P(Jobs, AFailedOrCancelledLoadKeepsTheGraph) {
  Model model(device(), [] {});
  model.open("gen:grid2d:n=100");
  settle(model);
  model.open("gen:nothing");
  settle(model);
  EXPECT_THAT(model.error, HasSubstr("no generator"));
  model.open("gen:kron:scale=18");
  model.cancel();
  settle(model);
  EXPECT_EQ(model.error, "");
  EXPECT_EQ(model.document()->graph().vertex_count(), 100U);
}

TEST_P(Jobs, OpeningDropsResultsForTheOldGraph) {
  Model model(device(), [] {});
  model.open("gen:kron:scale=14");
  settle(model);
  model.set_partition({.k = 256});
  model.set_search({{9}});
  model.open("gen:grid2d:n=100");
  settle(model);
  EXPECT_EQ(model.partition(), nullptr);
  EXPECT_EQ(model.search().run.levels.size(), 19U);
  model.set_mode(Tab::kPartition);
  settle(model);
  EXPECT_EQ(model.partition()->metrics.parts.size(), 100U);
}

TEST_P(Jobs, TheScheduleFollowsTheRuleBeforeTheSearchHasRun) {
  Model model(device(), [] {});
  model.open("gen:urand:scale=12");
  settle(model);
  model.timeline.seek(2);
  const auto tree = model.search().tree;
  model.set_search({model.search_settings().sources, {}, {{.alpha = 1e6, .beta = 1e6}}});
  EXPECT_THAT(model.schedule(), testing::Each(Direction::kPull));
  settle(model);
  EXPECT_EQ(model.search().run.levels[0].direction, Direction::kPull);
  EXPECT_EQ(model.search().tree, tree);
  EXPECT_EQ(model.timeline.step(), 2U);
}

TEST(Strokes, TheLastColourWinsAndUndoTakesWholeStrokes) {
  Strokes strokes;
  const auto moves = [&] {
    std::string text;
    for (const Move move : strokes.moves()) text += fmt::format("{}>{} ", move.vertex, move.to);
    return text;
  };
  strokes.paint({2, 1}, 7, false);
  strokes.paint({2}, 8, false);
  strokes.paint({3, 2}, 8, true);
  EXPECT_EQ(moves(), "1>7 2>8 3>8 ");
  strokes.undo();
  EXPECT_EQ(moves(), "1>7 2>7 ");
  strokes.redo();
  EXPECT_EQ(moves(), "1>7 2>8 3>8 ");
  strokes.undo();
  strokes.paint({4}, 9, false);
  EXPECT_FALSE(strokes.can_redo());
  EXPECT_EQ(moves(), "1>7 2>7 4>9 ");
}

TEST_P(Jobs, TheListKeepsOnePartitionForADragAndNoneTwice) {
  Model model(device(), [] {});
  model.open("gen:grid2d:n=400");
  settle(model);
  for (const auto& [k, gesture] :
       {std::pair{2U, 0}, {3U, 1}, {4U, 1}, {5U, 1}, {2U, 0}, {6U, 2}, {5U, 2}}) {
    model.set_partition({.k = k}, gesture);
    settle(model);
  }
  const PartitionList& list = model.inspector().list;
  EXPECT_EQ(list.entries().size(), 2U);
  EXPECT_EQ(list.current()->title, "k=5, METIS");
  EXPECT_EQ(list.baseline()->title, "k=2, METIS");
}

TEST_P(Jobs, PaintingScoresACopyEvenIfStrokesOutrunTheScores) {
  Model model(device(), [] {});
  model.open("gen:grid2d:n=400");
  model.set_mode(Tab::kPartition);
  settle(model);
  PartitionList& list = model.inspector().list;
  const Scored original = model.partition();
  Partition expected = original->outcome.partition;
  const PartId home = expected.parts[0];
  for (const auto& [vertices, part] :
       {std::pair{std::vector<VertexId>{0, 1}, home ^ 1}, {{0, 399}, home}}) {
    list.begin_stroke();
    list.paint(vertices, part);
    for (const VertexId v : vertices) expected.parts[v] = part;
  }
  model.update(0);
  settle(model);
  EXPECT_TRUE(model.partition()->metrics == serial_metrics(model.document()->graph(), expected));
  EXPECT_EQ(list.baseline()->scored, original);
}

TEST_P(Jobs, APartFileThatDoesNotFitChangesNothing) {
  Model model(device(), [] {});
  model.open("gen:grid2d:n=400");
  model.set_mode(Tab::kPartition);
  settle(model);
  const Scored before = model.partition();
  const Scratch scratch;
  model.open_any(scratch.write("other.part.2", "0\n1\n"));
  settle(model);
  EXPECT_THAT(model.error, HasSubstr("for 2 vertices, but the graph has 400"));
  EXPECT_EQ(model.partition(), before);
}

ON_BOTH_BACKENDS(Jobs);

}  // namespace
}  // namespace wavecut::test
