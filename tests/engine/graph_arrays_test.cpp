#include "engine/graph_arrays.hpp"

#include <random>

#include "tests/support/partitions.hpp"

namespace wavecut::test {
namespace {

class Arrays : public OnBackend {
 protected:
  // A copy where the device reads it, as a caller's own would be.
  template <class T>
  ArrayView given(const char* name, const std::vector<T>& values) {
    const auto copy = std::make_shared<DeviceArray<T>>(device(), values);
    kept_.push_back(copy);
    return view_of(*copy, name);
  }
  ArrayView whole(const char* name, const std::vector<std::int64_t>& values) {
    return given(name, values);
  }
  ArrayView real(const char* name, const std::vector<double>& values) {
    return given(name, values);
  }

  // Both ways must say the same.
  std::string refusal_of(const GraphArrays& arrays) {
    Notes notes;
    std::string said = error_of([&] { import_graph(arrays, progress); });
    EXPECT_EQ(error_of([&] { import_on_device(arrays, notes); }), said);
    return said;
  }

  Progress progress;

 private:
  std::vector<std::shared_ptr<void>> kept_;
};

TEST_P(Arrays, GiveTheGraphThatAFileOfTheSameEntriesGives) {
  for_random_seeds([&](std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const auto n = static_cast<std::int64_t>(1 + random() % 40);
    const bool directed = seed % 2 == 0;
    const double unit = std::array{1.0, 0.25, 1.0 / 4096}[seed % 3];
    std::vector<std::int64_t> offsets{0};
    std::vector<std::int64_t> tails;
    std::vector<std::int64_t> heads;
    std::vector<double> values;
    std::string entries;
    for (std::int64_t row = 0; row < n; ++row) {
      for (std::uint64_t left = random() % 7; left > 0; --left) {
        tails.push_back(row);
        heads.push_back(static_cast<std::int64_t>(random() % n));
        values.push_back(random() % 9 == 0 ? -7 : unit * static_cast<double>(1 + random() % 5));
        entries += fmt::format("{} {} {}\n", row, heads.back(), values.back());
      }
      offsets.push_back(std::ssize(heads));
    }
    const Graph read =
        load_text("a.mtx",
                  fmt::format("%%MatrixMarket matrix coordinate real {0}\n{1} {1} {2}\n{3}",
                              directed ? "general" : "symmetric", n, heads.size(), entries),
                  {.zero_based = true, .weights = true});
    for (const bool by_rows : {true, false}) {
      const GraphArrays arrays{whole("starts", by_rows ? offsets : tails),
                               whole("heads", heads),
                               by_rows,
                               n,
                               directed ? EdgeKind::kDirected : EdgeKind::kUndirected,
                               real("weights", values)};
      Notes notes;
      const Engine built(import_on_device(arrays, notes));
      const Graph imported = import_graph(arrays, progress);
      for (const Graph* graph : {&built.graph(), &imported}) {
        EXPECT_EQ(std::tie(graph->edges, graph->out, graph->in, graph->edge_weights),
                  std::tie(read.edges, read.out, read.in, read.edge_weights));
      }
      EXPECT_EQ(notes, imported.notes);
      EXPECT_EQ(warnings_of(imported), warnings_of(read));
    }
  });
}

TEST_P(Arrays, OnADeviceStayThereThroughASearchAndAPartition) {
  Graph graph = load("gen:grid3d:n=216000");
  weigh_edges(graph, 9);
  const DeviceGraph own(device(), graph);
  const std::uint64_t downloaded = device().bytes_downloaded();
  Notes notes;
  Engine engine(import_on_device({.starts = view_of(own.edges.offsets),
                                  .heads = view_of(own.edges.targets),
                                  .edge_weights = view_of(own.edge_weights)},
                                 notes));
  const Search search = engine.search_once({{5}}, progress);
  EXPECT_LT(device().bytes_downloaded() - downloaded, graph.vertex_count() / 4);
  const Scored scored = make_partition(engine, {"multilevel", 2}, progress);
  EXPECT_LT(device().bytes_downloaded() - downloaded,
            graph.edges.entry_count() * sizeof(VertexId) / 2);
  EXPECT_EQ(search.tree->levels.download(), serial_bfs(graph.edges, Sources{5}).levels);
  EXPECT_TRUE(scored->metrics == serial_metrics(graph, scored->outcome.partition));
}

TEST_P(Arrays, OnADeviceGiveThePartitionsOfTheirGraph) {
  for_random_seeds([&](std::uint64_t seed) {
    Graph graph = random_graph(seed, 150, EdgeKind::kUndirected);
    if (seed % 2 == 0) weigh_edges(graph, 9);
    Engine owned(device(), {std::make_shared<Graph>(graph)}, progress);
    Engine built(DeviceGraph(device(), graph));
    EXPECT_EQ(built.component_count(), find_components(graph.edges).sizes.size());
    for (const char* method : {"multilevel", "metis", "greedy"}) {
      const PartitionSettings settings{method, std::min(graph.vertex_count(), 3U)};
      EXPECT_EQ(make_partition(built, settings, progress)->outcome.partition.parts,
                make_partition(owned, settings, progress)->outcome.partition.parts)
          << method;
    }
  });
}

TEST_P(Arrays, ThatAreWrongAreRefusedByTheirFirstWrongEntry) {
  const auto rows = [&](const std::vector<std::int64_t>& offsets,
                        const std::vector<std::int64_t>& targets) {
    return GraphArrays{whole("offsets", offsets), whole("targets", targets)};
  };
  EXPECT_EQ(refusal_of(rows({0, 1, 2}, {1, 0})), "no error");
  EXPECT_EQ(refusal_of(rows({0, 0}, {})), "no error");
  EXPECT_EQ(refusal_of(rows({}, {})), "offsets is empty, and must start with 0");
  EXPECT_EQ(refusal_of(rows({0}, {})), "the graph has no vertices");
  EXPECT_EQ(refusal_of(rows({0, 1, 2}, {1, 2})), "targets[1] is 2, and must be from 0 to 1");
  EXPECT_EQ(refusal_of(rows({0, 1, 2}, {-1, 0})), "targets[0] is -1, and must be from 0 to 1");
  EXPECT_EQ(refusal_of(rows({0, 1, 2}, {1, 1LL << 32})),
            "targets[1] is 4294967296, and must be from 0 to 1");
  EXPECT_EQ(refusal_of(rows({1, 1, 2}, {1, 0})), "offsets[0] is 1, and must be 0");
  EXPECT_EQ(refusal_of(rows({0, 2, 1, 2}, {1, 0})),
            "offsets[2] falls to 1, but offsets must never fall");
  EXPECT_EQ(refusal_of(rows({0, 1, 3}, {1, 0})), "offsets[2] is 3, and must be from 0 to 2");
  EXPECT_EQ(refusal_of(rows({0, 1, 1}, {1, 0})), "offsets ends at 1, but targets has 2 entries");
  EXPECT_EQ(refusal_of({whole("offsets", {0, 1, 2}), real("targets", {1, 0})}),
            "targets holds floating-point numbers, and must hold integers");
  EXPECT_EQ(refusal_of({whole("tails", {0, 1}), whole("heads", {1}), false}),
            "heads has 1 entry, and needs 2: one for each of tails");
  EXPECT_EQ(refusal_of({whole("tails", {0, 3}), whole("heads", {1, 1}), false, 3}),
            "tails[1] is 3, and must be from 0 to 2");

  GraphArrays weighted = rows({0, 1, 2}, {1, 0});
  weighted.edge_weights = real("weights", {1, NAN});
  EXPECT_EQ(refusal_of(weighted), "weights[1] is nan, and must be a finite number");
  weighted.edge_weights.reset();
  weighted.vertex_weights = real("loads", {1, 2, 3});
  EXPECT_EQ(error_of([&] { import_graph(weighted, progress); }),
            "loads has 3 entries, and needs 2: one for each vertex");
}

ON_BOTH_BACKENDS(Arrays);

}  // namespace
}  // namespace wavecut::test
