// What holds for every format.
#include <utf8.h>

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
    if (!text.starts_with('<') && name != "g.vtk")
      savings.push_back("# a remark\n" + text + "% another\n\n");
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
    EXPECT_THAT(notes_of(load_text(name, "The title\n" + sample_text(name))),
                Contains(HasSubstr("The title")));
}

TEST(Formats, AreKnownWithoutTheirExtension) {
  for (const auto& [name, text] : kSamples) {
    const GraphFormat format =
        name == "g.mesh" ? "mesh" : (name == "g.chaco" ? "chaco" : formats::kAuto);
    EXPECT_EQ(load_text("data", text, {.format = format}).edges, path_graph(4).edges) << name;
  }
}

TEST(Formats, ValuesCountOnlyOnRequest) {
  for (const char* name :
       {"g.mtx", "g.txt", "g.csv", "g.gr", "g.grf", "g.graphml", "g.gexf", "g.gml", "g.net"}) {
    const Graph plain = load_text(name, sample_text(name));
    EXPECT_THAT(plain.edge_weights, IsEmpty()) << name;
    EXPECT_THAT(notes_of(plain), Contains(HasSubstr("--weights"))) << name;
    EXPECT_THAT(load_text(name, sample_text(name), {.weights = true}).edge_weights,
                ElementsAre(5, 5, 6, 6, 7, 7))
        << name;
  }
}

TEST(Formats, ValuesBecomeWeightsByTheStatedRules) {
  const Graph graph =
      load_text("e.csv", "1;2;-0,25\n1;2;0,25\n2;1;0,1\n2;3;2\n3;4;0,0001\n", {.weights = true});
  EXPECT_THAT(graph.edge_weights, ElementsAre(250, 250, 1000, 1000, 1, 1));
  for (const char* note : {"sign of 1 value", "larger value", "2 became 1,000", "below 1"})
    EXPECT_THAT(notes_of(graph), Contains(HasSubstr(note)));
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

TEST(Formats, AWeightOfZeroStays) {
  for (const auto& [name, text] : std::vector<Sample>{
           {"g.edges", "1 2 0\n2 3 4\n"},
           {"g.mtx", "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 0\n3 2 4\n"},
           {"g.col", "p edge 3 2\ne 1 2 0\ne 2 3 4\n"},
           {"g.net", "*Vertices 3\n*Edges\n1 2 0\n2 3 4,0\n"}})
    EXPECT_EQ(edges_of(load_text(name, text, {.weights = true})), "1-2:0 2-3:4") << name;
}

TEST(Formats, APointAmongDecimalCommasIsNeverGuessed) {
  for (const auto& [name, text] : std::vector<Sample>{
           {"g.csv", "a;b;weight\n1;2;1.200\n2;3;600,0\n"},
           {"g.mtx",
            "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 1.200\n2 3 600,0\n"},
           {"g.gr", "p sp 3 2\na 1 2 1.200\na 2 3 600,0\n"},
           {"g.net", "*Vertices 3\n*Arcs\n1 2 1.200\n2 3 600,0\n"},
           {"m.csv", "0;1.200;0\n0;0;600,0\n0;0;0\n"}}) {
    EXPECT_THAT(error_of([&] { load_text(name, text, {.weights = true}); }),
                AllOf(HasSubstr("1.200 has a point"), HasSubstr("--decimal-comma")))
        << name;
    EXPECT_EQ(edges_of(load_text(name, text, {.weights = true, .decimal_comma = true})),
              "1>2:1200 2>3:600")
        << name;
  }
  const auto weights = [](const std::string& text, ReadOptions options = {}) {
    options.weights = true;
    return edges_of(load_text("e.csv", text, options));
  };
  EXPECT_EQ(weights("1;2;0,125\n2;3;0,5\n"), "1>2:250 2>3:1000");
  EXPECT_EQ(weights("1;2;1,250\n2;3;2,5\n"), "1>2:500 2>3:1000");
  EXPECT_EQ(weights("1;2;1.200,0\n2;3;5\n"), "1>2:1200 2>3:5");
  EXPECT_THAT(error_of([&] { weights("1,2,\"1,200\"\n2,3,5\n"); }),
              HasSubstr("e.csv:1: the comma in 1,200"));
  EXPECT_EQ(weights("1,2,\"1,200\"\n2,3,5\n", {.decimal_point = true}), "1>2:1200 2>3:5");
  EXPECT_THAT(warnings_of(load_text("e.csv", "1;2;1.200\n2;3;950\n", {.weights = true})),
              Contains(HasSubstr("--decimal-comma")));
}

TEST(Formats, OneThatIsNotReadIsNamedWithAWayIn) {
  for (const auto& [name, text, format] : std::vector<std::array<std::string, 3>>{
           {"g.txt", "graph G\n{\na -- b\n}\n", "DOT"},
           {"g.txt", "nodedef>name VARCHAR\na\nb\n", "GDF"},
           {"g.txt", "DL n=3\nformat = edgelist1\ndata:\n1 2\n", "UCINET"},
           {"g.txt", "# vtk DataFile Version 3.0\na\nASCII\nDATASET STRUCTURED_POINTS\n", "VTK"},
           {"g.mesh", "MeshVersionFormatted 1\nDimension 3\n", "Medit"},
           {"g.tgf", "1 a\n2 b\n#\n1 2\n", "Trivial Graph"},

           {"g.bin", std::string("\x93NUMPY\1\0", 8), "NumPy"}})
    EXPECT_THAT(refusal(name, text),
                AllOf(HasSubstr(format), testing::ContainsRegex("; (save|write) ")))
        << text;
  for (const char* text : {"3 4\n1 2\n2 3 4\n1 4\n", "2 3 10\n1 2\n2 3\n5\n6\n7\n"})
    EXPECT_THAT(refusal("g.txt", text), HasSubstr("--format hmetis"));
}

}  // namespace
}  // namespace wavecut::test
