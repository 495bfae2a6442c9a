#include <map>

#include "engine/views/view.hpp"
#include "tests/support/drawing.hpp"
#include "tests/support/samples.hpp"

namespace wavecut::test {
namespace {

class Views : public DrawingTest {
 protected:
  void look(ViewSettings view, const Scored& scored = nullptr) {
    const Placed placement = engine->default_layout(progress);
    view = view.decided(engine->graph(), placement->settings, false);
    const auto layout = std::make_shared<Geometry>(seen_from(*placement, view.orbit, view.filled));
    picture.geometry =
        arrange(
            {*engine, layout, view, {std::make_shared<wavecut::Search>(search), scored}, progress})
            .geometry;
    fit(picture.view, picture.geometry->bounds);
  }

  [[nodiscard]] Vec2 entry(VertexId row, VertexId column) const {
    return {on_screen(column).x, on_screen(row).y};
  }

  Scratch scratch;
};

TEST_P(Views, RingsFollowLevelsAndLayersKeepSubtreesTogether) {
  open("gen:mesh:n=120");
  const BfsTree tree = download(*search.tree);
  look({views::kRings});
  const std::vector<Vec2> rings = picture.geometry->positions.download();
  look({"layers"});
  const std::vector<Vec2> layers = picture.geometry->positions.download();
  int side_by_side = 0;
  for (VertexId u = 0; u < rings.size(); ++u) {
    for (VertexId v = 0; v < rings.size(); ++v) {
      if (tree.levels[u] < tree.levels[v]) {
        ASSERT_TRUE(length(rings[u]) < length(rings[v]) && layers[u].y > layers[v].y);
      } else if (tree.levels[u] == tree.levels[v] && layers[u].x < layers[v].x) {
        ASSERT_LE(layers[tree.parents[u]].x, layers[tree.parents[v]].x) << "tree edges cross";
        ++side_by_side;
      }
    }
  }
  std::map<Level, int> sizes;
  int pairs = 0;
  for (const Level level : tree.levels) pairs += sizes[level]++;
  EXPECT_EQ(side_by_side, pairs) << "vertices of one layer share a place";
}

TEST_P(Views, ASampleOfTheGrowingEdgesReachesAcrossTheirRing) {
  open("gen:urand:n=5000,degree=8");
  look({views::kRings});
  go_to(search.run.widest_level() - 1);
  const auto ink_with = [&](float share) {
    DeviceArray<Deposit> overlay(device(), picture.view.pixels());
    deposit_overlay(*picture.geometry, picture.look(), share, 1, overlay);
    double ink = 0;
    for (const Deposit& pixel : overlay.download()) ink += pixel.ink;
    return ink;
  };
  const double discs = ink_with(0);
  EXPECT_NEAR((ink_with(0.3F) - discs) / (ink_with(1) - discs), 0.3, 0.03);
}

TEST_P(Views, TheMatrixLightsWhatPushReadsAndPullScans) {
  open("gen:grid2d:n=16");  // vertex 4y + x is at level x + y
  look({views::kMatrix});
  go_to(1, Direction::kPush);
  Image image = renderer->snapshot(picture);
  const auto hue = [&](VertexId row, VertexId column, Direction direction) {
    return difference(pixel_at(image, entry(row, column)), palette::of(direction));
  };
  EXPECT_LT(difference(pixel_at(image, entry(1, 0)), palette::wasted(Direction::kPush)), 0.2F);
  EXPECT_GT(difference(pixel_at(image, entry(15, 15)), rgb(palette::kCanvas)), 0.3F)
      << "the diagonal";
  EXPECT_LT(hue(4, 8, Direction::kPush), 0.2F);
  EXPECT_GT(hue(8, 4, Direction::kPush), 0.4F);
  EXPECT_LT(difference(pixel_at(image, entry(1, 9)), rgb(palette::kCanvas)), 0.01F);
  go_to(1, Direction::kPull);
  image = renderer->snapshot(picture);
  EXPECT_LT(hue(8, 4, Direction::kPull), 0.2F);
  EXPECT_LT(difference(pixel_at(image, entry(8, 9)), palette::wasted(Direction::kPull)), 0.2F);
  EXPECT_EQ(renderer->pick(entry(9, 2), 16, *picture.geometry), 9U);
}

TEST_P(Views, AFaceOfASolidStaysInSightAtALowAngle) {
  open("gen:grid3d:n=1000");
  look({.orbit = {.yaw = 1.36F}});
  const std::vector<float> light = picture.geometry->light.download();
  // Three faces of 100 vertices, less the edges that they share.
  EXPECT_GE(std::ranges::count_if(light, [](float lit) { return lit > 0.4F; }), 271);
  EXPECT_EQ(light[555], 0);
}

TEST_P(Views, PartsAreBlocksOfTheMatrixAndDiscsOfTheirOwn) {
  const Scored scored = stripes();
  look({views::kMatrix, MatrixOrder::kPartition}, scored);
  show(scored);
  const Image image = renderer->snapshot(picture);
  EXPECT_LT(difference(pixel_at(image, entry(12, 13)), palette::part(scored->colours[0])), 0.15F);
  EXPECT_LT(difference(pixel_at(image, entry(13, 14)), rgb(palette::kCut)), 0.15F);
  EXPECT_LT(on_screen(31).y, on_screen(2).y);

  look({"parts"}, scored);
  std::array<Vec2, 3> centres{};
  for (VertexId v = 0; v < 36; ++v)
    centres[v % 6 / 2] = centres[v % 6 / 2] + on_screen(v) * (1.0F / 12);
  for (VertexId v = 0; v < 36; ++v)
    EXPECT_EQ(
        std::ranges::min_element(centres, {}, [&](Vec2 c) { return length(c - on_screen(v)); }),
        &centres[v % 6 / 2]);
}

TEST_P(Views, ASolidHidesItsInsideUntilItIsCut) {
  open("gen:grid3d:n=729");
  constexpr VertexId kMiddle = 364;
  const auto shows = [&](VertexId v) {
    return pick_vertex(*picture.geometry, picture.view, on_screen(v), 0.1F) == v;
  };
  look({});
  EXPECT_TRUE(shows(0));
  EXPECT_FALSE(shows(kMiddle));
  look({.kind = views::kLayout, .orbit = {.see_through = true}});
  EXPECT_TRUE(shows(kMiddle));
  look({.kind = views::kLayout, .orbit = {.cut = 0.45F}});
  EXPECT_TRUE(shows(kMiddle));
  EXPECT_FALSE(shows(0));
}

TEST_P(Views, CellsAreFilledAndPartsHaveABorder) {
  open(scratch.write("m.off", sample_text("g.off")));
  const Scored scored = load_partition(*engine, scratch.write("p", "0\n0\n1\n1\n"));
  picture.tree = nullptr;
  look({});
  show(scored);
  const Image image = renderer->snapshot(picture);
  EXPECT_EQ(renderer->path(), DrawPath::kCells);
  for (VertexId cell = 0; cell < 4; ++cell) {
    const Vec2 inside = on_screen(cell) + Vec2{12, -5};
    EXPECT_LT(difference(pixel_at(image, inside), palette::part(scored->colours[cell / 2])), 0.16F);
    EXPECT_EQ(renderer->pick(inside, 0, *picture.geometry), cell);
  }
  const int border = static_cast<int>(count_near(image, rgb(palette::kCut), 0.55F));
  EXPECT_GT(border, 150);
  EXPECT_LT(border, 600);
}

TEST_P(Views, ANearCellHidesAFarOne) {
  open(scratch.write("m.su2",
                     "NDIME=3\nNELEM=2\n5 0 1 2\n5 3 4 5\nNPOIN=6\n-9 0 -9\n9 0 -9\n0 0 9\n-8 2 "
                     "-9\n9 2 -9\n1 2 12\n"));
  for (const VertexId nearest : {0U, 1U}) {
    look({.kind = views::kLayout,
          .orbit = {.yaw = 3.14F * static_cast<float>(nearest), .pitch = 0}});
    renderer->snapshot(picture);
    EXPECT_EQ(renderer->pick({200, 200}, 0, *picture.geometry), nearest);
  }
}

TEST_P(Views, ASpotlightShowsTheNeighbourhoodAndThePath) {
  open("gen:grid2d:n=81");
  go_to(0);
  picture.neighbourhood = std::make_shared<Neighbourhood>(
      find_neighbourhood(engine->on_device().edges, 50, 2, search.tree.get()));
  EXPECT_EQ(picture.neighbourhood->neighbours, 12U);
  EXPECT_EQ(picture.neighbourhood->path.edges.size(), 10U);
  const Image image = renderer->snapshot(picture);
  EXPECT_LT(difference(pixel_at(image, on_screen(51)), palette::hop(1, 2)), 0.05F);
  EXPECT_LT(difference(pixel_at(image, on_screen(60)), palette::hop(2, 2)), 0.05F);
  EXPECT_LT(difference(pixel_at(image, on_screen(1)), rgb(palette::kPath)), 0.05F);
  EXPECT_LT(difference(pixel_at(image, on_screen(80)), rgb(palette::kCanvas)), 0.2F);
}

TEST(Camera, PansByOnePixelAtTheDeepestZoom) {
  View view{.centre = {0.9F, -0.7F}, .zoom = limited_zoom(1e30F), .width = 100, .height = 100};
  const Vec2 point = view.centre;
  for (int i = 0; i < 7; ++i) pan(view, {1, -1});
  zoom_about(view, {57, 43}, 0.5F);
  EXPECT_LT(length(view.to_screen(point) - Vec2{57, 43}), 0.01F);
}

ON_BOTH_BACKENDS(Views);

}  // namespace
}  // namespace wavecut::test
