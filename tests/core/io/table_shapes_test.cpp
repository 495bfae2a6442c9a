// Tables that are no plain edge list are read rightly, or refused with the option that reads them.
#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

// The graph without options, or else by the first remedy, which the message must name.
Graph settled(const std::string& text, ReadOptions options = {}) {
  try {
    return load_text("t.csv", text, options);
  } catch (const Refusal& refusal) {
    EXPECT_THAT(refusal.what(), testing::ContainsRegex("t.csv:[0-9]+: .* --(format|columns) "));
    refusal.remedies.at(0).apply(options);
    return load_text("t.csv", text, options);
  }
}

void expect_all(const std::string& edges, std::initializer_list<const char*> texts,
                const ReadOptions& options = {}) {
  for (const char* text : texts) {
    SCOPED_TRACE(text);
    EXPECT_EQ(error_of([&] { EXPECT_EQ(edges_of(settled(text, options)), edges); }), "no error");
  }
}

TEST(TableShapes, AdjacencyLists) {
  expect_all(
      "1>2 1>3 1>4 2>5 3>4",
      {"1 2 3 4\n2 5\n3 4\n", "1 2 3 4\n2 5\n3 4\n4\n5\n", "1,2,3,4\n2,5,,\n3,4,,\n",
       "3\t4\n2\t5\n1\t2\t3\t4\n", "1: 2 3 4\n2: 5\n3: 4\n4:\n", "1: [2, 3, 4]\n2: [5]\n3: [4]\n",
       "1 -> 2, 3, 4\n2 -> 5\n3 -> 4\n", "1 -> 2\n1 -> 3\n1 -> 4\n2 -> 5\n3 -> 4\n",
       "node,neighbors\n1,\"2,3,4\"\n2,5\n3,4\n", "My graph\nid;neighbours\n1;2 3 4\n2;5\n3;4\n",
       "vertex,n1,n2,n3\n1,2,3,4\n2,5,,\n3,4,,\n"});
  expect_all("1-2 1-4 2-3 3-4", {"1 2 4\n2 1 3\n3 2 4\n4 1 3\n"});
  expect_all("a>b a>c b>d c>d",
             {"a,b,c\nb,d\nc,d\n", "a b c\nb d\nc d\nd\n", "a: b, c\nb: d\nc: d\n"});
  EXPECT_EQ(load_text("g.adjlist", "# NetworkX\n1 2 3\n2\n3\n4\n").vertex_count(), 4U);
  EXPECT_THAT(refusal("t.txt", "1 2 5\n2 3 7\n3"), HasSubstr("ragged"));
}

TEST(TableShapes, AdjacencyMatrices) {
  expect_all("1-2 2-3", {"0 1 0\n1 0 1\n0 1 0\n", "0.0,1.0,0.0\n1.0,0.0,1.0\n0.0,1.0,0.0\n",
                         ",1,\n1,,1\n,1,\n", ",1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0\n",
                         "3\n0 1 0\n1 0 1\n0 1 0\n", "The matrix\n0;1;0\n1;0;1\n0;1;0\n"});
  expect_all("0-1 1-2", {",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n", "0,1,2\n0,1,0\n1,0,1\n0,1,0\n"});
  expect_all(
      "a>b:2 b>c:3",
      {",a,b,c\na,0,2,0\nb,0,0,3\nc,0,0,0\n", "a,b,c\n0,2,0\n0,0,3\n0,0,0\n",
       "a,0,2,0\nb,0,0,3\nc,0,0,0\n", "\"a\" \"b\" \"c\"\n\"a\" 0 2 0\n\"b\" 0 0 3\n\"c\" 0 0 0\n",
       "who\tc\ta\tb\na\t\t\t2\nb\t3\t\t\nc\t\t\t\n"},
      {.weights = true});
  EXPECT_THAT(refusal("t.csv", ",a,b,c\na,0,1,0\nb,1,0,x\nc,0,1,0\n"),
              HasSubstr("t.csv:3: expected an entry of the matrix"));
  EXPECT_THAT(refusal("t.csv", ",a,b,c\na,0,1,0\nB,1,0,1\nc,0,1,0\n"),
              HasSubstr("t.csv:3: the matrix has no column named \"B\""));
  expect_all("a-b b-c", {",a,b,c\na,False,True,False\nb,True,False,True\nc,False,True,False\n",
                         ",a,b,c\na,0,2,inf\nb,2,0,3\nc,inf,3,0\n"});
  expect_all("2>1 3>1 3>2 4>2 4>3", {",,,\n1,,,\n1,1,,\n,1,1,\n"});
  expect_all("1>2 1>3 3>1", {",1,1\n,,\n1,,\n"});
  expect_all("a-x a-z b-y", {",x,y,z\na,1,0,1\nb,0,1,0\n"});
  EXPECT_THAT(warnings_of(settled("0 1 0\n1 0 1\n0 1 0\n")),
              Contains(HasSubstr("adjacency matrix")));
}

