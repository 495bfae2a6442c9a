#include "render/pace.hpp"

#include <gtest/gtest.h>

namespace wavecut::test {
namespace {

constexpr std::size_t kPieces = 1'000'000;
constexpr double kCostOfEach = 1000;
constexpr double kFrameMs = 6;

// On a device that takes `overhead_ms` for any batch, and then draws at `cost_per_ms`.
std::vector<double> frame_times(Pace& pace, double overhead_ms, double cost_per_ms) {
  std::vector<double> times;
  for (std::size_t drawn = 0; drawn < kPieces;) {
    const std::size_t batch = pace.batch(kPieces, kCostOfEach, kFrameMs);
    const double cost = static_cast<double>(batch) * kCostOfEach;
    times.push_back(overhead_ms + cost / cost_per_ms);
    pace.learn(cost, times.back());
    drawn += batch;
  }
  return times;
}

TEST(Pace, FillsTheFrameWhateverItsFirstGuess) {
  for (const double guess : {1e3, 1e6, 1e8}) {
    Pace pace(guess);
    EXPECT_NEAR(frame_times(pace, 0.1, 1e6).back(), kFrameMs, 0.1) << guess;
  }
}

TEST(Pace, FinishesWhereEveryLaunchOutlastsAFrameAndThenRecovers) {
  Pace pace(5e6);
  EXPECT_LE(frame_times(pace, 3 * kFrameMs, 5e6).size(), Pace::kMostFrames);
  EXPECT_NEAR(frame_times(pace, 0.1, 5e6).back(), kFrameMs, 0.1);
}

}  // namespace
}  // namespace wavecut::test
