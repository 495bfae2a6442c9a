#include "app/model/editing.hpp"
#include "app/model/recovery.hpp"
#include "app/scene/library.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

class Scenes : public CommandTest {
 protected:
  std::unique_ptr<Model> opened(const std::string& source) {
    auto model = std::make_unique<Model>(device(), [] {});
    model->open(source);
    model->finish();
    return model;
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
  const auto model = opened(ring_file("old/ring.txt", 30));
  model->stage().drag(4, {0.25F, 0.5F});
  model->set_search({{7, 9}, {}, {{Policy::kPull}}});
  model->set_mode(Tab::kPartition);
  model->finish();
  model->timeline.seek(3);
  model->camera = {0.1, 0.2, 1.5};
  EXPECT_NE(model->unsaved(), "");
  model->save_scene(scratch.path("old/s.json"));
  model->finish();
  EXPECT_EQ(model->unsaved(), "");

  std::filesystem::rename(scratch.path("old"), scratch.path("new"));
  const auto again = opened(scratch.path("new/s.json"));
  EXPECT_EQ(again->stage().placement()->points.download(),
            model->stage().placement()->points.download());
  EXPECT_EQ(again->partition()->outcome.partition.parts,
            model->partition()->outcome.partition.parts);
  EXPECT_EQ(again->search_settings(), model->search_settings());
  EXPECT_EQ(again->timeline.step(), 3U);
  EXPECT_EQ(again->camera, model->camera);
  EXPECT_EQ(again->unsaved(), "");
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
  const auto model = opened(data_file("version-1.scene.json"));
  const Graph& graph = model->document()->graph();
  EXPECT_THAT(graph.labels, ElementsAre("A", "B", "C", "D", "É", "F"));
  EXPECT_EQ(graph.edge_count(), 7U);
  EXPECT_EQ(model->stage().placement()->points.download_at(5), (Vec3{1, -0.25F, 0}));
  EXPECT_EQ(model->camera, (Camera{0.125, 0, 2.5}));
  EXPECT_THAT(model->search_settings().sources, ElementsAre(1));
  EXPECT_EQ(model->schedule()[1], Direction::kPull);
  EXPECT_EQ(model->timeline.step(), 2U);
  EXPECT_TRUE(model->uses(Tool::kPaint));
  EXPECT_THAT(model->inspector().list.baseline()->partition().parts, ElementsAre(0, 0, 0, 1, 1, 1));
  PartitionEntry& painted = *model->inspector().list.current();
  EXPECT_THAT(painted.partition().parts, ElementsAre(0, 0, 0, 0, 1, 1));
  painted.strokes.redo();
  EXPECT_THAT(painted.partition().parts, ElementsAre(1, 0, 0, 0, 1, 1));

  const auto by_path = opened(data_file("version-1-by-path.scene.json"));
  EXPECT_EQ(by_path->document()->graph().edge_count(), 7U);
  EXPECT_EQ(by_path->stage().target_view().kind, ViewKind::kRings);
}

TEST_P(Scenes, OfTheSecondVersionKeepTheirColumns) {
  EXPECT_EQ(edges_of(opened(data_file("version-2.scene.json"))->document()->graph()),
            "1>3:1000 2>1:611 3>2:167");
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
           {"hypergraph", {0, 0, 0, 1, 1}, "1>2 2>3 3>5 4>5", "hMETIS"},
           {"key-as-weight", {0, 0, 1}, "1>2:611 2>3:167 3>1:1000", "corrected graph"},
           {"zero-weight", {0, 0, 0, 1, 1, 1}, "1-2:1 2-3:1 3-4:0 4-5:1 5-6:1", "corrected graph"},
           {"gexf-value", {0, 1}, "a-b:2", "corrected graph"}}) {
    SCOPED_TRACE(name);
    const auto model = opened(data_file(fmt::format("read-differently/{}.scene.json", name)));
    EXPECT_EQ(model->partition()->outcome.partition.parts, parts);
    EXPECT_EQ(edges_of(model->document()->graph()), edges);
    EXPECT_THAT(model->warnings(), Contains(HasSubstr(warning)));
    model->save_scene(scratch.path("again.json"));
    model->finish();
    EXPECT_EQ(edges_of(opened(scratch.path("again.json"))->document()->graph()), edges);
  }
  const auto placed = opened(data_file("read-differently/ids-as-x.scene.json"));
  EXPECT_THAT(placed->partition()->outcome.partition.parts, ElementsAre(0, 0, 1, 1));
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
  const auto model = opened(kSmallExample);
  const auto sources_after = [&](const std::function<void(Model&)>& action) {
    action(*model);
    model->finish();
    return model->scene().sources;
  };
  const auto chosen = sources_after([](Model& m) { m.set_search({{4}}); });
  EXPECT_NE(sources_after([](Model& m) { edit_sketch(m, [](Sketch& s) { s.remove_vertex(4); }); }),
            chosen);
  EXPECT_EQ(sources_after(undo_edit), chosen);

  // Any other undo leaves the choice alone.
  sources_after([](Model& m) { edit_sketch(m, [](Sketch& s) { s.toggle_edge(0, 9); }); });
  const auto later = sources_after([](Model& m) { m.set_search({{2}}); });
  EXPECT_EQ(sources_after(undo_edit), later);
}

