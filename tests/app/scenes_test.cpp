#include "app/model/lesson/library.hpp"
#include "app/model/session/captured_scene.hpp"
#include "app/model/session/crash_recovery.hpp"
#include "app/model/session/drawing_editor.hpp"
#include "app/model/viewport/warnings.hpp"
#include "tests/support/command.hpp"
#include "tests/support/meshes.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

class Scenes : public CommandTest {
 protected:
  std::unique_ptr<Session> opened(const std::string& source) {
    auto session = std::make_unique<Session>(device(), [] {});
    session->opener.open(source);
    session->finish();
    return session;
  }

  Image drawn(const std::string& source, std::vector<std::string> options = {}) {
    options.insert(options.begin(),
                   {"render", source, "-o", scratch.path("a.png"), "--size", "400x300"});
    json(options);
    return read_png(scratch.path("a.png"));
  }

  // It has no coordinates.
  std::string ring_file(const std::string& name, int n) {
    std::string text;
    for (int v = 0; v < n; ++v) text += fmt::format("v{} v{}\n", v, (v + 1) % n);
    return scratch.write(name, text);
  }
};

TEST_P(Scenes, KeepTheWorkAndMoveWithTheirGraph) {
  std::filesystem::create_directory(scratch.path("old"));
  const auto session = opened(ring_file("old/ring.txt", 30));
  session->viewport.layout.drag(4, {0.25F, 0.5F});
  session->document.searcher.search({{7, 9}, {}, {{Policy::kPull}}});
  session->viewport.show_tab(Tab::kPartition);
  session->finish();
  session->viewport.search.timeline.seek(3);
  session->viewport.settings.camera = {0.1, 0.2, 1.5};
  EXPECT_NE(session->unsaved.description(), "");
  session->saver.save_scene(scratch.path("old/s.json"));
  session->finish();
  EXPECT_EQ(session->unsaved.description(), "");

  std::filesystem::rename(scratch.path("old"), scratch.path("new"));
  const auto again = opened(scratch.path("new/s.json"));
  EXPECT_EQ(again->viewport.layout.placement()->points.download(),
            session->viewport.layout.placement()->points.download());
  EXPECT_EQ(again->document.partitions.list.scored()->outcome.partition.parts,
            session->document.partitions.list.scored()->outcome.partition.parts);
  EXPECT_EQ(again->document.searcher.settings(), session->document.searcher.settings());
  EXPECT_EQ(again->viewport.search.timeline.step(), 3U);
  EXPECT_EQ(again->viewport.settings.camera, session->viewport.settings.camera);
  EXPECT_EQ(again->unsaved.description(), "");
}

TEST_P(Scenes, KeepAPartitionsConstraints) {
  const auto session = opened("gen:grid2d:n=100");
  auto fixed = std::make_shared<std::vector<PartId>>(100, kNoPart);
  (*fixed)[3] = 2;
  PartitionSettings settings{.method = methods::kMultilevel,
                             .k = 4,
                             .objective = Objective::kMaxVolume,
                             .nodes = 2,
                             .preset = presets::kFast,
                             .fixed = fixed,
                             .least = 0.9,
                             .node_cost = 3};
  session->document.partitions.make(settings);
  session->finish();
  session->saver.save_scene(scratch.path("s.json"));
  session->finish();
  EXPECT_EQ(nlohmann::json::parse(contents(scratch.path("s.json"))).at("format_version"), 4);
  const PartitionSettings read = opened(scratch.path("s.json"))->document.partitions.settings();
  ASSERT_NE(read.fixed, nullptr);
  EXPECT_EQ(*read.fixed, *fixed);
  settings.fixed = read.fixed;
  EXPECT_EQ(read, settings);
}

