#include "app/model/worker.hpp"

#include <utility>

#include "kernels/device/lost_gpu.hpp"

namespace wavecut {

Worker::Worker(std::function<void()> wake) : wake_(std::move(wake)) {
  std::promise<bool> leaving;
  left_ = leaving.get_future();
  thread_ = std::jthread([this, leaving = std::move(leaving)](const std::stop_token& stop) mutable {
    serve(stop);
    const bool ends = !threads_must_not_end;
    leaving.set_value(ends);
    if (!ends) std::promise<void>().get_future().wait();  // for ever
  });
}

Worker::~Worker() {
  cancel();
  thread_.request_stop();
  if (!left_.get()) thread_.detach();
}

void Worker::start(Job job) {
  cancel();
  current_ = std::make_shared<Task>();
  current_->job = std::move(job);
  const std::scoped_lock lock(mutex_);
  waiting_ = current_;
  arrived_.notify_one();
}

void Worker::cancel() {
  if (current_) current_->progress.cancel();
  current_.reset();
}

void Worker::collect() {
  if (current_ && current_->ended) std::exchange(current_, nullptr)->finish();
}

void Worker::serve(const std::stop_token& stop) {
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