TEST_P(Scenes, ACrashLosesNoDrawing) {
  {
    const auto model = opened(kSmallExample);
    Recovery recovery(*model);
    edit_sketch(*model, [](Sketch& sketch) { sketch.toggle_edge(0, 9); });
    model->finish();
    while (recovery.update()) std::this_thread::yield();
    Model beside(device(), [] {});
    EXPECT_FALSE(Recovery(beside).offered()) << "its window is still open";
  }
  Model model(device(), [] {});
  Recovery recovery(model);
  ASSERT_TRUE(recovery.offered());
  recovery.recover();
  model.finish();
  EXPECT_EQ(model.document()->graph().edge_count(), 16U);
  EXPECT_NE(model.unsaved(), "");
  recovery.let_go();
  EXPECT_FALSE(Recovery(model).offered());
}

TEST_P(Scenes, AreExportedWithALegendInEitherTheme) {
  const Colour pull = palette::of(Direction::kPull);
  EXPECT_GT(count_near(drawn("gen:grid2d:n=100", {"--policy", "push"}), pull), 20);
  EXPECT_EQ(count_near(drawn("gen:grid2d:n=100", {"--policy", "push", "--no-legend"}), pull), 0);
  const Image light = drawn("scene:small", {"--theme", "light", "--step", "3"});
  EXPECT_GT(count_near(light, rgb(0xFFFFFF), 0.05F), 90000);
  EXPECT_GT(count_near(light, themed(rgb(palette::kPush), Theme::kLight)), 100);
  EXPECT_GT(count_near(drawn("scene:small", {"-k", "2"}), palette::part(1)), 300);
  EXPECT_EQ(run({"render", "scene:small", "-o", "a.png", "--view", "rings"}).status, 2);
}

TEST_P(Scenes, AreExportedAsSvgAndAsFrames) {
  const std::string svg = scratch.path("a.svg");
  json({"render", scratch.write("g.csv", "source,target\n<b>,R&D\n"), "-o", svg});
  EXPECT_THAT(contents(svg), AllOf(HasSubstr(">&#60;b&#62;</text>"), HasSubstr(">R&#38;D</text>"),
                                   HasSubstr(">push frontier</text>"), HasSubstr("<circle")));
  EXPECT_THAT(run({"render", "gen:grid2d:n=40000", "-o", svg}).err, HasSubstr("save it as PNG"));

  const int frames = json({"render", "gen:grid2d:n=4", "--animate", "--size", "64x48", "-o",
                           scratch.path("f.png")})["frames"];
  EXPECT_NE(read_png(scratch.path("f-0001.png")).pixels,
            read_png(scratch.path(fmt::format("f-{:04}.png", frames))).pixels);
}

ON_BOTH_BACKENDS(Scenes);

}  // namespace
}  // namespace wavecut::test
