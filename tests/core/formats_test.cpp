// What holds for every format.
#include <utf8.h>

#include "core/io/write_graph.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

std::string replaced(const std::string& text, char from, const std::string& to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string(1, c);
  return result;
}

std::string as_utf16(const std::string& text, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + utf8::utf8to16(text)) {
    const std::string pair{static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    bytes += little_endian ? pair : std::string(pair.rbegin(), pair.rend());
  }
  return bytes;
}

TEST(Formats, GiveOneGraphHoweverTheFileWasSaved) {
  for (const auto& [name, text] : kSamples) {
    std::vector<std::string> savings{text,
                                     "\xEF\xBB\xBF" + replaced(text, '\n', "\r\n"),
                                     replaced(text, '\n', "\r"),
                                     text.substr(0, text.size() - 1),
                                     "\n\n " + replaced(text, '\n', " \n\t"),
                                     lower_case(text),
                                     as_utf16(text, true),
                                     as_utf16(text, false)};
    if (!text.starts_with('<')) savings.push_back("# a remark\n" + text + "% another\n\n");
    if (name != "g.graph") savings.push_back(replaced(text, '\n', name == "g.obj" ? "\n" : "\n\n"));
    for (const std::string& saved : savings) {
      EXPECT_EQ(error_of([&] {
                  EXPECT_EQ(load_text(name, saved).edges, path_graph(4).edges) << name << saved;
                }),
                "no error")
          << saved;
    }
  }
}

TEST(Formats, SurviveASpreadsheetsSeparatorsAndATitle) {
  for (const char* name : {"g.graph", "g.mtx", "g.mesh"}) {
    const std::string table = replaced(replaced(sample_text(name), ' ', ";"), '\n', ";;\n");
    EXPECT_EQ(load_text(name, table).edges, path_graph(4).edges) << name;
  }
  for (const char* name : {"g.graph", "g.mesh", "g.csv"})
    EXPECT_THAT(load_text(name, "The title\n" + sample_text(name)).notes,
                Contains(HasSubstr("The title")));
}

TEST(Formats, AreKnownWithoutTheirExtension) {
  for (const auto& [name, text] : kSamples) {
    const GraphFormat format = name == "g.mesh"
                                   ? GraphFormat::kMetisMesh
                                   : (name == "g.chaco" ? GraphFormat::kChaco : GraphFormat::kAuto);
    EXPECT_EQ(load_text("data", text, {.format = format}).edges, path_graph(4).edges) << name;
  }
}

TEST(Formats, ValuesCountOnlyOnRequest) {
  for (const char* name :
       {"g.mtx", "g.txt", "g.csv", "g.gr", "g.grf", "g.graphml", "g.gexf", "g.gml", "g.net"}) {
    const Graph plain = load_text(name, sample_text(name));
    EXPECT_THAT(plain.edge_weights, IsEmpty()) << name;
    EXPECT_THAT(plain.notes, Contains(HasSubstr("--weights"))) << name;
    EXPECT_THAT(load_text(name, sample_text(name), {.weights = true}).edge_weights,
                ElementsAre(5, 5, 6, 6, 7, 7))
        << name;
  }
}

TEST(Formats, ValuesBecomeWeightsByTheStatedRules) {
  const Graph graph =
      load_text("e.csv", "1;2;-0,25\n1;2;0,25\n2;1;0,1\n2;3;2\n3;4;0\n", {.weights = true});
  EXPECT_THAT(graph.edge_weights, ElementsAre(250, 250, 1000, 1000, 1, 1));
  for (const char* note : {"sign of 1 value", "larger value", "2 became 1,000", "below 1"})
    EXPECT_THAT(graph.notes, Contains(HasSubstr(note)));
  EXPECT_THAT(load_text("e.txt", "a b {'weight': 3}\nb c {}\n", {.weights = true}).edge_weights,
              ElementsAre(3, 3, 1, 1));
  EXPECT_THAT(error_of([] { load_text("e.txt", "1 2 3\n2 3 x\n", {.weights = true}); }),
              HasSubstr(":2: expected the edge's value"));
}

TEST(Formats, RefuseCountsThatNothingCouldHold) {
  for (const auto& [name, text] : std::vector<Sample>{
           {"g.net", "*Vertices 99999999999\n"},
           {"g.mesh", "99999999999\n1 2 3\n"},
           {"g.off", "OFF\n3 99999999999999 0\n"},
           {"g.su2", "NDIME=2\nNPOIN=99999999999\n0 0\nNELEM=1\n"},
           {"g.graph", "1000 1 10 1000000\n" + std::string(1000000, '\n')},
           {"g.msh", "$MeshFormat\n2.2 0 8\n$EndMeshFormat\n$Nodes\n99999999999\n"}}) {
    EXPECT_THAT(error_of([&] { load_text(name, text); }),
                testing::ContainsRegex(name + ":[1-5]: "));
  }
}

TEST(Formats, DamagedFilesAreReadOrRefusedWithALine) {
  const Scratch scratch;
  for_random_seeds([&](std::uint64_t seed) {
    Random random(seed);
    for (auto [name, text] : kSamples) {
      const std::string_view alphabet = "0129 \n\r,\"%-.e[]<>$*";
      for (int i = 0; i < 3; ++i)
        text[random.below(text.size())] = alphabet[random.below(alphabet.size())];
      text.resize(text.size() - random.below(4));
      const std::string problem = error_of([&] {
        load(scratch.write(name, text), {.weights = seed % 2 == 0, .nodal = seed % 3 == 0});
      });
      EXPECT_THAT(problem,
                  testing::AnyOf("no error", testing::ContainsRegex(name + ":[1-9][0-9]*: ")))
          << text;
    }
  });
}

TEST(WriteGraph, WhatIsWrittenReadsBackTheSame) {
  const Scratch scratch;
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 300, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected);
    write_graph(scratch.path("g.graph"), graph, GraphFormat::kMetis);
    EXPECT_EQ(load(scratch.path("g.graph")).edges, graph.edges);
    write_graph(scratch.path("g.mtx"), graph, GraphFormat::kMatrixMarket);
    EXPECT_EQ(load(scratch.path("g.mtx")).forward(), graph.forward());
  });
  const Graph named =
      load_text("e.csv", "from,to,weight\n=1+1,\"#a, \"\"b\"\"\",4\n\"#a, \"\"b\"\"\",x y,9\n",
                {.weights = true});
  for (const char* name : {"o.csv", "o.tsv", "o.txt", "o.edges"}) {
    EXPECT_THAT(write_graph(scratch.path(name), named, GraphFormat::kEdgeList), IsEmpty());
    const Graph back = load(scratch.path(name), {.weights = true});
    EXPECT_THAT(ids_of(back), ElementsAre("=1+1", "#a, \"b\"", "x y")) << name;
    EXPECT_EQ(back.out, named.out);
    EXPECT_EQ(back.edge_weights, named.edge_weights);
  }
  EXPECT_THAT(contents(scratch.path("o.csv")), HasSubstr("\n'=1+1,"));
}

}  // namespace
}  // namespace wavecut::test
