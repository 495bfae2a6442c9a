#include "tests/support/partitions.hpp"

namespace wavecut::test {
namespace {

std::vector<std::string> classic_methods() {
  std::vector<std::string> names;
  for (const Partitioner* entry : partitioners()) {
    if (entry->can.show_steps && entry->name != methods::kMultilevel)
      names.emplace_back(entry->name);
  }
  EXPECT_GE(names.size(), 12U);
  return names;
}

// Refiners start from a random partition. Without coordinates, many vertices share a point.
Partition run(Graph graph, const PartitionSettings& settings, StepLog* log = nullptr) {
  for (auto v = static_cast<VertexId>(graph.coordinates.size()); v < graph.vertex_count(); ++v)
    graph.coordinates.push_back({static_cast<float>(v % 3), static_cast<float>(v % 5), 0});
  return partition_on_cpu(graph, settings, log).partition;
}

TEST(Classic, EveryMethodBalancesAwkwardGraphs) {
  for (const std::string& method : classic_methods()) {
    SCOPED_TRACE(method);
    for (const Graph& graph : awkward_graphs()) {
      for (const PartId k : awkward_counts(graph)) expect_balanced(graph, run(graph, {method, k}));
    }
  }
}

TEST(Classic, GreedyGrowingStartsEachComponentAtAnEnd) {
  // Two paths, each of which is halved by one cut edge only if a part starts at an end of it.
  std::string text;
  for (int v = 0; v < 79; ++v) text += v == 39 ? "" : fmt::format("{} {}\n", v, v + 1);
  const Graph graph = load_text("paths.edges", text);
  for (int seed = 1; seed <= 10; ++seed) {
    const Partition made = run(graph, {.method = "greedy", .k = 4, .seed = seed});
    int cut = 0;
    for (VertexId v = 0; v < 79; ++v) cut += v != 39 && made.parts[v] != made.parts[v + 1] ? 1 : 0;
    EXPECT_EQ(cut, 2) << seed;
  }
}

TEST(Classic, StepsEndAtTheResultAndCountTheCutOfEveryStep) {
  for_random_seeds([](std::uint64_t seed) {
    Graph graph = random_graph(seed, 90, EdgeKind::kUndirected);
    if (seed % 2 == 0) weigh_edges(graph, 20);
    const PartId k = 1 + Random(seed).below(std::min(graph.vertex_count(), 7U));
    for (const std::string& method : classic_methods()) {
      SCOPED_TRACE(method);
      StepLog log;
      const Partition result = run(graph, {method, k}, &log);
      expect_balanced(graph, result);
      EXPECT_EQ(run(graph, {method, k}).parts, result.parts);
      Partition state{k + 1, std::vector(graph.vertex_count(), k)};
      for (const PartitionStep& step : log.steps) {
        state = moved(std::move(state), step.moves);
        const PartitionMetrics metrics = serial_metrics(graph, state);
        ASSERT_EQ(step.cut, metrics.edge_cut() - metrics.parts[k].cut_weight) << step.caption;
      }
      EXPECT_EQ(state.parts, result.parts);
    }
  });
}

TEST(Classic, AllButTheBaselinesCutAMeshFarLessThanChance) {
  const Graph mesh = load("gen:mesh:n=2500");
  const WeightSum chance = serial_cut(mesh, run(mesh, {methods::kRandom, 6}));
  EXPECT_NEAR(chance, mesh.edge_count() * 5.0 / 6, mesh.edge_count() * 0.02);
  for (const std::string& method : classic_methods()) {
    if (method == "blocks" || method == methods::kRandom || method == methods::kDiffusion) continue;
    EXPECT_LT(serial_cut(mesh, run(mesh, {method, 6})), chance / 5) << method;
  }
}

TEST(Classic, MethodsFollowWeightsAndTargets) {
  Graph mesh = load("gen:mesh:n=2500");
  for (VertexId v = 0; v < mesh.vertex_count(); ++v)
    mesh.vertex_weights.push_back(v < 500 ? 6 : v % 2);
  for (const std::string& method : classic_methods()) {
    if (method == "kl" || method == "fm") continue;
    const Partition partition = run(mesh, {.method = method, .k = 3, .shares = {3, 2}});
    EXPECT_LE(serial_metrics(mesh, partition).balance(), 1.03) << method;
  }
}

TEST(Classic, GeometricMethodsFindTheQuartersOfAGrid) {
  const Graph square = load("gen:grid2d:n=256");
  const Graph cube = load("gen:grid3d:n=512");
  for (const std::string method : {"rcb", "inertial", "hilbert", "morton"}) {
    EXPECT_EQ(serial_cut(square, run(square, {method, 4})), 32U) << method;
    EXPECT_EQ(serial_cut(cube, run(cube, {method, 8})), 192U) << method;
  }
}

TEST(Classic, OnlyTheHilbertCurveNeverJumps) {
  for (const char* source : {"gen:grid2d:n=256", "gen:grid3d:n=512"}) {
    const Graph grid = load(source);
    const auto steps_along_edges = [&](const std::string& method) {
      const std::vector<PartId> place = run(grid, {method, grid.vertex_count()}).parts;
      VertexId count = 0;
      for (VertexId v = 0; v < place.size(); ++v) {
        for (const VertexId u : grid.edges.neighbours(v)) count += place[u] == place[v] + 1 ? 1 : 0;
      }
      return count;
    };
    EXPECT_EQ(steps_along_edges("hilbert"), grid.vertex_count() - 1);
    EXPECT_EQ(steps_along_edges("morton"), grid.vertex_count() / 2);
  }
}

TEST(Classic, InertialLinesTurnWithTheGraphAndSeparateTheParts) {
  Graph grid = load("gen:grid2d:n=400");
  for (Vec3& p : grid.coordinates) p = {3 * p.x + p.y, 3 * p.x - p.y, 0};
  StepLog log;
  EXPECT_EQ(serial_cut(grid, run(grid, {"inertial", 2}, &log)), 20U);
  ASSERT_EQ(log.lines.size(), 1U);
  for (const Vec2 end : {log.lines[0].from, log.lines[0].to}) EXPECT_NEAR(end.x, -end.y, 1e-3);
  EXPECT_GT(serial_cut(grid, run(grid, {"rcb", 2})), 20U);
}

// Tries every move or swap on the whole graph.
Gain best_first_gain(const Graph& graph, const Partition& start, const std::string& method) {
  const auto before = static_cast<Gain>(serial_cut(graph, start));
  Gain best = INT64_MIN;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    for (VertexId u = 0; u < graph.vertex_count(); ++u) {
      if (start.parts[u] == start.parts[v]) continue;
      if (method == "fm" && std::ranges::count(graph.edges.neighbours(v), u) == 0) continue;
      std::vector<Move> moves{{v, start.parts[u]}};
      if (method == "kl") moves.push_back({u, start.parts[v]});
      best = std::max(best, before - static_cast<Gain>(serial_cut(graph, moved(start, moves))));
    }
  }
  return best;
}

TEST(Classic, RefinersTakeTheBestMoveAndKeepTheBestPrefix) {
  int refined = 0;
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 24, EdgeKind::kUndirected);
    if (graph.vertex_count() < 4) return;
    weigh_edges(graph, 9);
    const auto start = std::make_shared<Partition>(run(graph, {methods::kRandom, 2}));
    if (serial_cut(graph, *start) == 0) return;
    ++refined;
    for (const std::string method : {"kl", "fm"}) {
      StepLog log;
      const Partition result = run(graph, {.method = method, .k = 2, .start = start}, &log);
      const Pass& first = log.passes.at(0);
      EXPECT_EQ(first.gains.at(1), best_first_gain(graph, *start, method));
      if (method == "kl") {
        EXPECT_EQ(first.gains[first.kept], std::ranges::max(first.gains));
      }
      Gain gained = 0;
      for (const Pass& pass : log.passes) gained += pass.gains[pass.kept];
      EXPECT_GE(gained, 0);
      EXPECT_EQ(serial_cut(graph, result) + gained, serial_cut(graph, *start));
    }
  });
  EXPECT_GT(refined, 10);
}