TEST(TableShapes, TwoRowsOfEnds) {
  expect_all("1>2 2>3 3>4 4>1", {"1 2 3 4\n2 3 4 1\n", "source,1,2,3,4\ntarget,2,3,4,1\n",
                                 ",0,1,2,3\n0,1,2,3,4\n1,2,3,4,1\n",
                                 "1.0e0 2.0e0 3.0e0 4.0e0\n2.0e0 3.0e0 4.0e0 1.0e0\n"});
  expect_all("a>b b>c c>d d>a", {"a,b,c,d\nb,c,d,a\n"});
}

TEST(TableShapes, EndsThatAreNotInTheFirstColumns) {
  expect_all("1>2 2>3 3>1 3>4",
             {"time,u,v\n90,1,2\n91,2,3\n92,3,1\n93,3,4\n", "0.5 1 2\n0.7 2 3\n0.1 3 1\n0.2 3 4\n",
              "1600000000 1 2\n1600000007 2 3\n1600000009 3 1\n1600000011 3 4\n",
              "2020-01-01,1,2\n2020-01-02,2,3\n2020-01-02,3,1\n2020-01-03,3,4\n",
              "0 1 2\n1 2 3\n2 3 1\n3 3 4\n", "w,StartNode,EndNode\n1,1,2\n2,2,3\n1,3,1\n1,3,4\n",
              "# weight source target\n1 1 2\n2 2 3\n1 3 1\n1 3 4\n",
              "when,who,whom\nmon,1,2\ntue,2,3\nwed,3,1\nthu,3,4\n"});
  expect_all("a>b b>c c>a",
             {"a,knows,b\nb,likes,c\nc,knows,a\n", "day,caller,callee\nmon,a,b\nmon,b,c\ntue,c,a\n",
              "7,a,b\n8,b,c\n9,c,a\n"});
}

TEST(TableShapes, WeightsThatAreNotInTheThirdColumn) {
  expect_all("1>2:5 2>3:7",
             {"u,v,key,length\n1,2,0,5\n2,3,0,7\n", "cost,from,to\n5,1,2\n7,2,3\n",
              "source,target,year,strength\n1,2,1999,5\n2,3,2004,7\n",
              "source,target,label,n\n1,2,x,5\n2,3,y,7\n",
              "source,target,value,weight\n1,2,9,5\n2,3,9,7\n",
              "source,target,length,capacity\n1,2,5,9\n2,3,7,9\n"},
             {.weights = true});
  EXPECT_THAT(
      error_of([] { load_text("t.csv", "u,v,length,capacity\n1,2,5,9\n", {.weights = true}); }),
      HasSubstr("t.csv:1: which column holds the weights"));
}

