// libwavecut_metis.so, called as a solver would call it.
#include <dlfcn.h>
#include <metis.h>

#include "core/partition/scores/metrics.hpp"
#include "core/process.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

using Indices = std::vector<idx_t>;

std::string metis_library() {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename("libwavecut_metis.so");
}

template <class Function>
Function* entry_point(const char* name) {
  static void* const library = dlopen(metis_library().c_str(), RTLD_NOW | RTLD_LOCAL);
  return reinterpret_cast<Function*>(dlsym(library, name));
}

struct GraphCall {
  explicit GraphCall(const Graph& graph)
      : offsets(graph.edges.offsets.begin(), graph.edges.offsets.end()),
        targets(graph.edges.targets.begin(), graph.edges.targets.end()),
        parts(graph.vertex_count(), -7) {}

  int run(const char* name = "METIS_PartGraphKway") {
    auto n = static_cast<idx_t>(parts.size());
    const auto or_null = [](auto& values) { return values.empty() ? nullptr : values.data(); };
    return entry_point<decltype(METIS_PartGraphKway)>(name)(
        &n, &constraints, offsets.data(), targets.data(), or_null(weights), nullptr,
        or_null(edge_weights), &k, or_null(shares), or_null(tolerances), options.data(), &objective,
        parts.data());
  }
  [[nodiscard]] PartitionMetrics scored_on(const Graph& graph) const {
    return serial_metrics(
        graph,
        {static_cast<PartId>(k), {parts.begin(), parts.end()}, {{shares.begin(), shares.end()}}});
  }

  Indices offsets;
  Indices targets;
  Indices parts;
  Indices weights;
  Indices edge_weights;
  std::vector<real_t> shares;
  std::vector<real_t> tolerances;
  Indices options = Indices(METIS_NOPTIONS, -1);
  idx_t constraints = 1;
  idx_t k = 6;
  idx_t objective = -1;
};

TEST(MetisLibrary, ReturnsWhatItWasAskedFor) {
  Graph graph = load("gen:mesh:n=3000");
  GraphCall call(graph);
  ASSERT_EQ(call.run(), METIS_OK);
  EXPECT_EQ(call.objective, call.scored_on(graph).edge_cut());
  EXPECT_LE(call.scored_on(graph).balance(), 1.031);

  GraphCall fortran(graph);
  fortran.options[METIS_OPTION_NUMBERING] = 1;
  for (Indices* array : {&fortran.offsets, &fortran.targets, &call.parts}) {
    for (idx_t& value : *array) ++value;
  }
  ASSERT_EQ(fortran.run("metis_partgraphkway_"), METIS_OK);
  EXPECT_EQ(fortran.parts, call.parts);
  ASSERT_EQ(call.run("METIS_PartGraphRecursive"), METIS_OK);
  EXPECT_LE(call.scored_on(graph).balance(), 1.003);

  call.options[METIS_OPTION_OBJTYPE] = METIS_OBJTYPE_VOL;
  call.options[METIS_OPTION_CONTIG] = 1;
  ASSERT_EQ(call.run(), METIS_OK);
  EXPECT_EQ(call.objective, call.scored_on(graph).comm_volume());
  EXPECT_EQ(call.scored_on(graph).split_parts(), 0U);

  GraphCall weighed(graph);
  weighed.k = weighed.constraints = 2;
  weighed.shares = {0.25F, 0.6F, 0.75F, 0.4F};
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    weighed.weights.insert(weighed.weights.end(), {v % 2 == 0 ? 3 : 0, v % 2 == 0 ? 0 : 1});
    for (const VertexId u : graph.edges.neighbours(v))
      weighed.edge_weights.push_back(static_cast<idx_t>(1 + (u + v) % 5));
  }
  graph.constraints = 2;
  graph.vertex_weights.assign(weighed.weights.begin(), weighed.weights.end());
  graph.edge_weights.assign(weighed.edge_weights.begin(), weighed.edge_weights.end());
  ASSERT_EQ(weighed.run(), METIS_OK);
  EXPECT_LE(weighed.scored_on(graph).balance(), 1.032);
  EXPECT_EQ(weighed.objective, weighed.scored_on(graph).edge_cut());
}

