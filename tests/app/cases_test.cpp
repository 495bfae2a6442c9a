// Small files that were once read or partitioned wrongly in silence, with their right values.
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

class Cases : public CommandTest {
 protected:
  static std::string table(const std::string& name) { return data_file("tables/" + name); }

  std::string vertices_with(const std::string& coordinates) {
    json({"convert", table("ring4.csv"), scratch.path("o.graph"), "--vertices",
          scratch.path("o.csv"), "--coords", table(coordinates)});
    return contents(scratch.path("o.csv"));
  }

  static nlohmann::json partition(const std::string& name, std::vector<std::string> options) {
    options.insert(options.begin(), {"partition", data_file("partitions/" + name)});
    return json(options);
  }
};

TEST_P(Cases, TablesOfNodes) {
  EXPECT_THAT(vertices_with("coords_node.csv"), HasSubstr("z\n1,1,9.5,0.5,0\n"));
  EXPECT_THAT(vertices_with("coords_gephi.csv"), HasSubstr("z\n1,1,a,9.5,0.5,0\n"));
  EXPECT_THAT(vertices_with("coords_extra.csv"), HasSubstr("z,population\n1,1,0.5,0.5,0,52000\n"));
  EXPECT_THAT(vertices_with("coords_latlon.csv"), HasSubstr("\n2,2,10.9,60.1,0,"));
  const std::vector<Vec3> streets = load(table("streets_osm.graphml")).coordinates;
  const auto width = [&](float Vec3::* axis) {
    const auto [low, high] = std::ranges::minmax(streets, {}, axis);
    return high.*axis - low.*axis;
  };
  EXPECT_NEAR(width(&Vec3::x) / width(&Vec3::y), 1, 0.01);
}

TEST_P(Cases, TablesOfOtherShapes) {
  const auto size = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "info");
    const auto info = json(arguments);
    return std::pair<int, int>(info.at("vertices"), info.at("edges"));
  };
  EXPECT_THAT(run({"info", table("adjacency_list.csv")}).err,
              AllOf(HasSubstr("ragged"), HasSubstr("--format adjlist")));
  EXPECT_EQ(size({table("adjacency_list.csv"), "--format", "adjlist"}), std::pair(5, 6));
  EXPECT_EQ(size({table("edge_index.txt")}), std::pair(12, 17));
  EXPECT_EQ(size({table("matrix_named.csv")}), std::pair(5, 4));
  EXPECT_EQ(size({table("windows_1252.graphml")}), std::pair(2, 1));
  EXPECT_EQ(json({"info", table("pairs.hgr")}).at("nets"), 3);
  EXPECT_THAT(run({"info", table("flipped_bit.txt.gz")}).err, HasSubstr("damaged"));
}

TEST_P(Cases, ValuesNamesAndAttributes) {
  const auto weighed = [](const char* name) {
    return edges_of(load(table(name), {.weights = true}));
  };
  EXPECT_EQ(weighed("osmnx_edges.csv"), "1>2:611 2>3:167 3>1:1000");
  EXPECT_EQ(weighed("weight_and_value.gexf"), "a-b:2");
  EXPECT_EQ(weighed("weighted.col"), "1-2:7 2-3:9");
  EXPECT_EQ(load(table("entity.gml")).labels.at(0), "Jürgen");
  EXPECT_EQ(load_text("g.graphml",
                      "<?xml version='1.0' encoding='windows-1252'?><graphml><graph><node "
                      "id='\x80\xFC'/></graph></graphml>")
                .ids[0],
            "€ü");
  EXPECT_EQ(json({"info", table("two_partitions.paj")}).at("attributes").size(), 2U);
  EXPECT_EQ(json({"evaluate", table("named.csv"), table("parts_named.csv")}).at("k"), 2);
  const auto made =
      json({"partition", table("odd_names.csv"), "-k", "2", "--out", scratch.path("p.csv")});
  EXPECT_EQ(json({"evaluate", table("odd_names.csv"), scratch.path("p.csv")}).at("parts"),
            made.at("parts"));
}

