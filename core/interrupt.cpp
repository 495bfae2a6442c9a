#include "core/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>

#include "core/io/files/save_file.hpp"

namespace wavecut {
namespace {

std::mutex interrupt_mutex;
std::function<void()> on_interrupt;
std::atomic<int> last_signal = 0;

// A thread of its own may do what a signal handler may not.
void await_signals(sigset_t signals) {
  for (int number = 0; sigwait(&signals, &number) == 0;) {
    last_signal = number;
    const std::scoped_lock lock(interrupt_mutex);
    if (const auto action = std::exchange(on_interrupt, nullptr)) {
      action();
      continue;
    }
    abandon_drafts();
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    std::raise(number);
  }
}

}  // namespace

void catch_interrupts() {
  std::signal(SIGXFSZ,
              SIG_IGN);  // a file that grows past its quota is then an error like any other
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // As under nohup.
    if (std::signal(number, SIG_DFL) == SIG_IGN) {
      std::signal(number, SIG_IGN);
    } else {
      sigaddset(&signals, number);
    }
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(await_signals, signals).detach();
}

OnInterrupt::OnInterrupt(std::function<void()> action) {
  const std::scoped_lock lock(interrupt_mutex);
  on_interrupt = std::move(action);
}

OnInterrupt::~OnInterrupt() {
  const std::scoped_lock lock(interrupt_mutex);
  on_interrupt = nullptr;
}

int OnInterrupt::exit_status() { return last_signal == 0 ? 0 : 128 + last_signal; }

}  // namespace wavecut
