// Records of runs on many ranks: what they hold, and how they open.
#include "app/model/session/session.hpp"
#include "app/model/viewport/warnings.hpp"
#include "app/scene/run_file.hpp"
#include "core/io/files/save_file.hpp"
#include "tests/support/mpi.hpp"

namespace wavecut::test {
namespace {

class Runs : public MpiTest {
 protected:
  std::unique_ptr<Session> opened(const std::string& path) {
    auto session = std::make_unique<Session>(device(), [] {});
    session->opener.open(path);
    session->finish();
    return session;
  }

  std::string refusal_of(const std::string& path) {
    try {
      opened(path);
    } catch (const Error& failure) {
      return failure.what();
    }
    return "";
  }

  // The stored record of a search, with one value changed.
  std::string changed(const char* pointer, const char* value) {
    auto record = nlohmann::json::parse(contents(data_file("runs/search.json")));
    record[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
    return scratch.write("changed.json", record.dump(1));
  }
};

TEST_P(Runs, HoldTheModelsMessagesAndPlayOnTheGraph) {
  const std::string mesh = converted("gen:mesh:n=3000", "mesh.graph");
  const std::string path = scratch.path("run.json");
  const auto printed = json_on(3, {"bfs", mesh, "--method", "ptscotch", "--source", "77",
                                   "--policy", "push", "--record", path});
  const auto session = opened(path);
  RunPlayback* played = session->viewport.parts.run_playback();
  ASSERT_NE(played, nullptr);
  EXPECT_EQ(session->viewport.timeline(), &played->timeline);
  EXPECT_EQ(session->unsaved.scene_path(), "") << "saving must not replace the record";
  const RankRun& run = *played->run();
  const auto& first = printed["by_rank"][0];
  EXPECT_NEAR(played->starts(0).back(),
              first.at("compute_ms").get<double>() + first.at("send_ms").get<double>() +
                  first.at("wait_ms").get<double>(),
              1e-3);
  EXPECT_EQ(nlohmann::json(run.frontiers), frontiers(printed));
  EXPECT_THAT(session->document.searcher.settings().sources, ElementsAre(76)) << "for the next run";

  Engine& engine = *session->document.engine();
  Progress progress;
  const Search search = engine.search({.sources = {76}, .plan = {{Policy::kPush}}}, progress);
  const Exchange model = exchange_of(engine, *session->viewport.parts.current(), search, progress);
  EXPECT_THAT(run.messages, ::testing::UnorderedElementsAreArray(model.messages));
  EXPECT_EQ(session->viewport.picture({}).tree->levels.download(), search.tree->levels.download());
  for (PartId rank = 0; rank < 3; ++rank) {
    const RankStep total = run.ranks[rank].total();
    EXPECT_EQ(total.bytes, printed["by_rank"][rank].at("bytes"));
    EXPECT_GT(total.overlap_ms, 0) << "it pushes while its messages travel";
    EXPECT_EQ(run.ranks[rank].neighbours,
              session->viewport.parts.current()->metrics.parts[rank].neighbours);
  }

  auto moved = nlohmann::json::parse(contents(path));
  moved["graph"]["path"] = "/cluster/home/mesh.graph";
  EXPECT_EQ(opened(scratch.write("moved.json", moved.dump()))->document.graph().name, "mesh.graph");
  EXPECT_EQ(
      CommandTest::run({"render", path, "-o", scratch.path("p.png"), "--save-scene", path}).status,
      1);

  json({"convert", "gen:mesh:n=3100", mesh});
  EXPECT_THAT(refusal_of(path), HasSubstr("the run was of"));
  std::filesystem::remove(mesh);
  const auto ranks = opened(path);
  EXPECT_EQ(ranks->document.graph().vertex_count(), 3U);
  EXPECT_EQ(ranks->viewport.timeline()->size(), run.step_count());
  EXPECT_THAT(ranks->viewport.parts.current()->outcome.warnings,
              Contains(HasSubstr("mesh.graph, is missing")));
  ranks->viewport.settings.partition_tab.measured = false;
  EXPECT_THAT(warnings_of(ranks->viewport), Contains(HasSubstr("a vertex for each rank")));
  ranks->opener.open_partition(path);
  ranks->finish();
  EXPECT_EQ(ranks->viewport.parts.list().entries().size(), 2U);
  EXPECT_NE(ranks->viewport.parts.run_playback(), nullptr);
  EXPECT_TRUE(ranks->document.runner.obstacle());
}

// Both were recorded on 16 cores.
TEST_P(Runs, ARandomPartitionLosesToOurs) {
  const auto ours = json({"simulate", data_file("runs/multilevel.json")});
  const auto random = json({"simulate", data_file("runs/random.json")});
  for (const char* key : {"ms", "model_ms", "bytes"})
    EXPECT_GT(random.at(key), 1.5 * ours.at(key).get<double>()) << key;
  EXPECT_EQ(run({"simulate", data_file("runs/random.json"), "--latency", "5"}).status, 2);
  EXPECT_EQ(ours.at("scaling").back().at("ranks"), 10'000);

  const auto session = opened(data_file("runs/multilevel.json"));
  session->opener.open_partition(data_file("runs/random.json"));
  session->finish();
  session->viewport.timeline()->seek(7);
  session->saver.save_scene(scratch.path("s.json"));
  session->finish();
  EXPECT_EQ(nlohmann::json::parse(contents(scratch.path("s.json"))).at("format_version"), 5);
  const auto again = opened(scratch.path("s.json"));
  EXPECT_EQ(again->viewport.timeline()->step(), 7U);
  EXPECT_EQ(again->viewport.parts.run_playback()->analysis().measured.ms, random.at("ms"));
  EXPECT_EQ(
      again->viewport.parts.list().baseline()->run_of(Workload::kSolver)->ranks[3].total().bytes,
      ours["by_rank"][3].at("bytes"));
}

TEST_P(Runs, OfAGraphTooLargeToOpenShowTheRanks) {
  auto record = nlohmann::json::parse(contents(data_file("runs/search.json")));
  record.update({{"graph", {{"generator", "gen:kron:scale=40"}}},
                 {"vertices", 1ULL << 40},
                 {"edges", 1ULL << 44}});
  record.erase("parts");
  const auto session = opened(scratch.write("huge.json", record.dump()));
  EXPECT_EQ(session->document.graph().name, "4 ranks");
  EXPECT_EQ(session->viewport.parts.run_playback()->analysis().scaling.back().ranks, 10'000U);
  EXPECT_EQ(
      opened(data_file("version-5.scene.json"))->viewport.parts.run_playback()->run()->rank_count(),
      4U);
}

TEST_P(Runs, ADamagedRecordIsRefusedWithItsLine) {
  EXPECT_THAT(refusal_of(changed("/ranks/1/wait_ms", "[1]")),
              ContainsRegex(R"(changed.json:[0-9]+: "wait_ms" takes one number for each step)"));
  EXPECT_THAT(refusal_of(changed("/ranks/0/compute_ms/0", "-1")), HasSubstr("compute_ms"));
  EXPECT_THAT(refusal_of(changed("/ranks", "[]")), HasSubstr("needs its"));
  EXPECT_THAT(refusal_of(changed("/sent/2", "4")), HasSubstr("two ranks"));
  EXPECT_THAT(refusal_of(changed("/directions/0", R"("up")")), HasSubstr("for each level"));
  EXPECT_THAT(refusal_of(changed("/parts/0", "4")), HasSubstr("from 0 to 3"));
  EXPECT_THAT(refusal_of(changed("/parts/0", "3")), HasSubstr("other ghosts"));
  EXPECT_THAT(refusal_of(changed("/arc_hash", "7")), HasSubstr("other edges"));
  EXPECT_THAT(refusal_of(changed("/format_version", "2")), HasSubstr("newer"));
}

TEST_P(Runs, RecordsKeepTheirVersionWhateverTheGraphNeeds) {
  const std::string weights = scratch.write("w.txt", "1\n2\n3\n");
  json({"bfs", scratch.write("g.txt", "1 2\n2 3\n"), "--vertex-weights", weights, "--record",
        scratch.path("r.json")});
  EXPECT_EQ(refusal_of(scratch.path("r.json")), "");
}

ON_BOTH_BACKENDS(Runs);

}  // namespace
}  // namespace wavecut::test
