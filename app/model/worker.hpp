// A background thread for one kind of job, of which only the newest matters.
#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

#include "core/progress.hpp"

namespace wavecut {

// All calls come from the owner's thread. A job changes nothing itself: it returns what to do with
// its result, and `collect` does that. So a failed or cancelled job leaves everything as it was.
class Worker {
 public:
  using Finish = std::function<void()>;
  using Job = std::function<Finish(Progress&)>;

  // `wake` is called, on the worker's thread, when there is something to collect.
  explicit Worker(std::function<void()> wake);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  // Cancels the job before it.
  void start(Job job);
  void cancel();

  // Finishes the job if it has ended, or rethrows its failure.
  void collect();

  // Null unless a job has been started and not yet collected or cancelled.
  [[nodiscard]] const Progress* progress() const {
    return current_ ? &current_->progress : nullptr;
  }

 private:
  struct Task {
    Job job;
    Progress progress;
    Finish finish;
    std::atomic<bool> ended = false;
  };

  void serve(const std::stop_token& stop);

  std::function<void()> wake_;
  std::shared_ptr<Task> current_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::shared_ptr<Task> waiting_;
  std::future<bool> left_;  // whether the thread, which is done with this, ends too
  std::jthread thread_;
};

}  // namespace wavecut
