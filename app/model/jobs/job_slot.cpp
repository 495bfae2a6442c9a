#include "app/model/jobs/job_slot.hpp"

#include <utility>

#include "app/model/jobs/jobs.hpp"
#include "kernels/device/lost_gpu.hpp"

namespace wavecut {

JobSlot::JobSlot(std::function<void()> wake) : wake_(std::move(wake)) {
  std::promise<bool> leaving;
  left_ = leaving.get_future();
  thread_ = std::jthread([this, leaving = std::move(leaving)](const std::stop_token& stop) mutable {
    serve(stop);
    const bool ends = !threads_must_not_end;
    leaving.set_value(ends);
    if (!ends) std::promise<void>().get_future().wait();  // for ever
  });
}

JobSlot::JobSlot(Jobs& jobs, JobKind kind, std::function<void()> on_stop) : JobSlot(jobs.wake_) {
  jobs_ = &jobs;
  kind_ = kind;
  on_stop_ = std::move(on_stop);
  jobs.slots_.insert(std::ranges::upper_bound(jobs.slots_, kind, {}, &JobSlot::kind), this);
}

JobSlot::~JobSlot() {
  if (jobs_ != nullptr) std::erase(jobs_->slots_, this);
  cancel();
  thread_.request_stop();
  if (!left_.get()) thread_.detach();
}

void JobSlot::start(Job job) {
  cancel();
  stopped_ = false;
  current_ = std::make_shared<Task>();
  current_->job = std::move(job);
  const std::scoped_lock lock(mutex_);
  waiting_ = current_;
  arrived_.notify_one();
}

void JobSlot::cancel() {
  if (current_) current_->progress.cancel();
  current_.reset();
}

void JobSlot::start_if_idle(const std::function<Job()>& next) {
  if (busy() || stopped_) return;
  if (Job job = next()) start(std::move(job));
}

void JobSlot::stop() {
  cancel();
  stopped_ = true;
  if (on_stop_) on_stop_();
}

void JobSlot::collect() {
  if (current_ && current_->ended) std::exchange(current_, nullptr)->finish();
}

void JobSlot::serve(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait(lock, stop, [this] { return waiting_ != nullptr; })) return;
    const std::shared_ptr<Task> task = std::exchange(waiting_, nullptr);
    lock.unlock();
    if (task->progress.cancelled()) continue;
    try {
      task->finish = task->job(task->progress);
    } catch (...) {
      task->finish = [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
    task->ended = true;
    wake_();
  }
}

}  // namespace wavecut
