#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command_line.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class Inspecting : public DesktopTest {
 protected:
  void partition(const std::string& source, const std::string& k) {
    open(source);
    click(place("Partition"));
    enter("Parts value", k);
  }

  [[nodiscard]] PartitionTools& tools() const { return session().viewport.parts; }
  [[nodiscard]] PartId part_of(VertexId v) const {
    return session().document.partitions.list.scored()->outcome.partition.parts[v];
  }
  [[nodiscard]] std::ptrdiff_t pixels_of(PartId part) const {
    return count_near(screenshot(), tools().colours()[part]);
  }
};

TEST_P(Inspecting, PanelsAndPictureAreLinked) {
  partition("gen:grid2d:n=400", "3");
  ASSERT_EQ(session().document.partitions.list.scored()->metrics.part_count(), 3U);
  point(place_of(150));
  EXPECT_EQ(canvas().hovered().part, part_of(150));
  const auto lit = pixels_of(1);
  point(place("First part"));
  EXPECT_THAT(tools().selection.pointed, ElementsAre(0));
  EXPECT_LT(pixels_of(1), lit / 2);
  point(place("Part to part", 0.1F));
  EXPECT_THAT(tools().selection.pointed, ElementsAre(0, 1));
  point(place("By neighbours"));
  EXPECT_THAT(tools().selection.pointed, ElementsAre(0, 1, 2));

  click(place_of(150));
  EXPECT_EQ(tools().selection.selected(), part_of(150));
  key("Escape");
  click(place("Sort by Cut edges"));
  click(place("First part"));
  const auto& parts = session().document.partitions.list.scored()->metrics.parts;
  EXPECT_EQ(parts.at(tools().selection.selected()).cut_edges,
            std::ranges::max(parts, {}, &PartRecord::cut_edges).cut_edges);
}

TEST_P(Inspecting, FindsRepairsAndSavesTheSplitPartOf4elt) {
  NEEDS_PUBLIC_GRAPHS();
  partition(public_graph("4elt.graph"), "64");
  click(place("Method"));
  click(place("METIS k-way"));
  const float zoom = canvas().view().zoom;
  click(place("Finding 1"));
  ASSERT_TRUE(until([&] { return !canvas().unfinished(); }));
  EXPECT_GT(canvas().view().zoom, 3 * zoom);
  const PartRecord split =
      session().document.partitions.list.scored()->metrics.parts.at(tools().selection.selected());
  ASSERT_EQ(split.pieces, 2U);

  click(place("Paint"));
  enter("Radius value", "200");
  drag(place("Canvas"), place_of(split.last_stray));
  EXPECT_EQ(session().document.partitions.list.scored()->metrics.split_parts(), 0U);
  key("ctrl+z");
  EXPECT_EQ(session().document.partitions.list.scored()->metrics.edge_cut(), 2816U);
  click(place("Redo"));
  key("ctrl+q");
  ASSERT_TRUE(session().messages.question) << "the strokes are not saved";
  click(place("Go back"));

  answer_dialogs("echo '" + scratch.path("mended.part.64") + "'");
  click(place("Save the partition…"));
  ASSERT_TRUE(until([&] { return !session().messages.notice.empty(); }));
  EXPECT_FALSE(tools().list().current()->unsaved());
  std::ostringstream out;
  ASSERT_EQ(run_command_line(
                {"evaluate", public_graph("4elt.graph"), scratch.path("mended.part.64"), "--json"},
                out, out),
            0);
  const auto report = nlohmann::json::parse(out.str());
  EXPECT_EQ(report.at("split_parts"), 0);
  EXPECT_EQ(report.at("edge_cut"), session().document.partitions.list.scored()->metrics.edge_cut());
  EXPECT_LT(report.at("edge_cut"), 2816);
}

TEST_P(Inspecting, ComparesWithADroppedFileUnderOneCamera) {
  partition("gen:grid2d:n=100", "2");
  const std::vector<PartId> before =
      session().document.partitions.list.scored()->outcome.partition.parts;
  std::string swapped;
  for (VertexId v = 0; v < 100; ++v)
    swapped += fmt::format("{}\n", v == 0 ? before[v] : 1 - before[v]);
  drop_file(scratch.write("other.part.2", swapped));
  click(place("Compare"));
  ASSERT_NE(tools().comparison(), nullptr);
  EXPECT_EQ(tools().comparison()->migration.vertices, 1U);

  drag(place("Baseline canvas"), place("Baseline canvas") + ImVec2{5, 12});
  point(place("Make"));
  const Image image = screenshot();
  const auto left_and_right_agree = [&](VertexId v) {
    const Vec2 right{place_of(v).x, place_of(v).y};
    return pixel_at(image, right) == pixel_at(image, right - Vec2{canvas().view().size().x, 0});
  };
  EXPECT_TRUE(left_and_right_agree(22) && left_and_right_agree(77));
  EXPECT_FALSE(left_and_right_agree(0));
}

