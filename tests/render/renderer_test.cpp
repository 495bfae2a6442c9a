#include "core/tasks.hpp"
#include "tests/support/drawing.hpp"

namespace wavecut::test {
namespace {

constexpr std::array kPaths{DrawPath::kShapes, DrawPath::kDensity};

// The mean difference between two pictures, over blocks of pixels, from 0 to 255.
double block_difference(const Image& a, const Image& b) {
  constexpr int kBlock = 8;
  const int across = a.width / kBlock;
  std::vector<double> sums(static_cast<std::size_t>(across) * (a.height / kBlock));
  for (int i = 0; i < a.width * a.height; ++i) {
    const Pixel p = a.pixels[i];
    const Pixel q = b.pixels[i];
    sums.at(i / a.width / kBlock * across + i % a.width / kBlock) +=
        p.r + p.g + p.b - q.r - q.g - q.b;
  }
  double total = 0;
  for (const double sum : sums) total += std::abs(sum);
  return total / 3 / static_cast<double>(a.pixels.size());
}

using Drawing = DrawingTest;

TEST_P(Drawing, ShapesFadeIntoDensityWithoutAJump) {
  renderer = std::make_unique<Renderer>(device(), Purpose::kFile);
  open("gen:mesh:n=24000");
  go_to(40);
  // Zooming in, until the renderer changes its way.
  Image before = renderer->snapshot(picture);
  ASSERT_EQ(renderer->path(), DrawPath::kDensity);
  double usual = 0;
  for (int step = 0; step < 400; ++step) {
    picture.view.zoom *= 1.02F;
    const Image after = renderer->snapshot(picture);
    const double change = block_difference(std::exchange(before, after), after);
    if (renderer->path() == DrawPath::kShapes) {
      EXPECT_LT(change, 1.3 * usual);
      return;
    }
    usual = change;
  }
  FAIL() << "it never drew shapes";
}

TEST_P(Drawing, ShowsEachStateInItsOwnColour) {
  open("gen:grid2d:n=25");  // vertex 5y + x is at level x + y
  for (const DrawPath path : kPaths) {
    for (const Direction direction : {Direction::kPush, Direction::kPull}) {
      go_to(3, direction);
      const Image image = renderer->snapshot(picture, path);
      EXPECT_LT(difference(pixel_at(image, on_screen(7)), palette::of(direction)), 0.12F);
      EXPECT_LT(difference(pixel_at(image, on_screen(1)), palette::visited(0.5F)), 0.2F);
      EXPECT_LT(difference(pixel_at(image, on_screen(24)), direction == Direction::kPull
                                                               ? palette::wasted(direction)
                                                               : rgb(palette::kUnvisited)),
                0.12F);
      EXPECT_LT(difference(image.pixels.front(), rgb(palette::kCanvas)), 0.01F);
      // Vertex 6 has two possible parents, and takes 1.
      EXPECT_GT(edge_pixel(image, 1, 6).r, 1.4 * edge_pixel(image, 5, 6).r);
    }
  }
  EXPECT_GT(on_screen(0).y, on_screen(24).y) << "y points up";
}

TEST_P(Drawing, LightsWhatIsAskedForOfAPartition) {
  const Scored scored = stripes();
  for (const DrawPath path : kPaths) {
    Image image;
    const auto draw = [&](PartShow what) {
      show(scored, {.show = what, .depth = 2});
      image = renderer->snapshot(picture, path);
    };
    const auto has = [&](VertexId v, Colour colour) {
      return difference(pixel_at(image, on_screen(v)), colour) < 0.12F;
    };
    const Colour first = palette::part(scored->colours[0]);
    const Colour faded = rgb(palette::kFaded);

    draw(PartShow::kAll);
    EXPECT_TRUE(has(12, first) && has(14, palette::part(scored->colours[1])));
    EXPECT_LT(difference(edge_pixel(image, 13, 14), rgb(palette::kCut)), 0.2F);
    EXPECT_GT(difference(edge_pixel(image, 12, 13), rgb(palette::kCut)), 0.5F);
    draw(PartShow::kCut);
    EXPECT_TRUE(has(12, faded));
    EXPECT_LT(difference(edge_pixel(image, 13, 14), rgb(palette::kCut)), 0.2F);
    draw(PartShow::kBoundary);
    EXPECT_TRUE(has(12, faded) && has(13, first));
    draw(PartShow::kGhosts);
    EXPECT_TRUE(has(14, palette::ghost(0)) && has(15, palette::ghost(1)) && has(16, faded));
  }
}

TEST_P(Drawing, ExplodingOpensGapsBetweenParts) {
  const Scored scored = stripes();
  const float step = on_screen(13).x - on_screen(12).x;
  show(scored, {.explosion = 0.5});
  EXPECT_NEAR(on_screen(13).x - on_screen(12).x, step / 2, 0.1);
  EXPECT_NEAR(on_screen(14).x - on_screen(13).x, step * 1.5, 0.1);
  EXPECT_LT(difference(pixel_at(renderer->snapshot(picture), on_screen(13)),
                       palette::part(scored->colours[0])),
            0.12F);
}

TEST_P(Drawing, BothWaysLookAlike) {
  open("gen:mesh:n=1500");
  go_to(15);
  const Image shapes = renderer->snapshot(picture, DrawPath::kShapes);
  const Image density = renderer->snapshot(picture, DrawPath::kDensity);
  go_to(30);
  const double other_level =
      block_difference(shapes, renderer->snapshot(picture, DrawPath::kShapes));
  EXPECT_LT(block_difference(shapes, density), other_level / 3);
}

TEST_P(Drawing, ALargeGraphIsDensityUntilZoomedIn) {
  open("gen:grid2d:n=160000");
  go_to(300);
  EXPECT_GT(count_near(renderer->snapshot(picture), palette::of(Direction::kPush), 0.25F), 200);
  EXPECT_EQ(renderer->path(), DrawPath::kDensity);

  const VertexId on_frontier = 150 * 400 + 150;
  zoom_about(picture.view, on_screen(on_frontier), 100);
  const Image close = renderer->snapshot(picture);
  EXPECT_EQ(renderer->path(), DrawPath::kShapes);
  EXPECT_LT(difference(pixel_at(close, on_screen(on_frontier)), palette::of(Direction::kPush)),
            0.05F);
  EXPECT_EQ(pick_vertex(*picture.geometry, picture.view, on_screen(on_frontier) + Vec2{5, 5}, 10),
            on_frontier);
  EXPECT_EQ(pick_vertex(*picture.geometry, picture.view, on_screen(on_frontier) + Vec2{30, 30}, 10),
            kNoVertex);
  EXPECT_THAT(renderer->labels(), Contains(testing::Field(&Spot::vertex, on_frontier)));
}

TEST_P(Drawing, ScrubbingBackGivesTheSamePicture) {
  open("gen:mesh:n=1500");
  go_to(9);
  const Image first = renderer->snapshot(picture);
  go_to(20);
  EXPECT_FALSE(renderer->snapshot(picture).pixels == first.pixels);
  go_to(9);
  EXPECT_TRUE(renderer->snapshot(picture).pixels == first.pixels);
}

TEST_P(Drawing, AFileDoesNotDependOnHowFastItWasDrawn) {
  const SerialIf no_lost_ink(true);
  open("gen:urand:n=100000,degree=8");
  go_to(search.run.widest_level() - 1);
  const Image first = Renderer(device(), Purpose::kFile).snapshot(picture);
  const Image second = Renderer(device(), Purpose::kFile).snapshot(picture);
  ASSERT_LT(count_near(first, rgb(palette::kCanvas), 0.02F), std::ssize(first.pixels) - 1000)
      << "it is blank";
  for (std::size_t i = 0; i < first.pixels.size(); ++i)
    ASSERT_NEAR(first.pixels[i].r, second.pixels[i].r, 2) << i;
}

TEST_P(Drawing, KeepsNothingOfAGraphThatWasDrawnAnotherWay) {
  for (const DrawPath first : kPaths) {
    open("gen:mesh:n=300");
    renderer->snapshot(picture, first);
    const std::weak_ptr<const Geometry> closed = picture.geometry;
    open("gen:grid2d:n=36");
    renderer->snapshot(picture, first == kPaths[0] ? kPaths[1] : kPaths[0]);
    EXPECT_TRUE(closed.expired()) << name_of(first);
  }
}

TEST_P(Drawing, ColouringByWorkDoesNotKeepThePlainEdges) {
  open("gen:grid2d:n=36");
  Picture worked = picture;
  worked.work = std::make_shared<DeviceWork>(
      0, Direction::kPush, work_by_vertex(*search.graph, search.tree->levels, 0, Direction::kPush));
  const Pixel fresh = edge_pixel(renderer->snapshot(worked, DrawPath::kDensity), 34, 35);
  renderer = std::make_unique<Renderer>(device());
  picture.tree = nullptr;
  renderer->snapshot(picture, DrawPath::kDensity);
  EXPECT_NEAR(edge_pixel(renderer->snapshot(worked, DrawPath::kDensity), 34, 35).b, fresh.b, 2);
}

TEST(Camera, AFlightStartsExactlyWhereItWasAtAnyZoom) {
  View from{.width = 400, .height = 320};
  aim(from, {0.7000000123, -0.3, 2e-6});
  View to = from;
  fit(to, {{-1, -1}, {1, 1}});
  const Vec2 point = from.centre;
  EXPECT_LT(length(between(from, to, 0).to_screen(point) - from.to_screen(point)), 0.01F);
}

TEST_P(Drawing, ScrubbingAndDrawingCopyNoPerVertexArray) {
  open("gen:grid2d:n=40000");
  ASSERT_EQ(renderer->sharing(),
            GetParam() == Backend::kCuda ? Sharing::kInterop : Sharing::kMapped);
  show(make_partition(*engine, {}, progress));
  const auto parts = picture.parts;
  for (const DrawPath path : kPaths) {
    for (const Level level : {0U, 200U, 398U, 100U, 101U}) {
      const std::uint64_t before = device().bytes_downloaded() + device().bytes_uploaded();
      go_to(level);
      picture.parts = level == 101 ? parts : std::nullopt;
      pan(picture.view, {3, 1});
      renderer->draw(picture, path);
      // The smallest per-vertex array, a bitmap, would be 5,000 bytes.
      EXPECT_LE(device().bytes_downloaded() + device().bytes_uploaded() - before, 128U);
    }
  }
}

TEST_P(Drawing, CopyingThroughTheHostGivesTheSamePictureAndIsCounted) {
  open("gen:mesh:n=1500");
  go_to(12);
  Renderer copying(device(), Sharing::kHostCopy);
  for (const DrawPath path : kPaths) {
    const std::uint64_t before = device().bytes_downloaded();
    const Image copied = copying.snapshot(picture, path);
    EXPECT_GT(device().bytes_downloaded() - before, 100000U);
    EXPECT_LT(block_difference(copied, renderer->snapshot(picture, path)), 0.05);
  }
}

TEST_P(Drawing, ALoneVertexIsInTheMiddle) {
  open("gen:grid2d:n=1");
  go_to(0);
  for (const DrawPath path : kPaths) {
    EXPECT_LT(difference(pixel_at(renderer->snapshot(picture, path), {200, 160}),
                         palette::of(Direction::kPush)),
              0.1F);
  }
}

ON_BOTH_BACKENDS(Drawing);

}  // namespace
}  // namespace wavecut::test
