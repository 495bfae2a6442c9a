#include "app/model/session/session.hpp"
#include "core/generators/generate.hpp"
#include "tests/support/command.hpp"
#include "tests/support/faulty_device.hpp"

namespace wavecut::test {
namespace {

using Fault = DeviceFault::Kind;

class Faults : public CommandTest {
 protected:
  static nlohmann::json json_on(Device& device, std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    std::ostringstream out;
    EXPECT_EQ(run_command_line(arguments, out, out, &device), 0) << out.str();
    return nlohmann::json::parse(out.str(), nullptr, false);
  }

  // At call 0, 1, 2 and so on, in growing strides, until `trial` ends before the fault is due.
  void at_every_call(Fault kind, std::int64_t times,
                     const std::function<void(FaultyDevice&, const std::function<void()>&)>& trial,
                     double growth = 1.1) {
    for (std::int64_t call = 0; !HasFailure();
         call = static_cast<std::int64_t>(call * growth) + 1) {
      SCOPED_TRACE(
          fmt::format("fault {} at call {}, {} times", static_cast<int>(kind), call, times));
      FaultyDevice faulty(device());
      trial(faulty, [&] { faulty.fail_after(call, kind, times); });
      EXPECT_EQ(faulty.bytes_held(), 0U);
      if (faulty.has_failed()) continue;
      EXPECT_GT(call, 0) << "the fault never struck";
      return;
    }
  }
};

TEST_P(Faults, StreamedSearchesMatchTheSerialOne) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 300, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected);
    FaultyDevice small(device());
    small.limit_memory(17 * graph.vertex_count() + 2000 + graph.edges.entry_count());
    Bfs bfs(small, graph, false);
    const Sources sources{0, graph.vertex_count() / 2};
    const BfsTree expected = serial_bfs(graph.forward(), sources);
    for (const Policy policy : {Policy::kBeamer, Policy::kPush, Policy::kPull}) {
      bfs.run(sources, {{policy}});
      const BfsTree found = download(bfs.tree());
      EXPECT_EQ(found.levels, expected.levels);
      EXPECT_EQ(found.parents, expected.parents);
    }
  });
}

TEST_P(Faults, AStreamedSearchLeavesThinLevelsToTheHost) {
  // A tail, a hub whose level is wide, and a second tail.
  std::vector<Edge> edges;
  edges.reserve(900);
  for (VertexId v = 0; v < 400; ++v) edges.push_back({v, v + 1});
  for (VertexId leaf = 401; leaf < 900; ++leaf) edges.push_back({200, leaf});
  for (const EdgeKind kind : {EdgeKind::kDirected, EdgeKind::kUndirected}) {
    const Graph graph = graph_of(900, edges, kind);
    const Sources sources{0};
    const BfsTree expected = serial_bfs(graph.forward(), sources);
    Bfs bfs(device(), graph, false);
    for (const Policy policy : {Policy::kBeamer, Policy::kPush, Policy::kPull}) {
      const BfsRun& run = bfs.run(sources, {{policy}});
      EXPECT_GT(must_have(run.streaming).host_levels, policy == Policy::kPull ? 10U : 350U);
      EXPECT_EQ(run.reached(), 900U);
      EXPECT_EQ(download(bfs.tree()).levels, expected.levels);
      EXPECT_EQ(download(bfs.tree()).parents, expected.parents);
    }
    bfs.start(sources);
    for (int level = 0; level < 20; ++level) bfs.step({});
    EXPECT_EQ(bfs.levels().download_at(20), 20U);
    EXPECT_EQ(bfs.levels().download_at(21), kUnreached);
  }
}

TEST_P(Faults, TheHostSharesAThinLevelAmongItsCores) {
  const auto streamed = json(
      {"bfs", "gen:grid3d:n=64000", "--validate", "--repeat", "2", "--device-memory", "1400kB"});
  EXPECT_GT(streamed["streaming"]["host_levels"], 100);
  EXPECT_EQ(frontiers(streamed), frontiers(json({"bfs", "gen:grid3d:n=64000"})));
}

