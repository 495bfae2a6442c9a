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

class Jobs;

// In the order in which the user waits for them. Nobody waits for the last.
enum class JobKind : std::uint8_t {
  kRestore,
  kLoad,
  kPartition,
  kSearch,
  kScore,
  kTool,
  kArrange,
  kLayout,
  kRun,
  kSweep,
  kSave,
  kUnseen
};

// All calls come from the owner's thread. A job changes nothing itself: it returns what to do with
// its result, and `collect` does that. So a failed or cancelled job leaves everything as it was.
class JobSlot {
 public:
  using Finish = std::function<void()>;
  using Job = std::function<Finish(Progress&)>;

  // One that its owner collects. `wake` is called, on the slot's thread, when a job has ended.
  explicit JobSlot(std::function<void()> wake);
  // One that `jobs` collects. `on_stop` follows a job that has failed or that the user has
  // cancelled.
  JobSlot(Jobs& jobs, JobKind kind, std::function<void()> on_stop = {});
  JobSlot(const JobSlot&) = delete;
  JobSlot& operator=(const JobSlot&) = delete;
  ~JobSlot();

  // Cancels the job before it.
  void start(Job job);
  void cancel();
  // Starts what `next` returns, if anything, unless it is busy or stopped.
  void start_if_idle(const std::function<Job()>& next);

  // Cancels, and stays stopped until the next `start` or `resume`, so that the job that was given
  // up is not simply started again.
  void stop();
  void resume() { stopped_ = false; }
  [[nodiscard]] bool stopped() const { return stopped_; }

  // Finishes the job if it has ended, or rethrows its failure.
  void collect();

  // Null unless a job has been started and not yet collected or cancelled.
  [[nodiscard]] const Progress* progress() const {
    return current_ ? &current_->progress : nullptr;
  }

  [[nodiscard]] bool busy() const { return current_ != nullptr; }
  [[nodiscard]] JobKind kind() const { return kind_; }

 private:
  struct Task {
    Job job;
    Progress progress;
    Finish finish;
    std::atomic<bool> ended = false;
  };

  void serve(const std::stop_token& stop);

  Jobs* jobs_ = nullptr;
  JobKind kind_ = JobKind::kUnseen;
  std::function<void()> on_stop_;
  bool stopped_ = false;
  std::function<void()> wake_;
  std::shared_ptr<Task> current_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::shared_ptr<Task> waiting_;
  std::future<bool> left_;  // whether the thread, which is done with this, ends too
  std::jthread thread_;
};

}  // namespace wavecut