TEST_P(Scenes, GiveTheSamePictureOnEitherBackEnd) {
  const std::string scene = scratch.path("s.json");
  for (const std::vector<std::string>& look :
       std::vector<std::vector<std::string>>{{"--level", "2"},
                                             {"-k", "5", "--explode", "0.3"},
                                             {"-k", "3", "--method", "fm", "--step", "4"},
                                             {"--view", "matrix", "--by", "rcm"}}) {
    std::vector<std::string> command{"render",       "gen:rgg:n=300",
                                     "--layout",     "force",
                                     "--backend",    "cpu",
                                     "--size",       "400x300",
                                     "-o",           scratch.path("b.png"),
                                     "--save-scene", scene};
    command.insert(command.end(), look.begin(), look.end());
    std::ostringstream out;
    ASSERT_EQ(run_command_line(command, out, out), 0) << out.str();
    const Image first = read_png(scratch.path("b.png"));
    const Image second = drawn(scene);
    std::size_t unlike = 0;
    for (std::size_t i = 0; i < first.pixels.size(); ++i)
      unlike += std::abs(first.pixels[i].g - second.pixels.at(i).g) > 24 ? 1 : 0;
    EXPECT_LE(unlike, GetParam() == Backend::kCpu ? 0U : 100U) << look.front();
  }
}

// No release may change these files, or what they hold.
TEST_P(Scenes, OfTheFirstVersionOpenWhole) {
  const auto session = opened(data_file("version-1.scene.json"));
  const Graph& graph = session->document.graph();
  EXPECT_THAT(graph.labels, ElementsAre("A", "B", "C", "D", "É", "F"));
  EXPECT_EQ(graph.edge_count(), 7U);
  EXPECT_EQ(session->viewport.layout.placement()->points.download_at(5), (Vec3{1, -0.25F, 0}));
  EXPECT_EQ(session->viewport.settings.camera, (Camera{0.125, 0, 2.5}));
  EXPECT_THAT(session->document.searcher.settings().sources, ElementsAre(1));
  EXPECT_EQ(session->document.searcher.schedule()[1], Direction::kPull);
  EXPECT_EQ(session->viewport.search.timeline.step(), 2U);
  EXPECT_TRUE(session->viewport.uses(Tool::kPaint));
  EXPECT_THAT(session->document.partitions.list.baseline()->partition().parts,
              ElementsAre(0, 0, 0, 1, 1, 1));
  PartitionList& list = session->document.partitions.list;
  PartitionEntry& painted = list.edit(list.current());
  EXPECT_THAT(painted.partition().parts, ElementsAre(0, 0, 0, 0, 1, 1));
  painted.strokes.redo();
  EXPECT_THAT(painted.partition().parts, ElementsAre(1, 0, 0, 0, 1, 1));

  const auto by_path = opened(data_file("version-1-by-path.scene.json"));
  EXPECT_EQ(by_path->document.graph().edge_count(), 7U);
  EXPECT_EQ(by_path->viewport.arranger.target_view().kind, views::kRings);
}

TEST_P(Scenes, OfTheSecondVersionKeepTheirColumns) {
  EXPECT_EQ(edges_of(opened(data_file("version-2.scene.json"))->document.graph()),
            "1>3:1000 2>1:611 3>2:167");
}

TEST_P(Scenes, OfTheThirdVersionKeepTheirColours) {
  EXPECT_EQ(opened(data_file("version-3.scene.json"))->viewport.settings.appearance.colour,
            "degree");
}

TEST_P(Scenes, OfTheFourthVersionKeepHowTheirCaseWasReadAndShown) {
  const auto session = opened(data_file("version-4.scene.json"));
  EXPECT_EQ(session->document.graph().vertex_weights.at(47), 48U);
  EXPECT_EQ(session->viewport.settings.partition_tab.view.isolation, Isolation::kFaces);
  EXPECT_THAT(session->viewport.parts.current()->metrics.node_starts(), ElementsAre(0, 2, 3));
  EXPECT_EQ(session->document.partitions.settings().keep, "baffles");
}

TEST_P(Scenes, OfAMeshThatWasReadUnjoinedKeepTheirWork) {
  const auto periodic = opened(data_file("meshes/unjoined-periodic.scene.json"));
  EXPECT_EQ(periodic->document.graph().edge_count(), 62U);
  EXPECT_THAT(warnings_of(periodic->document.graph()), Contains(HasSubstr("its work is kept")));
  EXPECT_EQ(periodic->viewport.parts.current()->outcome.partition.parts,
            nlohmann::json::parse(contents(
                data_file("meshes/unjoined-periodic.scene.json")))["partitions"][0]["parts"]
                .get<std::vector<PartId>>());
  unpack_case(scratch, "latest-mesh");
  const std::string scene =
      scratch.write("s.json", contents(mesh_file("constant-mesh.scene.json")));
  EXPECT_EQ(opened(scene)->document.graph().vertex_count(), 27U);
  EXPECT_EQ(opened(data_file("meshes/unjoined.record.json"))->document.graph().edge_count(), 58U);
}

