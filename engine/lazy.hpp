// A value that is made when it is first asked for, by whichever thread that is.
#pragma once

#include <mutex>
#include <optional>
#include <thread>

#include "core/progress.hpp"

namespace wavecut {

template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(Make make) const {
    const std::scoped_lock lock(mutex_);
    return made(make);
  }

  // For a slow one: the wait for another thread can be cancelled.
  template <class Make>
  const T& get(Make make, const Progress& progress) const {
    std::unique_lock lock(mutex_, std::defer_lock);
    while (!lock.try_lock()) {
      progress.check();
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return made(make);
  }

 private:
  const T& made(auto& make) const {
    if (!value_) value_.emplace(make());
    return *value_;
  }

  mutable std::mutex mutex_;
  mutable std::optional<T> value_;
};

}  // namespace wavecut