TEST(TableShapes, ATableOfNodesIsRefused) {
  for (const char* text : {"Id,Label,class\n1,a,0\n2,b,0\n", "id,x,y\n1,5,5\n2,6,5\n",
                           "node,lat,lon\n1,60.1,10.5\n2,60.2,10.6\n", "id,part\n1,0\n2,1\n3,1\n",
                           "name,age\nann,30\nbob,41\n", "1,ann\n2,bob\n3,cy\n",
                           "1 0.5 0.5\n2 1.5 0.5\n", "vertex,level,parent\n1,0,1\n2,1,1\n"})
    EXPECT_THAT(refusal("t.csv", text), AllOf(HasSubstr("table of nodes"), HasSubstr("--columns")))
        << text;
}

TEST(TableShapes, MetadataIsATitle) {
  const char* tntp =
      "<NUMBER OF ZONES> 3\n<NUMBER OF LINKS> 2\n<ORIGINAL HEADER>~ \tInit node \tTerm "
      "node \t;\n<END OF METADATA>\n\n"
      "~\tinit_node\tterm_node\tcapacity\t;\n\t1\t2\t25900.2\t;\n\t2\t3\t23403.4\t;\n";
  std::string many;
  for (int i = 0; i < 20; ++i) many += fmt::format("setting {}: on\n", i);
  expect_all("1>2 2>3",
             {tntp, "<FIRST THRU NODE> 1\n~ Init node Term node Capacity ;\n1 2 5 ;\n2 3 6 ;\n",
              "Nodes: 3\nEdges: 2\n1 2\n2 3\n", "version,2\nsource,target\n1,2\n2,3\n",
              (many + "1 2\n2 3\n").c_str()});
}

TEST(TableShapes, PlainEdgeListsGetNoWarning) {
  for (const char* text :
       {"1 2\n2 3\n3 1\n", "1 2 5\n2 3 6\n3 4 7\n4 5 1\n", "ann,bob\nbob,cy\ncy,ann\n",
        "id,parent\n2,1\n3,1\n4,2\n", "ann,bob,friend\nbob,cy\nann,cy,foe\n",
        "u,v,w\n1,2,3\n2,3,1\n3,1,2\n", "source,target,a,b\n1,2,3,4\n"})
    EXPECT_THAT(warnings_among(load_text("t.csv", text).notes, {}), IsEmpty()) << text;
}

// `row(i, u, v, w)` for 3,000 random edges among 1,500 vertices, with weights up to 9.
std::string long_table(const std::function<std::string(int, int, int, int)>& row) {
  Random random(3);
  std::string text;
  for (int i = 0; i < 3000; ++i) {
    const auto u = static_cast<int>(random.below(1500));
    const auto v = static_cast<int>((u + 1 + random.below(1499)) % 1500);
    text += row(i, u, v, static_cast<int>(1 + random.below(9))) + '\n';
  }
  return text;
}

TEST(TableShapes, EndsAreFoundInLongTablesOfNumbers) {
  const std::string edges = edges_of(load_text(
      "t.txt", long_table([](int, int u, int v, int) { return fmt::format("{} {}", u, v); })));
  for (const char* layout :
       {"{3} {1} {2}", "{1} {3} {2}", "{0} {1} {2}", "{4} {1} {2} {3}", "{5} {1} {2}"}) {
    EXPECT_TRUE(edges_of(settled(long_table([&](int i, int u, int v, int w) {
                  return fmt::format(fmt::runtime(layout), i, u, v, w, i * 7 % 3001,
                                     1600000000 + 20 * (i / 3));
                }))) == edges)
        << layout;
  }
}

