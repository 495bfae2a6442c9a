#include "app/model/viewport/warnings.hpp"
#include "tests/support/samples.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

using OpeningWindow = DesktopTest;

TEST_P(OpeningWindow, ARefusalOffersItsRemedyAndTheRecentListKeepsIt) {
  open("gen:grid2d:n=16");
  session().opener.open(scratch.write("z.net", "*Vertices 3\n*Edges\n0 1\n1 2\n"));
  settle();
  EXPECT_THAT(session().messages.error, HasSubstr("--zero-based"));
  click(place("Count from 0"));
  ASSERT_TRUE(until([&] { return session().document.graph().vertex_count() == 3; }));
  EXPECT_THAT(session().messages.error, IsEmpty());
  EXPECT_TRUE(read_recent_files().at(0).options.zero_based);

  open("gen:grid2d:n=16");
  for (const char* item : {"File", "Open recent", "z.net"}) click(place(item));
  EXPECT_TRUE(until([&] { return session().document.graph().vertex_count() == 3; }));
}

TEST_P(OpeningWindow, TheGraphTabRereadsAMeshAndShowsAnAttribute) {
  open(scratch.write("m.msh", sample_text("old.msh")));
  key("1");
  click(place("##Attribute"));
  click(place("physical"));
  ASSERT_TRUE(until([&] { return session().viewport.shows_parts(); }));
  EXPECT_THAT(session().document.partitions.list.scored()->outcome.partition.labels,
              ElementsAre("7", "8"));
  key("1");
  click(place("Join nodes, not cells"));
  EXPECT_TRUE(until([&] { return session().document.graph().vertex_count() == 6; }));
}

TEST_P(OpeningWindow, NoGuessAboutATableIsFinal) {
  const auto edges = [&] { return edges_of(session().document.graph()); };
  open("gen:grid2d:n=16");
  session().opener.open(scratch.write("t.csv", "1,2,3\n2,4\n3,4\n"));
  settle();
  click(place("Adjacency list"));
  ASSERT_TRUE(until([&] { return edges() == "1>2 1>3 2>4 3>4"; }));

  open(scratch.write("w.csv", "u,v,cost,length\n1,2,5,6\n2,3,7,8\n"));
  key("1");
  click(place("Use its values as weights"));
  click(place("Weigh by \"length\""));
  ASSERT_TRUE(until([&] { return edges() == "1>2:6 2>3:8"; }));
  enter("Columns", "v,u,cost");
  ASSERT_TRUE(until([&] { return edges() == "2>1:5 3>2:7"; }));
  EXPECT_EQ(read_recent_files().at(0).options.columns.text(), "v,u,cost");
}

TEST_P(OpeningWindow, AWarningStandsBesideTheFiguresThatItAffects) {
  const auto amber_pixels_by_warning = [&] {
    const Image image = screenshot();
    const ImVec2 at = place("Warning 1", 0);
    int count = 0;
    for (int y = static_cast<int>(at.y) - 40; y < at.y + 40; ++y) {
      for (int x = static_cast<int>(at.x) - 20; x < at.x; ++x) {
        const Pixel pixel = image.pixels.at(y * image.width + x);
        count += pixel.r > 200 && pixel.b < 140 ? 1 : 0;
      }
    }
    return count;
  };
  open(data_file("tables/named.csv"));
  EXPECT_THAT(wavecut::warnings_of(session().viewport), IsEmpty());
  key("4");
  ASSERT_TRUE(until([&] { return session().viewport.shows_parts(); }));
  settle();
  EXPECT_THAT(wavecut::warnings_of(session().viewport), ElementsAre(HasSubstr("--weights")));
  EXPECT_GT(amber_pixels_by_warning(), 10);
}

TEST_P(OpeningWindow, AStaleWaylandDisplayDoesNotStopIt) {
  setenv("WAYLAND_DISPLAY", "wayland-gone", 1);
  setenv("XDG_SESSION_TYPE", "wayland", 1);
  EXPECT_NO_THROW(reopen_window(device()));
  unsetenv("WAYLAND_DISPLAY");
  unsetenv("XDG_SESSION_TYPE");
}

TEST_P(OpeningWindow, ASourceIsTypedByItsName) {
  open(scratch.write("g.csv", sample_text("g.csv")));
  enter("Source", "di, \"b, b\"");
  settle();
  EXPECT_THAT(session().document.searcher.result()->settings.sources, ElementsAre(3, 1));
}

ON_BOTH_BACKENDS(OpeningWindow);

}  // namespace
}  // namespace wavecut::test
