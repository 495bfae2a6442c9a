#include <thread>

#include "engine/fields/colours.hpp"
#include "engine/graph_arrays.hpp"
#include "tests/support/partitions.hpp"

#if WAVECUT_HAS_CUDA
#include <cuda_runtime.h>
#endif

namespace wavecut::test {
namespace {

class Engines : public OnBackend {
 protected:
  static std::vector<Level> levels_from(Engine& engine, VertexId source) {
    Progress own;
    return engine.search({{source}}, own).tree->levels.download();
  }

  Progress progress;
};

TEST_P(Engines, AnOptionThatAMethodWouldIgnoreIsRefused) {
  Engine engine(device(), "gen:mesh:n=100", {}, progress);
  const auto refusal_of = [&](const PartitionSettings& settings) {
    return error_of([&] { make_partition(engine, settings, progress); });
  };
  EXPECT_EQ(refusal_of({.method = "blocks", .objective = Objective::kVolume}),
            "the blocks method does not take the option objective");
  EXPECT_EQ(refusal_of({.method = "metis-recursive", .contiguous = true}),
            "recursive bisection does not take the option contiguous");
  EXPECT_EQ(refusal_of({.method = "blocks", .seed = 7}), "no error");
}

TEST_P(Engines, TwoWorkSideBySideOnDevicesOfTheirOwn) {
  const auto work = [&](const char* source) {
    const std::unique_ptr<Device> own = open_device({GetParam()});
    Progress quiet;
    Engine engine(*own, source, {}, quiet);
    return std::tuple(levels_from(engine, 1),
                      make_partition(engine, {"multilevel", 5}, quiet)->outcome.partition.parts,
                      make_partition(engine, {"metis", 5}, quiet)->outcome.partition.parts);
  };
  const auto mesh = work("gen:mesh:n=3000");
  const auto road = work("gen:road:n=2000");
  const std::jthread beside([&] { EXPECT_EQ(work("gen:road:n=2000"), road); });
  EXPECT_EQ(work("gen:mesh:n=3000"), mesh);
}

TEST_P(Engines, AttributesAreNumbersOrCategoriesAndPartsKeepTheirColours) {
  Graph graph = graph_of(3, {{0, 1}, {1, 2}});
  graph.attributes = {{"temp", {"-1.5", "20", "none"}, {1, 2, 0}},
                      {"team", {"none", "red"}, {1, 0, 1}}};
  Engine engine(device(), {std::make_shared<Graph>(graph)}, progress);
  const Scored scored = restore_partition(engine, {{2, {0, 0, 1}}}, {}, {5, 3});
  const auto colours = [&](const char* name) {
    const Field field =
        make_field(find_vertex_field(name, &engine.graph()), {.engine = engine, .scored = scored});
    return colour_by(field, scored.get()).of_vertex.download();
  };
  const Colour grey = rgb(palette::kUnvisited);
  EXPECT_THAT(colours("attr:temp"), ElementsAre(palette::heat(1), grey, palette::heat(0)));
  EXPECT_THAT(colours("attr:team"), ElementsAre(palette::part(0), grey, palette::part(0)));
  EXPECT_THAT(colours("part"), ElementsAre(palette::part(5), palette::part(5), palette::part(3)));
}

TEST_P(Engines, FieldsHoldWhatTheirNamesSay) {
  Graph graph = graph_of(5, {{0, 1}, {1, 2}, {1, 3}});
  graph.attributes = {{"team", {"red", "blue"}, {0, 1, 1, 0, 1}}};
  Engine engine(device(), {std::make_shared<Graph>(graph)}, progress);
  const FieldInputs inputs{engine, std::make_shared<Search>(engine.search({{0}}, progress)), 1,
                           Direction::kPush,
                           restore_partition(engine, {{2, {0, 0, 0, 1, 1}}}, {}, {})};
  std::map<std::string, std::string> found;
  for (const FieldKind& kind : field_kinds(&engine.graph())) {
    const Field field = make_field(kind, inputs);
    const std::array<std::size_t, 3> sizes{5, 6, 2};
    for (std::size_t i = 0; i < sizes.at(static_cast<std::size_t>(kind.domain)); ++i)
      found[kind.name] += field.text_at(i) + " ";
  }
  EXPECT_EQ(found["degree"], "1 3 1 1 0 ");
  EXPECT_EQ(found["level"], "0 1 2 2 none ");
  EXPECT_EQ(found["work"], "0 3 0 0 0 ");
  EXPECT_EQ(found["part"], "0 0 0 1 1 ");
  EXPECT_EQ(found["edge_weight"], "1 1 1 1 1 1 ");
  EXPECT_EQ(found["size"], "3 2 ");
  EXPECT_EQ(found["attr:team"], "red blue blue red blue ");
  EXPECT_EQ(error_of([&] { make_field(find_vertex_field("level"), {engine}); }),
            "the field level needs a search");

  const auto colours = [&](const char* name) {
    return colour_by(make_field(find_vertex_field(name), inputs), inputs.scored.get());
  };
  EXPECT_EQ(must_have(colours("level").legend.range).high, 2);
  EXPECT_THAT(colours("size").of_vertex.download(),
              ElementsAre(palette::heat(1), palette::heat(1), palette::heat(1), palette::heat(0),
                          palette::heat(0)));
  EXPECT_EQ(colours("level").of_vertex.download_at(4), rgb(palette::kUnvisited));
  const Field own{
      {"mine", "Mine", "", nullptr},
      std::make_shared<const RealValues>(device(), std::vector{-2.5, 0.0, 7.0, NAN + 0.0, 1.0})};
  const NumberRange range = must_have(colour_by(own, nullptr).legend.range);
  EXPECT_EQ(std::pair(range.low, range.high), std::pair(-2.5, 7.0));
}

ON_BOTH_BACKENDS(Engines);

#if WAVECUT_HAS_CUDA
// The arrays are filled only by work that is queued late on the stream, which another stream would
// overtake.
TEST(EngineStreams, WorkIsQueuedOnTheCallersStream) {
  const std::string problem = error_of([] { open_device({Backend::kCuda}); });
  SKIP_UNLESS(problem == "no error", problem);
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  const std::shared_ptr<void> owner(stream, cudaStreamDestroy);
  const std::unique_ptr<Device> named =
      open_device({.backend = Backend::kCuda, .card = 0, .stream = stream});
  const std::unique_ptr<Device> other = open_device({Backend::kCuda});
  const Graph graph = load("gen:mesh:n=5000");
  const DeviceCsr rows(*other, graph.edges);
  auto targets = DeviceArray<VertexId>::filled(*other, rows.targets.size(), 0xFF);
  other->synchronize();
  cudaLaunchHostFunc(
      stream, [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds(200)); }, nullptr);
  cudaMemcpyAsync(targets.data(), rows.targets.data(), targets.size() * sizeof(VertexId),
                  cudaMemcpyDeviceToDevice, stream);

  Progress progress;
  GraphArrays arrays{view_of(rows.offsets), view_of(targets)};
  arrays.starts.holder = arrays.heads.holder = named.get();
  Notes notes;
  Engine engine(import_on_device(arrays, notes));
  Engine beside(*other, {std::make_shared<Graph>(graph)}, progress);
  EXPECT_EQ(engine.search({{7}}, progress).tree->levels.download(),
            serial_bfs(graph.edges, Sources{7}).levels);
  EXPECT_EQ(make_partition(engine, {"multilevel", 6}, progress)->outcome.partition.parts,
            make_partition(beside, {"multilevel", 6}, progress)->outcome.partition.parts);

  EXPECT_THAT(error_of([] { open_device({.card = 999}); }), HasSubstr("there is no card 999"));
}
#endif

}  // namespace

}  // namespace wavecut::test
