#include "tests/support/meshes.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class MeshWindow : public DesktopTest {
 protected:
  [[nodiscard]] Scored scored() const { return session().viewport.parts.current(); }
};

TEST_P(MeshWindow, AFindingIsUncoveredAndMended) {
  open(mesh_file("buried.tar.gz"));
  drop_file(std::filesystem::absolute(mesh_file("buried.part.3")));
  ASSERT_EQ(session().messages.error, "");
  ASSERT_NE(scored(), nullptr);
  settle();
  click(place("Finding 2"));
  ASSERT_TRUE(until([&] { return !canvas().unfinished(); }));
  point(place("Canvas"));
  EXPECT_EQ(canvas().hovered().vertex, scored()->metrics.parts[2].last_stray);
  key("Escape");
  point(place("Canvas", 0.501F));
  EXPECT_NE(canvas().hovered().part, 2U);
  click(place("Mend"));
  ASSERT_TRUE(until([&] { return session().viewport.parts.comparison() != nullptr; }));
  EXPECT_THAT(scored()->findings, IsEmpty());
  EXPECT_GT(session().viewport.parts.comparison()->migration.vertices, 200U);
  save_as("Report as a web page", scratch.path("r.html"));
  EXPECT_THAT(contents(scratch.path("r.html")),
              AllOf(HasSubstr(">buried.part.3<"), HasSubstr("mend from")));
}

TEST_P(MeshWindow, ADecomposedCaseOpensOnItsRanksAndSavesWhereDecomposeParReads) {
  const std::string ring = unpack_case(scratch, "ring");
  std::filesystem::remove(ring + "/constant/cellDecomposition");
  open(ring);
  ASSERT_TRUE(until([&] { return session().viewport.shows_parts(); }));
  settle();
  EXPECT_EQ(scored()->metrics.edge_cut(), 20U);
  click(place("Keep"));
  click(place("baffles"));
  EXPECT_EQ(std::ranges::count(scored()->findings, Fault::kSplitBaffle, &Finding::fault), 0);
  click(place("Scale"));
  click(place("How many ranks?"));
  ASSERT_TRUE(until([&] { return session().document.sweep.progress().done == 5; }));
  click(place("Paint"));
  click(place("Save the partition…"));
  ASSERT_TRUE(until([] { return ImGui::GetIO().WantTextInput; })) << "the picker opens";
  settle();
  click(place("Save"));
  EXPECT_THAT(contents(ring + "/constant/cellDecomposition"), HasSubstr("labelList"));
  click(place("Graph"));
  const std::vector<PartId> parts = session().document.partitions.list.current()->partition().parts;
  enter("Weights", "1,cost");
  EXPECT_EQ(session().document.partitions.list.current()->partition().parts, parts);
  EXPECT_EQ(session().document.graph().vertex_weights.at(2 * 9 + 1), 10U);
}

ON_BOTH_BACKENDS(MeshWindow);

}  // namespace

}  // namespace wavecut::test
