// The model that is fitted to a run, against runs that are made from known numbers.
#include "core/partition/runs/run_model.hpp"

#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

// Four ranks in step, two of them ten times as fast. A message costs 5 µs, and 2 GB/s.
RankRun search_of_known_costs() {
  RankRun run;
  run.vertices = 1'000'000;
  run.edges = 3'000'000;
  run.ring = {.latency_us = 1, .gigabytes_per_s = 2};
  run.ranks = {{"slow"}, {"slow"}, {"fast"}, {"fast"}};
  Random random(1);
  for (int level = 0; level < 30; ++level) {
    const bool pulls = level % 3 == 0;
    run.directions.push_back(pulls ? Direction::kPull : Direction::kPush);
    double longest_ms = 0;
    for (RankLog& rank : run.ranks) {
      RankStep step{.work = 1 + random.below(100'000),
                    .messages = random.below(4),
                    .bytes = random.below(9000)};
      const double edges_a_ms = (pulls ? 4e5 : 1e5) * (rank.device == "fast" ? 10 : 1);
      step.compute_ms = 0.02 + static_cast<double>(step.work) / edges_a_ms;
      step.send_ms =
          0.005 * static_cast<double>(step.messages) + static_cast<double>(step.bytes) / 2e6;
      longest_ms = std::max(longest_ms, step.busy_ms());
      rank.steps.push_back(step);
    }
    for (RankLog& rank : run.ranks)
      rank.steps.back().wait_ms = longest_ms + 2 * 0.005 - rank.steps.back().busy_ms();
  }
  return run;
}

// One product on a periodic grid that is cut into 4 cubes along each axis.
RankRun product_on_cubes(unsigned dimensions, double side) {
  const auto size = static_cast<std::uint64_t>(std::pow(side, dimensions));
  const auto halo = static_cast<std::uint64_t>(2 * dimensions * std::pow(side, dimensions - 1));
  RankStep step{.work = size, .messages = 2ULL * dimensions, .bytes = 8 * halo};
  step.compute_ms = static_cast<double>(size) / 1e5;
  RankRun run;
  run.workload = Workload::kSolver;
  run.ranks.assign(1U << 2 * dimensions, {"core", size, halo, step.messages, 0, {step}});
  run.vertices = size * run.ranks.size();
  run.edges = dimensions * run.vertices;
  return run;
}

TEST(RunModel, RecoversTheCostsThatMadeARun) {
  const RunAnalysis fit = analyse(search_of_known_costs());
  EXPECT_NEAR(fit.network.latency_us, 5, 1e-6);
  ASSERT_EQ(fit.rates.size(), 4U);
  for (const WorkRate& rate : fit.rates) {
    EXPECT_NEAR(rate.fixed_us, 20, 1e-6);
    EXPECT_NEAR(rate.million_edges_per_s,
                (rate.direction == Direction::kPull ? 400 : 100) * (rate.device == "fast" ? 10 : 1),
                1e-4);
  }
  for (std::size_t i = 0; i < fit.measured.steps.size(); ++i) {
    EXPECT_NEAR(fit.modelled.steps[i].ms, fit.measured.steps[i].ms, 1e-9);
    EXPECT_EQ(fit.modelled.steps[i].slowest, fit.measured.steps[i].slowest);
  }
  EXPECT_NEAR(fit.modelled.shares.waiting, fit.measured.shares.waiting, 1e-9);
}

TEST(RunModel, BlamesLargeMessagesOnBandwidth) {
  RankRun run = product_on_cubes(3, 100);
  for (RankLog& rank : run.ranks)
    rank.steps[0].send_ms = 6e-3 + static_cast<double>(rank.steps[0].bytes) / 3e6;
  const Network fitted = analyse(run).network;
  EXPECT_NEAR(fitted.gigabytes_per_s, 3, 1e-6);
  EXPECT_EQ(fitted.latency_us, run.ring.latency_us);
}

TEST(RunModel, FindsTheSurfaceOfAMeshsParts) {
  EXPECT_NEAR(analyse(product_on_cubes(2, 1000)).halo_exponent, 1.0 / 2, 1e-9);
  EXPECT_NEAR(analyse(product_on_cubes(3, 100)).halo_exponent, 2.0 / 3, 1e-9);
}

TEST(RunModel, ScalesUntilMessagesTakeOver) {
  const RunAnalysis fit = analyse(product_on_cubes(2, 1000));
  EXPECT_EQ(fit.scaling.front().ranks, 16U);
  ASSERT_EQ(fit.scaling.back().ranks, 10'000U);
  // A square of side 40, which still has 4 neighbours.
  EXPECT_NEAR(fit.scaling.back().ms, 40 * 40 / 1e5 + 4e-3 + 8 * 160 / 25e6, 1e-9);

  RankRun scattered = product_on_cubes(2, 1000);
  for (RankLog& rank : scattered.ranks) {
    rank.ghosts = 3 * rank.vertices;
    rank.neighbours = rank.steps[0].messages = 15;
  }
  EXPECT_THAT(analyse(scattered).fastest().ranks, AllOf(::testing::Gt(128U), ::testing::Lt(1024U)));
  scattered.ranks.resize(1);
  EXPECT_EQ(analyse(scattered).scaling.size(), 1U);
}

}  // namespace
}  // namespace wavecut::test