// The first release saved these, each with two parts.
TEST_P(Scenes, KeepTheirWorkWhenTheirFileIsReadDifferently) {
  struct Case {
    const char* name;
    std::vector<PartId> parts;
    const char* edges;
    const char* warning;
  };
  for (const auto& [name, parts, edges, warning] : std::vector<Case>{
           {"adjacency-list", {0, 0, 0, 1, 1}, "ash>elm elm>yew fir>oak", "is now refused"},
           {"hypergraph", {0, 0, 0, 1, 1}, "1-2 2-3 4-5", "corrected graph"},
           {"key-as-weight", {0, 0, 1}, "1>2:611 2>3:167 3>1:1000", "corrected graph"},
           {"zero-weight", {0, 0, 0, 1, 1, 1}, "1-2:1 2-3:1 3-4:0 4-5:1 5-6:1", "corrected graph"},
           {"gexf-value", {0, 1}, "a-b:2", "corrected graph"}}) {
    SCOPED_TRACE(name);
    const auto session = opened(data_file(fmt::format("read-differently/{}.scene.json", name)));
    EXPECT_EQ(session->document.partitions.list.scored()->outcome.partition.parts, parts);
    EXPECT_EQ(edges_of(session->document.graph()), edges);
    EXPECT_THAT(wavecut::warnings_of(session->viewport), Contains(HasSubstr(warning)));
    session->saver.save_scene(scratch.path("again.json"));
    session->finish();
    EXPECT_EQ(edges_of(opened(scratch.path("again.json"))->document.graph()), edges);
  }
  const auto placed = opened(data_file("read-differently/ids-as-x.scene.json"));
  EXPECT_THAT(placed->document.partitions.list.scored()->outcome.partition.parts,
              ElementsAre(0, 0, 1, 1));
}

TEST_P(Scenes, SayWhatIsWrong) {
  const std::string graph = ring_file("ring.txt", 12);
  const std::string scene = scratch.path("s.json");
  drawn(graph, {"--save-scene", scene});
  const auto fault = [&](const std::string& path) { return error_of([&] { opened(path); }); };
  const std::string text = contents(scene);
  std::string newer = text;
  newer.replace(newer.find("version\": 2"), 11, R"(version": 99, "later": 1)");
  EXPECT_THAT(fault(scratch.write("n.json", newer)),
              AllOf(HasSubstr("n.json:3"), HasSubstr("newer Wavecut")));
  EXPECT_THAT(fault(scratch.write("cut.json", text.substr(0, 200))), HasSubstr("cut.json:"));
  EXPECT_EQ(fault(scratch.write("bom.json", "\xEF\xBB\xBF" + text)), "no error");
  ring_file("ring.txt", 13);
  EXPECT_THAT(fault(scene), HasSubstr("ring.txt, has changed"));
  std::filesystem::remove(graph);
  EXPECT_THAT(fault(scene), HasSubstr("ring.txt, is missing"));
}

TEST_P(Scenes, DamagedNumbersAreRefusedOrHarmless) {
  const std::string text = contents(data_file("version-1.scene.json"));
  int refused = 0;
  for_random_seeds([&](std::uint64_t seed) {
    const std::size_t at = text.find_first_of("0123456789", seed * 7919 % text.rfind('0'));
    const std::array wrong{"77", "-1", "1e30", "null", "4000000000", "0"};
    const std::string damaged = std::string(text).replace(at, 1, wrong[seed % wrong.size()]);
    const Outcome outcome = run({"render", scratch.write("d.json", damaged), "-o",
                                 scratch.path("a.png"), "--size", "64x64"});
    if (outcome.status == 0) return;
    ++refused;
    EXPECT_THAT(outcome.err, HasSubstr("d.json"));
  });
  EXPECT_GT(refused, 0);
}

