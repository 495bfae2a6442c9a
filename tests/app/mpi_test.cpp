// wavecut-mpi under its launcher, against the serial references and the plain commands.
#include "core/bfs/validate.hpp"
#include "core/io/vertex_data/tree_file.hpp"

#include "core/random.hpp"
#include "tests/support/mpi.hpp"

namespace wavecut::test {
namespace {

class Mpi : public MpiTest {
 protected:
  // With gaps between ids that need 64 bits.
  std::string random_arcs(std::uint64_t seed, VertexId vertices, unsigned arcs) {
    Random random(seed);
    const auto id = [&] {
      return (std::uint64_t{1} << 40) * random.below(1 + random.below(vertices));
    };
    std::string text = "# from to\n";
    for (unsigned i = 0; i < arcs; ++i) {
      const std::uint64_t tail = id();
      text += fmt::format("{} {}\n", tail, id());
    }
    return scratch.write(fmt::format("arcs{}.txt", seed), text);
  }

  nlohmann::json expect_serial_tree(int ranks, const std::string& source, Words options = {}) {
    SCOPED_TRACE(fmt::format("{} on {} ranks", source, ranks));
    const bool undirected = std::ranges::count(options, "--undirected") > 0;
    options.insert(options.begin(),
                   {"bfs", source, "--validate", "--out", scratch.path("ours.csv")});
    auto search = json_on(ranks, options);
    const Graph graph = load(source);
    Sources sources;
    for (const auto& id : search.at("sources")) sources.push_back(find_vertex(graph, id.dump()));
    write_tree(scratch.path("serial.csv"), graph.ids,
               serial_bfs(graph.forward(undirected), sources));
    EXPECT_TRUE(contents(scratch.path("ours.csv")) == contents(scratch.path("serial.csv")));
    EXPECT_EQ(search.at("ranks"), ranks);
    EXPECT_EQ(search.at("edges"), graph.edge_count());
    EXPECT_EQ(search.at("directed"), graph.directed());
    return search;
  }

  // Of the file that `spmv` has written, after three products.
  void expect_serial_product(const std::string& source) {
    const Graph graph = load(source);
    std::vector<double> x(graph.vertex_count());
    for (VertexId v = 0; v < x.size(); ++v) x[v] = v % 17;
    for (int i = 0; i < 3; ++i) {
      std::vector<double> y = x;
      for (VertexId v = 0; v < x.size(); ++v) {
        for (const VertexId u : graph.forward().neighbours(v)) y[v] += x[u];
        y[v] /= graph.forward().degree(v) + 1;
      }
      x = y;
    }
    std::istringstream rows(contents(scratch.path("x.csv")));
    std::string id;
    std::getline(rows, id);
    for (VertexId v = 0; v < x.size(); ++v) {
      double value = -1;
      std::getline(rows >> std::ws, id, ',') >> value;
      ASSERT_EQ(id, graph.ids[v]);
      ASSERT_NEAR(value, x[v], 1e-11) << source << ", vertex " << id;
    }
  }