TEST_P(Cases, WhereMetisFailsAMethodIsOfferedThatDoesNot) {
  for (const auto& [name, options] : std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"grid2k.graph", {"-k", "3", "--targets", "1,10,100"}},
           {"path3.graph", {"-k", "2"}},
           {"k_near_n.graph", {"-k", "300"}},
           {"two_con.graph", {"-k", "2", "--imbalance", "70%"}}}) {
    EXPECT_THAT(partition(name, options).at("warnings").dump(),
                AllOf(HasSubstr(" empty"), HasSubstr("--method multilevel does better")))
        << name;
    std::vector<std::string> offered = options;
    offered.insert(offered.end(), {"--method", "multilevel"});
    EXPECT_THAT(partition(name, offered).at("warnings"), IsEmpty()) << name;
  }
  const auto islands = partition("streets_islands.graph", {"-k", "64", "--contiguous"});
  EXPECT_EQ(islands.at("pieces"), 80);
  EXPECT_THAT(islands.at("warnings").dump(),
              testing::ContainsRegex("multilevel does better.* 6[4-9] pieces instead of 80"));
  EXPECT_THAT(partition("clique.graph", {"-k", "4"}).at("warnings"), IsEmpty());
}

TEST_P(Cases, WeightsOfZeroAreScoredAsZero) {
  const std::string nothing = scratch.write("z.graph", "4 3 1\n2 0\n1 0 3 0\n2 0 4 0\n3 0\n");
  for (const char* method : {"metis", "multilevel", "spectral", "greedy"}) {
    EXPECT_EQ(partition("zero_ew.graph", {"-k", "2", "--method", method}).at("edge_cut"), 0)
        << method;
    EXPECT_EQ(json({"partition", nothing, "-k", "2", "--method", method}).at("conductance"), 0)
        << method;
  }
}

TEST_P(Cases, AnAssumptionIsAWarningBesideEachResultThatItAffects) {
  const std::string cut_short =
      scratch.write("e.txt", "# Nodes: 9 Edges: 12\n1 2\n2 3\n3 4\n4 1\n");
  const std::string parts = scratch.write("p", "0\n0\n1\n1\n");
  for (std::vector<std::string> command : std::vector<std::vector<std::string>>{
           {"info"},
           {"convert", scratch.path("o.mtx")},
           {"bfs"},
           {"profile"},
           {"tune"},
           {"partition", "-k", "2"},
           {"evaluate", parts},
           {"compare", parts, parts},
           {"repartition", parts, "--at", "1"},
           {"sweep"},
           {"simulate", "-k", "2"},
           {"layout", "-o", scratch.path("o.xyz")},
           {"order"},
           {"bench", "--repeat", "1", "-k", "2"},
           {"render", "-o", scratch.path("o.png"), "--size", "64x64"}}) {
    command.insert(command.begin() + 1, cut_short);
    EXPECT_THAT(json(command).at("warnings").dump(), HasSubstr("cut short")) << command[0];
  }
  EXPECT_THAT(run({"bfs", cut_short}).out, HasSubstr("Warning: found 4 edges"));
  EXPECT_THAT(json({"info", cut_short}).at("notes").dump(), HasSubstr("cut short"));

  EXPECT_THAT(json({"partition", table("named.csv"), "-k", "2"}).at("warnings").dump(),
              HasSubstr("--weights"));
  EXPECT_THAT(json({"bfs", table("named.csv")}).at("warnings"), IsEmpty());
  EXPECT_THAT(json({"bfs", table("named.csv"), "--source", "Emil"}).at("warnings").dump(),
              HasSubstr("3 of the 7 connected"));
}

TEST_P(Cases, AbsurdSettingsAreRefusedAtOnce) {
  const std::string graph = table("ring4.csv");
  EXPECT_EQ(run({"bfs", graph, "--repeat", "2000000000"}).status, 2);
  EXPECT_EQ(run({"partition", graph, "-k", "2", "--tries", "2000000000"}).status, 2);
  for (const char* targets : {"1e-50", "1e308,1e308"})
    EXPECT_THAT(run({"partition", graph, "-k", "2", "--targets", targets}).err,
                HasSubstr("the target of part 0"));
}

ON_BOTH_BACKENDS(Cases);

}  // namespace
}  // namespace wavecut::test
