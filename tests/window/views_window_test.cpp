#include "tests/support/samples.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

using ViewsWindow = DesktopTest;

TEST_P(ViewsWindow, AViewIsReachedByAMoveAndItsOrderIsExported) {
  open("gen:grid2d:n=36");
  const Vec2 before = session().viewport.arranger.geometry()->positions.download_at(5);
  session().viewport.show_view(views::kRings, MatrixOrder::kFile);
  ASSERT_TRUE(until([&] {
    return session().viewport.arranger.moving() &&
           session().viewport.arranger.geometry()->positions.download_at(5) != before;
  }));
  EXPECT_NE(session().viewport.arranger.geometry()->positions.download_at(5),
            session().viewport.arranger.target().geometry->positions.download_at(5));

  click(place("Matrix"));
  click(place("Partition order"));
  EXPECT_EQ(session().viewport.arranger.geometry()->fold, 1);
  EXPECT_EQ(
      session().viewport.arranger.figures(MatrixOrder::kFile).value_or(OrderFigures()).bandwidth,
      6U);
  save_as("Order of the matrix", scratch.path("order.txt"));
  const std::string first =
      std::to_string(session().viewport.arranger.target().rows->front() + 1) + '\n';
  EXPECT_THAT(contents(scratch.path("order.txt")), testing::StartsWith(first));
  EXPECT_EQ(session()
                .document.partitions.list.scored()
                ->outcome.partition.parts[session().viewport.arranger.target().rows->front()],
            0U);
}

TEST_P(ViewsWindow, AVertexIsDraggedAndASolidIsOrbited) {
  open("gen:grid2d:n=16");
  const ImVec2 goal = place_of(5) + ImVec2{30, 40};
  const ImVec2 other = place_of(6);
  drag(place_of(5), goal);
  EXPECT_NEAR(place_of(5).y, goal.y, 1.5);
  EXPECT_NEAR(place_of(6).x, other.x, 0.1);

  open("gen:grid3d:n=64");
  click(place("Discard it"));
  drag(place("Canvas"), place("Canvas") + ImVec2{60, 0});
  EXPECT_GT(session().viewport.settings.view.orbit.yaw, Orbit().yaw + 0.2F);
}

TEST_P(ViewsWindow, AVertexIsFoundByPartOfItsLabel) {
  open(scratch.write("g.gml", sample_text("g.gml")));
  enter("Find", "a & b");
  EXPECT_EQ(session().viewport.found, 0U);
  enter("Hops value", "2");
  EXPECT_EQ(session().viewport.neighbourhood()->neighbours, 2U);
  key("Escape");
  EXPECT_EQ(session().viewport.neighbourhood(), nullptr);
  enter("Find", "nobody");
  EXPECT_THAT(session().messages.error, HasSubstr("no vertex 'nobody'"));
}

TEST_P(ViewsWindow, ALayoutIsChosenAndACancelledOneKeepsItsPicture) {
  open("gen:mesh:n=400");
  click(place("Options"));
  click(place("##Method of layout"));
  click(place("Forces"));
  EXPECT_EQ(session().viewport.layout.placement()->settings.method, LayoutMethod::kForce);

  session().viewport.lay_out({LayoutMethod::kStress});
  ASSERT_TRUE(until([&] {
    return session().viewport.layout.placement()->settings.method == LayoutMethod::kStress;
  }));
  session().jobs.cancel();
  const Placed kept = session().viewport.layout.placement();
  settle();
  EXPECT_EQ(session().viewport.layout.placement(), kept);
}

ON_BOTH_BACKENDS(ViewsWindow);

}  // namespace
}  // namespace wavecut::test