  void expect_one_message(const Words& arguments, const std::string& message, int status = 1) {
    const Outcome outcome = on_ranks(3, arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.err.find(message), outcome.err.rfind(message)) << outcome.err;
  }
};

TEST_P(Mpi, SearchGivesTheSerialTree) {
  const std::string tiny = scratch.write("tiny.graph", "3 1\n\n3\n2\n");
  for (const int ranks : {1, 2, 3, 7}) {
    expect_serial_tree(ranks, random_arcs(ranks, 3000, 5000));
    expect_serial_tree(ranks, tiny, {"--source", "3"});
    expect_serial_tree(ranks, "gen:kron:scale=13");
  }
  expect_serial_tree(3, random_arcs(8, 900, 2000), {"--policy", "pull", "--method", "random"});
  expect_serial_tree(2, random_arcs(9, 900, 700), {"--undirected", "--repeat", "2"});
  expect_serial_tree(3, "gen:grid3d:n=30000",
                     {"--source", "09", "--source", "29000", "--source", "9", "--policy", "density",
                      "--density", "3%"});
  expect_serial_tree(2, converted("gen:road:n=3000", "road.mtx"), {"--method", "ptscotch"});
  // Arcs between near ids leave few ghosts, so ranks push before their messages have come.
  Random random(5);
  std::string near;
  for (unsigned i = 0; i < 12000; ++i)
    near += fmt::format("{} {}\n", 20 + i / 3, i / 3 + random.below(50));
  for (const int ranks : {2, 7}) {
    const auto search =
        expect_serial_tree(ranks, scratch.write("near.txt", near), {"--source", "2000"});
    EXPECT_GT(search["by_rank"][1].at("overlap_ms"), 0);
  }
  for (const std::string& source : {scratch.path("near.txt"), std::string("gen:kron:scale=13")}) {
    for (const int ranks : {1, 3}) {
      const auto any =
          json_on(ranks, {"bfs", source, "--parents", "any", "--validate", "--source", "2000"});
      EXPECT_EQ(frontiers(any), frontiers(json({"bfs", source, "--source", "2000"})));
    }
  }
  // A clique makes it pull, and it pushes early again along the path behind.
  std::string tadpole;
  for (unsigned v = 1; v < 3000; ++v) {
    for (unsigned u = v < 300 ? 0 : v - 1; u < v; ++u)
      tadpole += fmt::format("{} {}\n{} {}\n", u, v, v, u);
  }
  const auto search =
      expect_serial_tree(2, scratch.write("tadpole.txt", tadpole),
                         {"--source", "0", "--policy", "density", "--density", "5%"});
  EXPECT_EQ(search["levels"][1].at("direction"), "pull");
  EXPECT_EQ(search["levels"][1500].at("edges_examined"), 2);
}

TEST_P(Mpi, RanksMayMixBackEnds) {
  const Outcome outcome =
      run_job(fmt::format(R"(-n 1 "$0" "$@" --backend {} : -n 2 "$0" "$@" --backend cpu)",
                          name_of(GetParam())),
              {"bfs", "gen:urand:scale=12", "--validate", "--json"});
  const auto search = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(frontiers(search), frontiers(json({"bfs", "gen:urand:scale=12"})));
  EXPECT_THAT(search["by_rank"][2]["device"].get<std::string>(), HasSubstr("CPU"));
  EXPECT_THAT(run_job(R"(-n 1 "$0" "$@" : -n 1 "$0" "$@" --validate)", {"bfs", "gen:grid2d"}).err,
              HasSubstr("may differ only in"));
}

TEST_P(Mpi, ProductsAreTheSerialOnes) {
  const Words three{"--iterations", "3", "--out", scratch.path("x.csv")};
  const auto command = [&](const std::string& source, Words more = {}) {
    more.insert(more.begin(), {"spmv", source});
    more.insert(more.end(), three.begin(), three.end());
    return more;
  };
  const std::string arcs = random_arcs(1, 2000, 3000);
  const auto plain = json(command(arcs));
  expect_serial_product(arcs);
  for (const int ranks : {1, 2, 3, 7}) {
    const auto shared =
        json_on(ranks, command(arcs, ranks == 3 ? Words{"--method", "random"} : Words{}));
    expect_serial_product(arcs);
    EXPECT_EQ(shared.at("entries"), plain.at("entries"));
    EXPECT_NEAR(shared.at("sum"), plain.at("sum"), 1e-7);
  }
  json(command("gen:kron:scale=12"));
  expect_serial_product("gen:kron:scale=12");
  json_on(3, command("gen:kron:scale=12"));
  expect_serial_product("gen:kron:scale=12");
  const std::string tiny = scratch.write("tiny.txt", "1 2\n2 3\n");
  json_on(7, command(tiny));
  expect_serial_product(tiny);
}

TEST_P(Mpi, CountsAreThoseOfTheModel) {
  const std::string mesh = converted("gen:mesh:n=3000", "mesh.graph");
  const std::string parts = scratch.path("mesh.part");
  const auto scores = json({"partition", mesh, "-k", "3", "--method", "multilevel", "-o", parts});
  const auto model = json({"simulate", mesh, "--partition", parts, "--policy", "push"});
  const auto search = json_on(3, {"bfs", mesh, "--partition", parts, "--policy", "push", "--trace",
                                  scratch.path("t.json")});
  ASSERT_EQ(search.at("levels").size(), model.at("levels").size());
  for (std::size_t i = 0; i < model["levels"].size(); ++i) {
    for (const char* key : {"messages", "ghost_updates", "edges_examined"})
      EXPECT_EQ(search["levels"][i].at(key), model["levels"][i].at(key)) << key << ' ' << i;
  }
  std::vector<double> traced_work(3);
  for (const auto trace = nlohmann::json::parse(contents(scratch.path("t.json")));
       const auto& event : trace.at("traceEvents"))
    traced_work.at(event.at("tid")) += event.at("args").value("work", 0.0);
  for (int rank = 0; rank < 3; ++rank)
    EXPECT_EQ(traced_work[rank], search["by_rank"][rank].at("work"));

  const auto ours = json_on(3, {"spmv", mesh, "--partition", parts, "--iterations", "1"});
  EXPECT_GT(json_on(3, {"spmv", mesh, "--method", "random", "--iterations", "1"}).at("bytes"),
            10 * ours.at("bytes").get<int>());
  EXPECT_EQ(ours.at("bytes"), 8 * scores.at("comm_volume").get<int>());
  for (int rank = 0; rank < 3; ++rank) {
    EXPECT_EQ(ours["by_rank"][rank].at("messages"), scores["parts"][rank].at("neighbors"));
    EXPECT_EQ(ours["by_rank"][rank].at("ghosts"), scores["parts"][rank].at("ghost_vertices"));
  }
}

TEST_P(Mpi, ScoresItsPartitionsAsEvaluateDoes) {
  const std::string weighted = scratch.write("weighted.graph",
                                             "5 4 111 2\n% sizes, two weights\n2 1 3 2 7\n1 2 1 1 "
                                             "7 3 2\n3 4 1 2 2 4 1 5 9\n1 1 1 3 1\n1 0 2 3 9\n");
  const std::string road = converted("gen:road:n=4000", "road.graph");
  for (const auto& [graph, method] :
       std::vector<std::pair<std::string, std::string>>{{road, "ptscotch"},
                                                        {road, "parhip"},
                                                        {weighted, "blocks"},
                                                        {random_arcs(2, 500, 600), "random"}}) {
    const auto ours =
        json_on(3, {"partition", graph, "-k", "4", "--method", method, "-o", scratch.path("p")});
    const auto plain = json({"evaluate", graph, scratch.path("p")});
    for (const char* key :
         {"edge_cut", "comm_volume", "balance", "neighbors", "pieces", "findings", "parts"})
      EXPECT_EQ(ours.at(key), plain.at(key)) << key << ", " << method;
    if (graph == weighted) {
      EXPECT_THAT(ours.at("warnings").dump(), HasSubstr("missed the balance goal"));
    }
    if (graph != road) continue;
    EXPECT_LT(ours.at("edge_cut"),
              3 * json({"partition", road, "-k", "4"}).at("edge_cut").get<int>());
    EXPECT_LT(ours.at("balance"), 1.05);
  }
}

TEST_P(Mpi, ReadsWhatThePlainCommandsRead) {
  const auto expect_read = [&](const std::string& name, const std::string& text, bool in_shares) {
    const std::string path = scratch.write(name, text);
    const auto ours = json_on(3, {"bfs", path});
    const auto plain = json({"bfs", path});
    for (const char* key : {"vertices", "edges", "directed", "sources", "reached"})
      EXPECT_EQ(ours.at(key), plain.at(key)) << key << ", " << name;
    EXPECT_EQ(ours.at("notes").dump().find("whole graph") == std::string::npos, in_shares) << name;
  };
  expect_read("excel.csv", "\xEF\xBB\xBFSource,Target\r\n9,8\r\n5,7\r\n7,6\r\n,\r\n", true);
  expect_read("both.edges", "3 1\n2 3\n2 2", true);
  expect_read("swapped.csv", "Target,Source\n1,2\n2,3\n", false);
  expect_read("wide.mtx", "%%MatrixMarket matrix coordinate real general\n2 3 2\n1 3 0.5\n2 3 1\n",
              true);
  // Each is longer than what is judged first.
  std::string rows;
  std::string typed = "Source,Target,Type\n";
  for (int v = 1; v <= 40000; ++v) {
    rows += fmt::format("{} {}\n", v % 9973 * 7919 % 9973, v * 31 % 9967);
    typed += fmt::format("{},{},{}\n", v / 2, v, v < 39000 ? "Undirected" : "Directed");
  }
  expect_read("long.txt", rows, true);
  expect_read("counted.txt", "9973 40000\n" + rows, false);
  expect_read("cut.txt", "# Nodes: 9973 Edges: 50000\n" + rows, false);
  expect_read("typed.csv", typed, false);
  expect_read("small.gr", "p sp 3 2\na 1 2 5\na 3 2 5\n", false);
}

TEST_P(Mpi, BadInputGivesOneMessageAndNoFile) {
  const std::string path = scratch.write("path.graph", "3 2\n2\n1 3\n2\n");
  const std::string out = scratch.write("out.csv", "old");
  expect_one_message({"bfs", scratch.write("a.graph", "4 2\n2\n1 x\n\ny\n"), "--out", out},
                     "a.graph:3: ");
  expect_one_message({"bfs", scratch.write("b.graph", "3 2\n2\n1\n2\n")},
                     "b.graph:4: 3 lists 2 but 2 does not list 3");
  expect_one_message(
      {"spmv",
       scratch.write("c.mtx", "%%MatrixMarket matrix coordinate pattern general\n3 3 3\n1 2\n")},
      "3 entries declared, 1 found");
  expect_one_message({"bfs", scratch.path("absent.graph")}, "absent.graph: cannot be read");
  expect_one_message({"bfs", path, "--source", "4", "--out", out}, "no vertex 4");
  expect_one_message({"spmv", path, "--partition", scratch.write("p", "0\n3\n1\n")},
                     "p:2: part 3 needs more");
  expect_one_message({"bfs", path, "--out", scratch.path("no/such.csv")}, "such.csv");
  expect_one_message({"partition", path, "-o", path}, "also being read");
  expect_one_message({"bfs", scratch.write("h.hgr", "2 3\n1 2\n2 4\n")}, "h.hgr:3: ");
  expect_one_message({"partition", "gen:grid2d:n=100", "-k", "16", "--method", "parhip"},
                     "ParHIP needs");
  expect_one_message({"bfs", path, "--colour"}, "--colour", 2);
  EXPECT_EQ(contents(out), "old");
}

TEST_P(Mpi, AKilledRankEndsTheJob) {
  const std::string out = scratch.write("out.csv", "old");
  const Outcome outcome = run_job(R"(-n 1 "$0" "$@" : -n 1 timeout -s KILL 1 "$0" "$@")",
                                  {"spmv", "gen:grid2d:n=1000000", "--iterations", "1000000",
                                   "--out", out, "--backend", "cpu"});
  constexpr int kTimedOut = 124;
  EXPECT_THAT(outcome.status, AllOf(::testing::Ne(0), ::testing::Ne(kTimedOut)));
  EXPECT_THAT(outcome.err, HasSubstr("rank 1"));
  EXPECT_EQ(contents(out), "old");
}

TEST_P(Mpi, ARankWithoutMemoryEndsTheJob) {
  const std::string out = scratch.write("out.json", "old");
  const Outcome outcome =
      run_job(R"(-n 1 "$0" "$@" : -n 1 prlimit --data=200000000 "$0" "$@")",
              {"bfs", "gen:grid3d:n=3000000", "--record", out, "--backend", "cpu"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, ContainsRegex("wavecut-mpi: .*memory"));
  EXPECT_EQ(contents(out), "old");
}

#if WAVECUT_HAS_PARMETIS
TEST_P(Mpi, ParmetisPartitionsAndAdapts) {
  const std::string mesh = converted("gen:mesh:n=3000", "mesh.graph");
  const Words partition{"partition", mesh, "-k", "5", "--method", "parmetis"};

  const auto metis = json({"partition", mesh, "-k", "5"});
  EXPECT_LT(json_on(3, partition).at("edge_cut"), 1.5 * metis.at("edge_cut").get<int>());
  json({"partition", mesh, "-k", "5", "--targets", "1.5", "-o", scratch.path("old")});
  Words adapt = partition;
  adapt.insert(adapt.end(),
               {"--start-file", scratch.path("old"), "--itr", "0.001", "-o", scratch.path("new")});
  const auto adapted = json_on(3, adapt);
  EXPECT_LT(adapted.at("balance"), 1.08);
  const std::string before = contents(scratch.path("old"));
  const std::string after = contents(scratch.path("new"));
  int moved = 0;
  for (std::size_t i = 0; i < before.size(); ++i) moved += before[i] != after.at(i) ? 1 : 0;
  EXPECT_EQ(adapted.at("moved_vertices"), moved);
  EXPECT_LT(moved, 1000);
}
#else
TEST_P(Mpi, SaysHowToAddParmetis) {
  expect_one_message({"partition", "gen:grid2d:n=900", "--method", "parmetis"},
                     "./run build --parmetis");
}
#endif

ON_BOTH_BACKENDS(Mpi);

}  // namespace
}  // namespace wavecut::test
