#include "tests/support/samples.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

using OpeningWindow = DesktopTest;

TEST_P(OpeningWindow, ARefusalOffersItsRemedyAndTheRecentListKeepsIt) {
  open("gen:grid2d:n=16");
  model().open(scratch.write("z.net", "*Vertices 3\n*Edges\n0 1\n1 2\n"));
  settle();
  EXPECT_THAT(model().error, HasSubstr("--zero-based"));
  click(place("Count from 0"));
  ASSERT_TRUE(until([&] { return model().document()->graph().vertex_count() == 3; }));
  EXPECT_THAT(model().error, IsEmpty());
  EXPECT_TRUE(read_recent_files().at(0).options.zero_based);

  open("gen:grid2d:n=16");
  for (const char* item : {"File", "Open recent", "z.net"}) click(place(item));
  EXPECT_TRUE(until([&] { return model().document()->graph().vertex_count() == 3; }));
}

TEST_P(OpeningWindow, TheGraphTabRereadsAMeshAndShowsAnAttribute) {
  open(scratch.write("m.msh", sample_text("old.msh")));
  key("1");
  click(place("##Attribute"));
  click(place("physical"));
  ASSERT_TRUE(until([&] { return model().shows_parts(); }));
  EXPECT_THAT(model().partition()->outcome.partition.labels, ElementsAre("7", "8"));
  key("1");
  click(place("Join nodes, not cells"));
  EXPECT_TRUE(until([&] { return model().document()->graph().vertex_count() == 6; }));
}

TEST_P(OpeningWindow, ASourceIsTypedByItsName) {
  open(scratch.write("g.csv", sample_text("g.csv")));
  enter("Source", "di, \"b, b\"");
  settle();
  EXPECT_THAT(model().search().settings.sources, ElementsAre(3, 1));
}

ON_BOTH_BACKENDS(OpeningWindow);

}  // namespace
}  // namespace wavecut::test
