#include "app/model/worker.hpp"

#include <utility>

namespace wavecut {

Worker::Worker(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

Worker::~Worker() { cancel(); }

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
