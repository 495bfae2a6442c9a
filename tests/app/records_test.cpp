// Records of searches, and colours by field.
#include "app/model/session/session.hpp"
#include "core/io/files/save_file.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

class Records : public CommandTest {
 protected:
  // Of a path of five vertices and a lone edge, from the second.
  nlohmann::json recorded() {
    json({"bfs", scratch.write("g.txt", "1 2\n2 3\n3 4\n4 5\n8 9\n"), "--undirected", "--source",
          "2", "--policy", "push", "--record", path()});
    return nlohmann::json::parse(contents(path()));
  }

  [[nodiscard]] std::string path() const { return scratch.path("search.json"); }
};

TEST_P(Records, ArePlayedWithTheirOwnDirectionsAndTimes) {
  nlohmann::json record = recorded();
  EXPECT_EQ(record.at("format_version"), 1);
  EXPECT_EQ(record.at("levels"), nlohmann::json::parse("[1, 0, 1, 2, 3, -1, -1]"));
  // No rule would take these turns.
  record["rows"] =
      nlohmann::json::parse(R"([{"direction": "pull", "ms": 2}, {"direction": "push", "ms": 3},
                                             {"direction": "pull", "edges_examined": 77}, {"direction": "pull"}])");
  record.erase("ms");
  save_file(path(), record.dump());

  Session session(device(), [] {});
  session.opener.open(path());
  session.finish();
  const Searcher& searcher = session.document.searcher;
  using enum Direction;
  EXPECT_THAT(searcher.schedule(), ElementsAre(kPull, kPush, kPull, kPull));
  EXPECT_EQ(searcher.result()->run.ms, 5);
  EXPECT_EQ(searcher.result()->run.levels[2].edges_examined, 77U);
  EXPECT_EQ(searcher.result()->run.levels[1].frontier, 2U);
  EXPECT_EQ(session.viewport.search.timeline.spans().front().label, "pull");
  EXPECT_EQ(session.viewport.facts(4).parent, 3U);
  EXPECT_EQ(session.unsaved.scene_path(), "") << "saving must not replace the record";
}

TEST_P(Records, OfTheFirstVersionOpen) {
  Session session(device(), [] {});
  session.opener.open(data_file("version-1.record.json"));
  session.finish();
  EXPECT_THAT(session.document.searcher.schedule(),
              AllOf(testing::SizeIs(4), testing::Each(Direction::kPull)));
  EXPECT_EQ(session.document.searcher.result()->run.ms, 0.009905);
  EXPECT_EQ(session.viewport.facts(5).parent, 3U);
}

TEST_P(Records, AreRefusedIfTheyAreNoSearch) {
  const nlohmann::json good = recorded();
  const auto refusal_of = [&](const char* patch) {
    nlohmann::json record = good;
    record.merge_patch(nlohmann::json::parse(patch));
    save_file(path(), record.dump(1));
    return run({"render", path(), "-o", scratch.path("a.png"), "--size", "64x64"}).err;
  };
  EXPECT_EQ(refusal_of("{}"), "");
  EXPECT_THAT(
      refusal_of(R"({"levels": [1, 0, 1, 2, 2, -1, -1]})"),
      HasSubstr(
          "search.json: vertex 5 is at level 2 in the record, but a search finds it at level 3"));
  EXPECT_THAT(refusal_of(R"({"levels": [1, 0]})"),
              HasSubstr("levels of 2 vertices, and the graph has 7"));
  EXPECT_THAT(refusal_of(R"({"levels": [1, 1, 1, 1, 1, 1, 1]})"), HasSubstr("no source"));
  EXPECT_THAT(refusal_of(R"({"rows": [{"direction": "push"}]})"), HasSubstr("1 row for 4 levels"));
  EXPECT_THAT(refusal_of(R"({"rows": [{"ms": 1}]})"), HasSubstr(R"(a row needs a "direction")"));
  EXPECT_THAT(refusal_of(R"({"format_version": 2})"), HasSubstr("a newer Wavecut wrote this"));
}

ON_BOTH_BACKENDS(Records);

using FieldCommands = CommandTest;

TEST_P(FieldCommands, AnyFieldColoursThePictureAndOnlyThenRaisesTheScenesVersion) {
  const std::string star = scratch.write("star.txt", "1 2\n1 3\n1 4\n1 5\n");
  const std::string picture = scratch.path("a.png");
  const std::string scene = scratch.path("s.json");
  const auto draw = [&](const std::string& source, std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"render", source, "-o", picture, "--size", "300x300", "--no-legend"});
    json(options);
    return read_png(picture);
  };
  const Image by_degree = draw(star, {"--color", "degree", "--save-scene", scene});
  const int hub = count_near(by_degree, palette::heat(1));
  EXPECT_GT(hub, 100);
  EXPECT_NEAR(count_near(by_degree, palette::heat(0)), 4 * hub, hub);
  EXPECT_EQ(nlohmann::json::parse(contents(scene)).at("format_version"), 3);
  EXPECT_EQ(draw(scene, {}).pixels, by_degree.pixels);

  EXPECT_LT(count_near(draw(star, {"--save-scene", scene}), palette::heat(1)), hub / 4);
  EXPECT_EQ(nlohmann::json::parse(contents(scene)).at("format_version"), 2);
  EXPECT_THAT(run({"render", star, "-o", picture, "--color", "work", "--level", "9"}).err,
              HasSubstr("there is no level 9"));
  EXPECT_THAT(run({"render", star, "-o", picture, "--color", "attr:team"}).err,
              HasSubstr("no field named 'attr:team'; choose from degree, core"));
}

ON_BOTH_BACKENDS(FieldCommands);

}  // namespace

}  // namespace wavecut::test