TEST_P(Faults, AThirdOfTheGraphsSizeIsEnoughToSearchIt) {
  const std::string kron = "gen:kron:scale=13";
  const auto whole = json({"bfs", kron});
  const std::uint64_t third = whole["edges"].get<std::uint64_t>() * 8 / 3;
  const auto streamed = json({"bfs", kron, "--validate", "--device-memory", std::to_string(third)});
  EXPECT_EQ(frontiers(streamed), frontiers(whole));
  EXPECT_EQ(streamed["backend"], name_of(GetParam()));
  EXPECT_GT(streamed["streaming"]["shards"], 3);
  EXPECT_THAT(streamed["device_notes"].dump(),
              AllOf(HasSubstr("at its limit"), HasSubstr("streams them")));
  EXPECT_THAT(whole.at("device_notes"), IsEmpty());

  const auto moved = json({"bfs", kron, "--validate", "--device-memory", "10kB"});
  EXPECT_EQ(frontiers(moved), frontiers(whole));
  EXPECT_EQ(moved["backend"], "cpu");
  EXPECT_THAT(moved["device_notes"].back(), HasSubstr("moved to the CPU"));
}

TEST_P(Faults, ASearchGoesOnFromItsLastLevel) {
  const Graph graph = load("gen:mesh:n=200");
  const BfsTree expected = serial_bfs(graph.edges, Sources{0});
  // The CPU's tuned search makes no call to its device that could fail.
  const PushKernel first = GetParam() == Backend::kCuda ? PushKernel::kTuned : PushKernel::kThread;
  for (const PushKernel kernel : {first, PushKernel::kIdempotent}) {
    at_every_call(Fault::kLaunchFailed, 1, [&](FaultyDevice& faulty, const auto& arm) {
      Bfs bfs(DeviceGraph(faulty, graph), {.kernel = kernel});
      const std::vector<Direction> schedule = bfs.run(Sources{0}, {}).schedule();
      bfs.start(Sources{0});
      arm();
      while (bfs.step({})) {
      }
      if (!faulty.has_failed()) return faulty.fail_after(INT64_MAX, Fault::kFull);
      EXPECT_EQ(download(bfs.tree()).parents, expected.parents);
      EXPECT_EQ(bfs.record().schedule(), schedule);
      EXPECT_THAT(faulty.notes(), ElementsAre(HasSubstr("went on from level")));
    });
  }
}

TEST_P(Faults, CommandsGiveTheSameAnswerWhereverOneStrikes) {
  for (const auto& [key, command] : std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"reached", {"bfs", "gen:rgg:n=300", "--validate"}},
           {"frames",
            {"render", "gen:grid2d:n=4", "--layout", "stress", "--size", "32x32", "--animate", "-o",
             scratch.path("a.gif")}},
           {"edge_cut", {"partition", "gen:mesh:n=700", "-k", "2", "--method", "multilevel"}}}) {
    const auto expected = json(command).at(key);
    for (const auto& [kind, times] : {std::pair{Fault::kFull, 1},
                                      {Fault::kFull, INT32_MAX},
                                      {Fault::kLaunchFailed, 1},
                                      {Fault::kLost, 1}}) {
      at_every_call(
          kind, times,
          [&](FaultyDevice& faulty, const auto& arm) {
            arm();
            const auto report = json_on(faulty, command);
            EXPECT_EQ(report[key], expected);
            EXPECT_EQ(report["device_notes"].empty(), !faulty.has_failed());
          },
          key == "reached" ? 1 : 3.5);
    }
  }
}

TEST_P(Faults, TheModelKeepsLayoutStrokesAndStep) {
  for (const auto& [kind, times] : {std::pair{Fault::kLost, 1},
                                    {Fault::kFull, 1},
                                    {Fault::kFull, INT32_MAX},
                                    {Fault::kLaunchFailed, 2}}) {
    at_every_call(
        kind, times,
        [&](FaultyDevice& faulty, const auto& arm) {
          Session session(faulty, [] {});
          session.opener.open("gen:urand:n=60,degree=4");
          session.viewport.show_tab(Tab::kPartition);
          session.finish();
          session.viewport.layout.drag(3, {0.5F, -0.25F});
          session.document.partitions.list.begin_stroke();
          session.document.partitions.list.paint(std::vector<VertexId>{0, 1, 2}, 5);
          session.finish();
          session.viewport.search.timeline.seek(2);
          const std::vector<Vec3> points = session.viewport.layout.placement()->points.download();
          const std::vector<PartId> painted =
              session.document.partitions.list.scored()->outcome.partition.parts;

          arm();
          SearchSettings search = session.document.searcher.settings();
          search.plan.rule.policy = Policy::kPull;
          session.document.searcher.search(search);
          session.document.partitions.make({.method = methods::kMultilevel, .k = 3});
          session.finish();
          const bool failed = faulty.has_failed();
          EXPECT_EQ(session.messages.notice.empty(), !failed);
          EXPECT_EQ(&session.device() != &faulty, failed && (kind == Fault::kLost || times > 2));
          faulty.fail_after(failed ? -1 : INT64_MAX, Fault::kFull, 0);
          EXPECT_EQ(session.viewport.layout.placement()->points.download(), points);
          EXPECT_EQ(session.document.partitions.list.entries().at(1)->partition().parts, painted);
          EXPECT_TRUE(session.document.partitions.list.entries().at(1)->unsaved());
          EXPECT_EQ(session.document.partitions.list.scored()->metrics.part_count(), 3U);
          EXPECT_EQ(session.document.searcher.result()->run.schedule().front(), Direction::kPull);
          EXPECT_EQ(session.viewport.search.timeline.step(), 2U);
        },
        1.8);
  }
}