TEST_P(Inspecting, FillsAnEmptyPartOfAFileFromOneOtherAndThenAsksMetis) {
  partition("gen:grid2d:n=100", "2");
  std::string halves;
  for (VertexId v = 0; v < 100; ++v) halves += v % 10 < 5 ? "0\n" : "1\n";
  drop_file(scratch.write("grid.part.3", halves));
  click(place("Paint"));
  click(place("Finding 1"));
  ASSERT_EQ(tools().selection.selected(), 2U);
  drag(place_of(52), place_of(57));
  const auto& parts = session().document.partitions.list.scored()->metrics.parts;
  EXPECT_GT(parts.at(2).vertices, 0U);
  EXPECT_EQ(parts.at(1).vertices, 50U);

  click(place("Make"));
  click(place("Method"));
  key("Escape");
  click(place("Partition now"));
  EXPECT_EQ(tools().list().current()->title, "k=3, METIS");
}

TEST_P(Inspecting, RenumberedPartsKeepTheirColours) {
  partition("gen:grid2d:n=100", "5");
  const Scored before = session().document.partitions.list.scored();
  std::string rotated;
  for (const PartId part : before->outcome.partition.parts)
    rotated += fmt::format("{}\n", (part + 2) % 5);
  drop_file(scratch.write("other.part.5", rotated));
  ASSERT_NE(session().document.partitions.list.scored(), before);
  for (PartId part = 0; part < 5; ++part)
    EXPECT_EQ(session().document.partitions.list.scored()->colours[(part + 2) % 5],
              before->colours[part]);
}

TEST_P(Inspecting, SweepsAndShowsAPoint) {
  partition("gen:grid2d:n=400", "2");
  click(place("Sweep"));
  enter("Values", "3, 5, 7");
  click(place("Run the sweep"));
  click(place("Edge cut"));
  EXPECT_EQ(session().document.partitions.list.scored()->metrics.part_count(), 5U);
  save_as("Sweep as CSV", scratch.path("sweep.csv"));
  EXPECT_THAT(contents(scratch.path("sweep.csv")),
              AllOf(testing::StartsWith("k,ms,edge_cut"), HasSubstr("\n7,")));
}

TEST_P(Inspecting, TheLeagueTableShowsAndComparesMethods) {
  partition("gen:mesh:n=600", "4");
  click(place("Sweep"));
  click(place("Method"));
  enter("Values", "scotch, random, multilevel:fast");
  click(place("Run the sweep"));
  EXPECT_EQ(session().document.sweep.progress().done, 9U);
  EXPECT_GT(place("League: Random").y, place("League: Scotch").y);
  click(place("League: Random"));
  click(place("League: Scotch"));
  click(place("Compare the last two"));
  ASSERT_NE(tools().comparison(), nullptr);
  EXPECT_THAT(session().document.partitions.list.current()->title, HasSubstr("Scotch"));
  EXPECT_GT(tools().comparison()->before->metrics.edge_cut(),
            5 * tools().comparison()->after->metrics.edge_cut());
}

TEST_P(Inspecting, PaintedVerticesCanBeFixed) {
  partition("gen:grid2d:n=900", "2");
  const Partitions& partitions = session().document.partitions;
  const PartId first = partitions.list.scored()->outcome.partition.parts[62];
  click(place("Paint"));
  click(place("Paint vertices to fix"));
  drag(place_of(62), place_of(837));
  click(place("Partition around them"));
  const PartitionSettings settings = must_have(partitions.list.current()->settings);
  ASSERT_NE(settings.fixed, nullptr);
  const std::vector<PartId>& parts = partitions.list.scored()->outcome.partition.parts;
  for (const VertexId v : {62, 837}) {
    EXPECT_EQ((*settings.fixed)[v], first);
    EXPECT_EQ(parts[v], first);
  }
  EXPECT_LE(partitions.list.scored()->metrics.balance(), 1.03);
  click(place("Make"));
  click(place("With the fixed vertices"));
  EXPECT_EQ(partitions.settings().fixed, nullptr);
}

TEST_P(Inspecting, PlaysASearchOverTheParts) {
  partition("gen:grid2d:n=400", "4");
  click(place("Scale"));
  const Exchange* exchange = tools().exchange();
  ASSERT_NE(exchange, nullptr);
  const auto orange_at = [&](Level level) {
    session().viewport.search.timeline.seek(level);
    settle();
    return count_near(screenshot(), rgb(palette::kPush), 0.02F);
  };
  EXPECT_GT(orange_at(exchange->messages.front().level), orange_at(0) + 50);
  const double efficiency = tools().estimate().shares.working;
  enter("Latency value", "100");
  EXPECT_LT(tools().estimate().shares.working, efficiency / 10);
}

ON_BOTH_BACKENDS(Inspecting);

}  // namespace
}  // namespace wavecut::test
