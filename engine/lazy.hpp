// A value that is made when it is first asked for, by whichever thread that is.
#pragma once

#include <mutex>
#include <optional>

namespace wavecut {

template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(Make make) const {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_.emplace(make());
    return *value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::optional<T> value_;
};

}  // namespace wavecut
