#include "core/process.hpp"
#include "kernels/draw/shapes.hpp"
#include "tests/support/faulty_device.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class Mishaps : public DesktopTest {
 protected:
  void TearDown() override {
    window.reset();
    DesktopTest::TearDown();
  }

  void expect_to_carry_on(const std::function<void()>& lose_device) {
    open("gen:grid2d:n=100");
    key("Home");
    xdotool({"key", "Right", "Right", "Right"});
    drag(place_of(3), place_of(3) + ImVec2{12, -14});
    const ImVec2 dragged = place_of(3);
    point({640, 10});
    lose_device();
    key("Right");
    ASSERT_TRUE(until([&] { return !session().messages.notice.empty(); }));
    EXPECT_THAT(session().messages.notice, HasSubstr("moved to the CPU"));
    click(place("Dismiss"));
    EXPECT_EQ(session().viewport.search.timeline.step(), 4U);
    EXPECT_NEAR(place_of(3).y, dragged.y, 0.1);
    EXPECT_NE(session().unsaved.description(), "");
    EXPECT_LT(difference(pixel_at(screenshot(), {place_of(13).x, place_of(13).y}),
                         palette::of(session().document.searcher.schedule()[4])),
              0.1F);
  }

  std::unique_ptr<FaultyDevice> faulty;
};

TEST_P(Mishaps, TheDeviceIsLostWhileItDraws) {
  faulty = std::make_unique<FaultyDevice>(device());
  reopen_window(*faulty);
  expect_to_carry_on([&] { faulty->fail_after(0, DeviceFault::Kind::kLost); });
}

using GpuMishaps = Mishaps;

// Run it alone, and on a card of your own: the fault ends CUDA for this process, and may disturb
// others.
TEST_P(GpuMishaps, DISABLED_AKernelReallySpoilsTheGpu) {
  expect_to_carry_on([&] {
    const Look nowhere{};
    EXPECT_THROW(locate({device(), std::vector<VertexId>{1}}, nowhere), DeviceFault);
  });
}

TEST_P(Mishaps, AnInterruptKeepsTheDrawingForNextTime) {
  click(place("Draw a graph"));
  click(place_of(0) + ImVec2{100, 0});
  window->interrupt();
  while (window->frame()) {
  }
  reopen_window(device());
  click(place("Recover it"));
  EXPECT_EQ(session().document.graph().vertex_count(), 2U);
}

TEST_P(Mishaps, TooOldAnOpenGlGetsOneSentence) {
  Progress progress;
  const auto ending =
      Process(
          {"bash", "-c",
           R"(__GLX_VENDOR_LIBRARY_NAME=mesa MESA_GL_VERSION_OVERRIDE=2.1 "$0" --backend cpu 2>&1)",
           std::filesystem::read_symlink("/proc/self/exe").parent_path() / "wavecut"},
          "bash", progress)
          .finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.output, HasSubstr("needs OpenGL 3.3"));
}

ON_BOTH_BACKENDS(Mishaps);
INSTANTIATE_TEST_SUITE_P(, GpuMishaps, testing::Values(Backend::kCuda),
                         [](const auto&) { return "cuda"; });

}  // namespace
}  // namespace wavecut::test
