#include "core/memory.hpp"
#include "core/thread_budget.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

TEST(MemoryLimit, IsTheLeastOfAllGroupsAboveTheProcess) {
  const Scratch root;
  for (const char* folder : {"proc/self", "sys/fs/cgroup/job/step", "sys/fs/cgroup/memory"})
    std::filesystem::create_directories(root.path(folder));
  root.write("proc/self/cgroup", "0::/job/step\n");
  root.write("sys/fs/cgroup/job/step/memory.max", "max\n");
  root.write("sys/fs/cgroup/job/memory.max", "5000\n");
  EXPECT_EQ(memory_limit(root.path("")).bytes, 5000U);
  // A container of the first version, which sees only its own group.
  root.write("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/abc\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n");
  EXPECT_EQ(memory_limit(root.path("")).text(),
            "the 7.00 kB of memory that the container or job may use");
}

// The mean number of threads over two seconds in which `cores` are free.
double mean_threads(ThreadBudget& budget, double& now_ms, int cores) {
  double sum = 0;
  for (int i = 0; i < 200; ++i) {
    sum += budget.threads();
    budget.update(now_ms += 10, 10.0 * std::max(budget.threads() - cores, 0));
  }
  return sum / 200;
}

TEST(ThreadBudget, FollowsTheCoresThatAreFree) {
  ThreadBudget budget(8);
  double now_ms = 0;
  EXPECT_EQ(mean_threads(budget, now_ms, 8), 8);
  budget.update(now_ms += 10, 20);
  EXPECT_EQ(mean_threads(budget, now_ms, 8), 8) << "after one bad moment";
  EXPECT_NEAR(mean_threads(budget, now_ms, 5), 5, 0.25);
  EXPECT_NEAR(mean_threads(budget, now_ms, 1), 1, 0.25);
  mean_threads(budget, now_ms, 8);
  EXPECT_EQ(mean_threads(budget, now_ms, 8), 8);
}

}  // namespace
}  // namespace wavecut::test
