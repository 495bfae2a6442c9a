#include <cstdlib>

#include "tests/support/mpi.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class Measuring : public DesktopTest {
 protected:
  void TearDown() override {
    DesktopTest::TearDown();
    unsetenv("WAVECUT_SETUP");
  }

  // In place of ./run, which would build.
  void launch_with(const std::string& script) {
    install("run", script);
    setenv("WAVECUT_SETUP", scratch.path("run").c_str(), 1);
  }

  [[nodiscard]] RunPlayback* played() const { return session().viewport.parts.run_playback(); }
};

TEST_P(Measuring, LanesFollowTheRecord) {
  open(data_file("runs/multilevel.json"));
  key("Home");
  const auto computing = count_near(screenshot(), rgb(palette::kPlain), 0.02F);
  EXPECT_GT(computing, 20'000) << "it fills the lanes";
  click(place("Ranks", 0.55F));
  EXPECT_THAT(played()->timeline.step(), AllOf(::testing::Gt(2U), ::testing::Lt(8U)));
  EXPECT_THAT(session().viewport.parts.selection.pointed, ElementsAre(::testing::AnyOf(7, 8)));

  click(place("Add a record…"));
  pick_file(data_file("runs/random.json"));
  key("Home");
  EXPECT_LT(count_near(screenshot(), rgb(palette::kPlain), 0.02F), 0.9 * computing);
  const double random_ms = played()->analysis().measured.ms;
  click(place("Run on multilevel, 16 ranks"));
  EXPECT_LT(played()->analysis().measured.ms, random_ms);

  const double latency = played()->analysis().network.latency_us;
  save_as("Run as a trace for Perfetto", scratch.path("trace.json"));
  EXPECT_EQ(nlohmann::json::parse(contents(scratch.path("trace.json")))
                .at("traceEvents")
                .back()
                .at("tid"),
            15);
  click(place("Use these in Model"));
  EXPECT_EQ(played(), nullptr);
  EXPECT_NEAR(session().viewport.parts.settings.network.latency_us, latency, 0.05 * latency);
}

TEST_P(Measuring, RunsThePartitionOnScreen) {
  launch_with(fmt::format("{}ranks=$3; shift 3; exec {} -n $ranks '{}' \"$@\"", kMpiSetUp, kMpirun,
                          mpi_program()));
  open(scratch.write("names.txt", "ann bob\nbob cy\ncy di\ndi ed\ned flo\n"));
  click(place("Partition"));
  enter("Parts value", "2");
  click(place("Scale"));
  click(place("Measured"));
  click(place("Run on 2 ranks"));
  ASSERT_NE(played(), nullptr) << session().messages.error;
  EXPECT_EQ(played()->run()->ranks[1].vertices,
            session().viewport.parts.current()->metrics.parts[1].vertices);
  EXPECT_EQ(played()->run()->sources.at(0), session().document.searcher.settings().sources.at(0));
  click(place("A solver"));
  click(place("Run on 2 ranks"));
  EXPECT_EQ(session().viewport.parts.list().current()->runs.size(), 2U);

  click(place("Run on 2 ranks"));
  EXPECT_EQ(session().viewport.parts.list().baseline()->runs.size(), 2U) << "earlier runs stay";

  launch_with(
      "echo 'wavecut-mpi: rank 1: out of memory\n---\nthe launcher goes on\n---' >&2; exit 1");
  const RunPlayback* before = played();
  click(place("Run on 2 ranks"));
  EXPECT_THAT(session().messages.error, HasSubstr("rank 1: out of memory"));
  EXPECT_EQ(played(), before);
}

ON_BOTH_BACKENDS(Measuring);

}  // namespace
}  // namespace wavecut::test
