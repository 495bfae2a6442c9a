// All the job slots of a session: which the user waits for, and what becomes of a failure.
#pragma once

#include "app/model/jobs/job_slot.hpp"
#include "app/model/jobs/messages.hpp"
#include "kernels/device/fault.hpp"

namespace wavecut {

// It must outlive its slots.
class Jobs {
 public:
  // `wake` is called from other threads when there is something to collect.
  Jobs(Messages& messages, std::function<void()> wake)
      : messages_(messages), wake_(std::move(wake)) {}

  // Takes in the jobs that have ended, until one has met a fault of the device.
  void collect();

  // The job that the user is waiting for, if any.
  [[nodiscard]] const Progress* busy() const;
  // Stops that one, if it can be stopped.
  void cancel();
  // All but a save, and without telling their owners.
  void cancel_all();

  // Shows it as the error, unless it is a fault of the device. Also for what is thrown outside
  // jobs.
  void fail(const std::exception& failure);

  struct Fault {
    DeviceFault cause;
    JobSlot* slot = nullptr;  // whose job met it, if one did
  };
  [[nodiscard]] bool has_fault() const { return fault_.has_value(); }
  std::optional<Fault> take_fault() { return std::exchange(fault_, std::nullopt); }

 private:
  friend class JobSlot;
  [[nodiscard]] JobSlot* awaited() const;

  Messages& messages_;
  std::function<void()> wake_;
  std::vector<JobSlot*> slots_;  // by kind
  std::optional<Fault> fault_;
};

}  // namespace wavecut
