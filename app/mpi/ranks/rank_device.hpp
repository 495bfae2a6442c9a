// What a rank computes on, given that others may share its node.
#pragma once

#include "core/threads.hpp"
#include "kernels/device/device.hpp"

namespace wavecut::mpi {

class RankDevice {
 public:
  // Unless it names a card, the ranks of a node take its cards in turn.
  explicit RankDevice(DeviceChoice choice);

  [[nodiscard]] Device& device() const { return *device_; }
  [[nodiscard]] std::string name() const;
  // Warnings, if ranks must take turns on a core or a card.
  [[nodiscard]] const std::vector<std::string>& contention() const { return contention_; }
  // Whether MPI can send from the device's memory.
  [[nodiscard]] bool sends_directly() const;

 private:
  bool shares_cores_ = false;
  std::vector<std::string> contention_;
  std::optional<SerialIf> serial_;
  std::unique_ptr<Device> device_;
};

}  // namespace wavecut::mpi
