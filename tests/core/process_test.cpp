#include "core/process.hpp"

#include <future>

#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

TEST(ChildProcess, TakesMoreThanAPipeHolds) {
  Progress progress;
  Process counter({"wc", "-c"}, "wc", progress);
  const std::vector<char> bytes(3'000'001);
  counter.send(bytes.data(), bytes.size());
  EXPECT_EQ(counter.finish().output, "3000001\n");
}

TEST(ChildProcess, ThatStopsReadingCanBeCancelled) {
  const Scratch scratch;
  Progress progress;
  Process stalled({"sh", "-c", R"(head -c 1 >"$0"; exec sleep 600)", scratch.path("started")}, "sh",
                  progress);
  const std::vector<char> bytes(1 << 20);
  auto sending = std::async(std::launch::async, [&] { stalled.send(bytes.data(), bytes.size()); });
  std::error_code absent;
  while (std::filesystem::file_size(scratch.path("started"), absent) != 1)
    std::this_thread::yield();
  progress.cancel();
  EXPECT_THROW(sending.get(), Cancelled);
}

TEST(ChildProcess, ThatEndsEarlyIsReportedWithItsStatus) {
  Progress progress;
  Process quitter({"sh", "-c", "exit 3"}, "The helper", progress);
  const std::vector<char> bytes(1 << 20);
  EXPECT_EQ(error_of([&] { quitter.send(bytes.data(), bytes.size()); }),
            "The helper stopped before it had finished (exit status 3)");
}

}  // namespace
}  // namespace wavecut::test
