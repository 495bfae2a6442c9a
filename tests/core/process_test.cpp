#include "core/process.hpp"

#include <csignal>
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
  std::signal(SIGPIPE, SIG_DFL);
  Process quitter({"sh", "-c", "exit 3"}, "The helper", progress);
  const std::vector<char> bytes(1 << 20);
  EXPECT_EQ(error_of([&] { quitter.send(bytes.data(), bytes.size()); }),
            "The helper stopped before it had finished (exit status 3)");
  EXPECT_EQ(std::signal(SIGPIPE, SIG_DFL), SIG_DFL) << "the caller's handler must stay";
}

TEST(ChildProcess, ThatEndsEarlyIsQuoted) {
  Progress progress;
  Process quitter({"sh", "-c", "echo first >&2; echo no libmetis >&2; exit 1"}, "It", progress);
  char byte = 0;
  EXPECT_EQ(error_of([&] { quitter.receive(&byte, 1); }),
            "It stopped before it had finished (exit status 1): no libmetis");
}

}  // namespace
}  // namespace wavecut::test