TEST(MetisLibrary, RefusesWhatItCannotHonour) {
  const Graph graph = load(data_file("two-triangles.txt"));
  const auto status_with = [&](const std::function<void(GraphCall&)>& change) {
    GraphCall call(graph);
    call.k = 2;
    change(call);
    const int status = call.run();
    EXPECT_EQ(call.parts[0] == -7, status != METIS_OK) << "a failure leaves the result alone";
    return status;
  };
  EXPECT_EQ(status_with([](GraphCall& call) { call.k = 1; }), METIS_OK);
  EXPECT_EQ(status_with([](GraphCall& call) { call.k = 99; }), METIS_OK);
  EXPECT_EQ(status_with([](GraphCall& call) { call.targets[0] = 0; }), METIS_OK);
  EXPECT_EQ(status_with([](GraphCall& call) { call.options[METIS_OPTION_CTYPE] = METIS_CTYPE_RM; }),
            METIS_OK);
  EXPECT_EQ(status_with([](GraphCall& call) { call.tolerances = {1}; }), METIS_OK);
  EXPECT_EQ(status_with([](GraphCall& call) { call.tolerances = {0.5F}; }), METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) { call.k = 0; }), METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) { call.targets[1] = 99; }), METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) { call.offsets[2] = 0; }), METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) { call.shares = {0.5F, 0.7F}; }), METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) { call.weights.assign(call.parts.size(), -1); }),
            METIS_ERROR_INPUT);
  EXPECT_EQ(
      status_with([](GraphCall& call) { call.options[METIS_OPTION_OBJTYPE] = METIS_OBJTYPE_NODE; }),
      METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) { call.options[METIS_OPTION_UFACTOR] = 0; }),
            METIS_ERROR_INPUT);
  EXPECT_EQ(status_with([](GraphCall& call) {
              std::ranges::fill(call.offsets, 0);
              call.options[METIS_OPTION_CONTIG] = 1;
            }),
            METIS_ERROR);
}

TEST(MetisLibrary, CutsAStripOfSquaresAcross) {
  constexpr idx_t kLong = 40;
  constexpr idx_t kWide = 4;
  Indices offsets{0};
  Indices corners;
  for (idx_t x = 0; x < kLong; ++x) {
    for (idx_t y = 0; y < kWide; ++y) {
      const idx_t node = x * (kWide + 1) + y;
      corners.insert(corners.end(), {node + 1, node, node + kWide + 1, node + kWide + 2});
      offsets.push_back(static_cast<idx_t>(corners.size()));
    }
  }
  idx_t elements = kLong * kWide;
  idx_t nodes = (kLong + 1) * (kWide + 1);
  idx_t k = 2;
  idx_t cut = 0;
  Indices of_elements(elements);
  Indices of_nodes(nodes);
  const auto expect_halves = [&](int status, idx_t expected_cut) {
    EXPECT_EQ(status, METIS_OK);
    EXPECT_EQ(cut, expected_cut);
    EXPECT_EQ(of_nodes.front(), of_elements.front());
    EXPECT_EQ(of_nodes.back(), 1 - of_elements.front());
  };
  for (idx_t common : {1, 2}) {
    expect_halves(entry_point<decltype(METIS_PartMeshDual)>("METIS_PartMeshDual")(
                      &elements, &nodes, offsets.data(), corners.data(), nullptr, nullptr, &common,
                      &k, nullptr, nullptr, &cut, of_elements.data(), of_nodes.data()),
                  common == 2 ? kWide : 3 * kWide - 2);
  }
  expect_halves(entry_point<decltype(METIS_PartMeshNodal)>("METIS_PartMeshNodal")(
                    &elements, &nodes, offsets.data(), corners.data(), nullptr, nullptr, &k,
                    nullptr, nullptr, &cut, of_elements.data(), of_nodes.data()),
                3 * kWide + 1);
}

TEST(MetisLibrary, BringsNoLibraryIntoASolver) {
  Progress progress;
  const std::string needed = Process({"ldd", metis_library()}, "ldd", progress).finish().output;
  EXPECT_THAT(needed, HasSubstr("libc.so"));
  for (const char* name : {"libstdc++", "libgomp", "libmetis", ".env"})
    EXPECT_THAT(needed, ::testing::Not(HasSubstr(name)));
}

class PreloadedMetis : public CommandTest {};

TEST_P(PreloadedMetis, LeavesOurOwnMetisMethodAlone) {
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("wavecut");
  Progress progress;
  const auto preloaded =
      Process({"env", "LD_PRELOAD=" + metis_library(), program, "partition", "gen:mesh:n=3000",
               "-k", "7", "--method", "metis", "--backend", "cpu", "--json"},
              "wavecut", progress)
          .finish();
  EXPECT_EQ(nlohmann::json::parse(preloaded.output).at("parts"),
            json({"partition", "gen:mesh:n=3000", "-k", "7", "--method", "metis"}).at("parts"));
}

ON_BOTH_BACKENDS(PreloadedMetis);

}  // namespace
}  // namespace wavecut::test