TEST_P(Faults, ARecordKeepsItsOwnTimesOnALostDevice) {
  FaultyDevice faulty(device());
  Session session(faulty, [] {});
  session.opener.open(data_file("version-1.record.json"));
  session.finish();
  faulty.fail_after(0, Fault::kLost);
  session.document.partitions.make({.method = methods::kMultilevel, .k = 2});
  session.finish();
  ASSERT_NE(&session.device(), &faulty);
  EXPECT_EQ(session.document.searcher.result()->run.ms, 0.009905);
}

TEST_P(Faults, ADrawingALessonAndAPartFileSurviveALostDevice) {
  FaultyDevice faulty(device());
  Session session(faulty, [] {});
  session.opener.open("lesson:bfs");
  session.finish();
  faulty.fail_after(0, Fault::kLost);
  session.opener.open_partition(scratch.write("p", "0\n0\n0\n0\n0\n1\n1\n1\n1\n2\n"));
  session.finish();
  EXPECT_EQ(session.recovery.count(), 1U);
  EXPECT_TRUE(session.lessons.run);
  EXPECT_EQ(session.document.graph().labels[9], "J");
  EXPECT_THAT(session.document.partitions.list.scored()->outcome.partition.parts,
              ElementsAre(0, 0, 0, 0, 0, 1, 1, 1, 1, 2));
}

TEST_P(Faults, WorkDoneWhileAGraphLoadsIsAskedAbout) {
  Session session(device(), [] {});
  session.opener.open("gen:grid2d:n=16");
  session.finish();
  session.opener.open("gen:grid2d:n=25");
  session.viewport.layout.drag(3, {0.5F, 0.5F});
  session.finish();
  EXPECT_EQ(session.document.graph().vertex_count(), 16U);
  must_have(session.messages.question).discard();
  EXPECT_EQ(session.document.graph().vertex_count(), 25U);
}

TEST_P(Faults, AGraphThatDoesNotFitStillOpens) {
  FaultyDevice small(device());
  small.limit_memory(200000);
  Session session(small, [] {});
  session.opener.open("gen:grid2d:n=16");
  session.finish();
  EXPECT_EQ(&session.device(), &small);
  session.opener.open("gen:grid2d:n=10000");
  session.finish();
  EXPECT_EQ(session.document.searcher.result()->run.reached(), 10000U);
  EXPECT_THAT(session.messages.notice, HasSubstr("moved to the CPU"));
}

TEST_P(Faults, GraphsAreOpenedWhileEveryJobRuns) {
  Session session(device(), [] {});
  for (int round = 0; round < 12; ++round) {
    session.opener.open(fmt::format("gen:urand:n={},degree=6", 300 + round));
    while (!session.document.engine() || session.document.graph().vertex_count() != 300U + round) {
      if (const auto question = std::exchange(session.messages.question, std::nullopt))
        question->discard();
      session.update(0.01);
    }
    session.viewport.show_tab(static_cast<Tab>(round % 5));
    session.document.searcher.search({{7}});
    session.document.partitions.make(
        {.method = round % 2 == 0 ? methods::kMultilevel : methods::kMetis, .k = 4});
    session.document.sweep.start({}, Swept::kParts, {});
    session.viewport.show_view(std::string(view_kinds()[round % 5]->name), MatrixOrder::kRcm);
    session.saver.save_scene(scratch.path("s.json"));
    session.update(0.01);
  }
  session.finish();
  EXPECT_EQ(session.document.partitions.list.scored()->outcome.partition.parts.size(), 311U);
  validate_search(session.document.graph(), session.document.searcher.result()->settings,
                  *session.document.searcher.result()->tree);
}

ON_BOTH_BACKENDS(Faults);

}  // namespace
}  // namespace wavecut::test
