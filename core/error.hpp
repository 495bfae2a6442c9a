// Failures that a user can act on. Assertions are for our own mistakes.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace wavecut {

class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

// Any exception, in words for a user.
inline std::string describe(const std::exception& failure) {
  return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? "the computer ran out of memory"
                                                                  : failure.what();
}

}  // namespace wavecut