TEST(TableShapes, OrdinaryWeightedListsNeedNoOption) {
  // A tree, a path, a star, ratings, and nearest neighbours.
  for (const char* layout :
       {"{1} {2} {4}", "{1} {0} {4}", "0 {1} {3}", "{3} {5} {4}", "{3} {5} {6}", "{7} {3} {4}"}) {
    const std::string text = long_table([&](int i, int u, int v, int w) {
      return fmt::format(fmt::runtime(layout), i, i + 1, u % (i + 1), u, w, 2000 + v, v, i / 3);
    });
    EXPECT_EQ(error_of([&] {
                EXPECT_EQ(must_have(load_text("t.txt", text, {.weights = true}).table).columns,
                          "1,2,3");
              }),
              "no error")
        << layout;
  }
  expect_all("1>2:10 1>3:20 2>3:30",
             {"node,neighbor,weight\n1,2,10\n1,3,20\n2,3,30\n",
              "id,source,target,cost,reverse_cost\n1,1,2,10,1\n2,1,3,20,1\n3,2,3,30,1\n",
              "Länge;Start;Ziel\n10;1;2\n20;1;3\n30;2;3\n"},
             {.weights = true});
  EXPECT_EQ(edges_of(load_text("t.csv", "id,parent\n2,1\n3,1\n4,1\n")), "2>1 3>1 4>1");
  EXPECT_EQ(edges_of(load_text("t.txt", "0 1 5\n2 0 3\n1 2 0\n")), "0>1 1>2 2>0");
}

TEST(TableShapes, RowsThatAreNoEdgesAreRefusedOrWarnedOf) {
  for (const auto& [text, cause] :
       {std::pair{"source,target\nSmith, J,Lee\nLee,Kim\n", ":2: 3 columns, but the header has 2"},
        {"source,target,weight\n1,2,1,5\n2,3,2,25\n", ":2: 4 columns, but the header has 3"},
        {"(0, 1)\n(1, 2)\n", "brackets"},
        {"5\n1 2\n2 3\n", "--header"},
        {"0 2\n1 {}\n2 {}\n1 0\n2 0\n", "multiline adjacency list"}})
    EXPECT_THAT(error_of([&] { load_text("t.csv", text, {.weights = true}); }), HasSubstr(cause));
  for (const auto& [text, doubt] : {std::pair{"from,to\na,b\nb,NA\n", "missing value"},
                                    {"from,to\na,b\nfrom,to\nb,c\n", "repeated"},
                                    {"0,1\n100,101\n101,102\n", "--header"}})
    EXPECT_THAT(warnings_of(load_text("t.csv", text)), Contains(HasSubstr(doubt)));
}

TEST(TableShapes, WeightsThatMatchTheIdsOfAStarAreStillWeights) {
  EXPECT_EQ(edges_of(load_text("t.csv", "1,2,4\n1,3,5\n1,4,3\n", {.weights = true})),
            "1>2:4 1>3:5 1>4:3");
}

TEST(TableShapes, ColumnsOverruleEveryGuess) {
  const auto by = [](const char* columns, const char* text) {
    ReadOptions options;
    options.choose(Columns::parse(columns));
    EXPECT_EQ(Columns::parse(options.columns.text()), options.columns);
    return edges_of(load_text("t.csv", text, options));
  };
  EXPECT_EQ(by("to,from", "from,to\n1,2\n"), "2>1");
  EXPECT_EQ(by("Who,\"whom, exactly\",n", "n;who;whom, exactly\n4;a;b\n5;b;c\n"), "a>b:4 b>c:5");
  EXPECT_EQ(by("3,1", "1,x,2\n2,y,3\n"), "2>1 3>2");
  EXPECT_EQ(by("weight=4", "1 2 7 8\n2 3 7 9\n1 3 7 1\n"), "1>2:8 1>3:1 2>3:9");
  EXPECT_EQ(by("1,2", "1 2 3 4\n2 5\n3 4\n"), "1>2 2>5 3>4");
  EXPECT_THAT(error_of([&] { by("u,w", "u,v\n1,2\n"); }),
              AllOf(HasSubstr("asks for \"w\""), HasSubstr("\"u\", \"v\"")));
  for (const char* wrong : {"u", "u,v,w,x", "colour=3", "x=1", "u,,w"})
    EXPECT_THROW(Columns::parse(wrong), Error) << wrong;
}

}  // namespace
}  // namespace wavecut::test
