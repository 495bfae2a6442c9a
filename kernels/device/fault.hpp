// Failures of a device. They are no `Error`s: the input is fine, and another way may still work.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace wavecut {

class DeviceFault : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    kFull,
    kLaunchFailed,  // and the device goes on
    kLost           // with all its memory
  };

  DeviceFault(Kind which, const std::string& cause) : std::runtime_error(cause), kind(which) {}

  Kind kind;
};

}  // namespace wavecut