TEST(Classic, DiffusionRebalancesAnyPartition) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 300, EdgeKind::kUndirected);
    Random random(seed);
    const PartId k = 1 + random.below(std::min(graph.vertex_count(), 12U));
    auto start = std::make_shared<Partition>(k, std::vector<PartId>(graph.vertex_count()));
    for (PartId& part : start->parts) part = random.below(1 + random.below(k));
    expect_balanced(graph, run(graph, {.method = methods::kDiffusion, .k = k, .start = start}));
  });
}

TEST(Classic, DiffusionShiftsTheBordersOfAPath) {
  auto start = std::make_shared<Partition>(3, std::vector<PartId>{0, 0, 0, 0, 0, 0, 1, 1, 2});
  EXPECT_THAT(run(path_graph(9), {.method = methods::kDiffusion, .k = 3, .start = start}).parts,
              ElementsAre(0, 0, 0, 1, 1, 1, 2, 2, 2));
}

TEST(Classic, DiffusionGrowsNewPartsInOnePlace) {
  const Graph mesh = load("gen:mesh:n=2500");
  auto start = std::make_shared<Partition>(run(mesh, {"rcb", 8}));
  start->part_count = 10;
  const Partition grown = run(mesh, {.method = methods::kDiffusion, .k = 10, .start = start});
  expect_balanced(mesh, grown);
  EXPECT_LT(serial_cut(mesh, grown), 2 * serial_cut(mesh, *start));
}

TEST(Classic, SlowMethodsRefuseBeforeTheyStart) {
  const Graph path = path_graph(200'000);
  EXPECT_THAT(error_of([&] { run(path, {"spectral", 2}); }), HasSubstr("too slow"));
  Graph grid = load("gen:grid2d:n=40000");
  weigh_edges(grid, 24);
  for (Weight& weight : grid.edge_weights) weight = 1U << weight;
  EXPECT_THAT(error_of([&] { run(grid, {"spectral", 2}); }), HasSubstr("would take"));
  EXPECT_THAT(error_of([&] { run(path, {"kl", 300}); }), HasSubstr("too slow"));
  EXPECT_THAT(error_of([&] { run(star_graph(50'000), {"fm", 2}); }), HasSubstr("too slow"));
}

}  // namespace
}  // namespace wavecut::test