TEST_P(Scenes, UndoBringsADeletedSourceBackAsTheSource) {
  const auto session = opened(kSmallExample);
  const auto sources_after = [&](const std::function<void(Session&)>& action) {
    action(*session);
    session->finish();
    return capture_scene(session->viewport).sources;
  };
  const auto chosen = sources_after([](Session& m) { m.document.searcher.search({{4}}); });
  EXPECT_NE(
      sources_after([](Session& m) { m.drawing.edit([](Sketch& s) { s.remove_vertex(4); }); }),
      chosen);
  EXPECT_EQ(sources_after([](Session& m) { m.drawing.undo(); }), chosen);

  // Any other undo leaves the choice alone.
  sources_after([](Session& m) { m.drawing.edit([](Sketch& s) { s.toggle_edge(0, 9); }); });
  const auto later = sources_after([](Session& m) { m.document.searcher.search({{2}}); });
  EXPECT_EQ(sources_after([](Session& m) { m.drawing.undo(); }), later);
}

TEST_P(Scenes, ACrashLosesNoDrawing) {
  {
    const auto session = opened(kSmallExample);
    CrashRecovery recovery(*session);
    session->drawing.edit([](Sketch& sketch) { sketch.toggle_edge(0, 9); });
    session->finish();
    while (recovery.update()) std::this_thread::yield();
    Session beside(device(), [] {});
    EXPECT_FALSE(CrashRecovery(beside).offered()) << "its window is still open";
  }
  Session session(device(), [] {});
  CrashRecovery recovery(session);
  ASSERT_TRUE(recovery.offered());
  recovery.recover();
  session.finish();
  EXPECT_EQ(session.document.graph().edge_count(), 16U);
  EXPECT_NE(session.unsaved.description(), "");
  recovery.let_go();
  EXPECT_FALSE(CrashRecovery(session).offered());
}

TEST_P(Scenes, AreExportedWithALegendInEitherTheme) {
  const auto ink_at_the_foot = [&](const std::vector<std::string>& options) {
    Image image = drawn("gen:grid2d:n=100", options);
    image.pixels.erase(image.pixels.begin(), image.pixels.end() - std::ptrdiff_t{15} * image.width);
    return std::ssize(image.pixels) - count_near(image, rgb(palette::kCanvas), 0.1F);
  };
  EXPECT_GT(ink_at_the_foot({}), 100 + ink_at_the_foot({"--no-legend"}));
  const Image light = drawn("scene:small", {"--theme", "light", "--step", "3"});
  EXPECT_GT(count_near(light, rgb(0xFFFFFF), 0.05F), 90000);
  EXPECT_GT(count_near(light, themed(rgb(palette::kPush), Theme::kLight)), 100);
  EXPECT_GT(count_near(drawn("scene:small", {"-k", "2"}), palette::part(1)), 300);
  EXPECT_EQ(run({"render", "scene:small", "-o", "a.png", "--view", "rings"}).status, 2);
}

TEST_P(Scenes, AreExportedAsSvgAndAsFrames) {
  const std::string svg = scratch.path("a.svg");
  json({"render", scratch.write("g.csv", "source,target\n<b>,R&D\n"), "-o", svg});
  EXPECT_THAT(contents(svg),
              AllOf(HasSubstr(">&#60;b&#62;</text>"), HasSubstr(">R&#38;D</text>"),
                    HasSubstr(">visited, early to late</text>"), HasSubstr("<circle")));
  json({"render", "gen:grid2d:n=40000", "-o", svg, "--size", "600x400"});
  EXPECT_THAT(contents(svg), AllOf(HasSubstr("<image"), HasSubstr(">unvisited</text>")));

  const int frames = json({"render", "gen:grid2d:n=4", "--animate", "--size", "64x48", "-o",
                           scratch.path("f.png")})["frames"];
  EXPECT_NE(read_png(scratch.path("f-0001.png")).pixels,
            read_png(scratch.path(fmt::format("f-{:04}.png", frames))).pixels);
}

ON_BOTH_BACKENDS(Scenes);

}  // namespace
}  // namespace wavecut::test
