// Outlives a fault of the device. All that a scene needs is also on the host, so it takes one, lets
// all else go, and prepares that scene again, perhaps on the CPU.
#pragma once

#include "app/model/session/unsaved_work.hpp"

namespace wavecut {

class DeviceRecovery {
 public:
  DeviceRecovery(Fallback& fallback, Document& document, Viewport& viewport, Loader& loader,
                 UnsavedWork& unsaved, Jobs& jobs, Messages& messages);

  // Deals with a fault, if there has been one, and tells the user what has been done.
  void update();
  // Counts the faults, after each of which nothing may be kept on the device.
  [[nodiscard]] unsigned count() const { return count_; }

 private:
  // All that the device held, and what was under way.
  struct Salvage {
    Scene scene;
    HostGraph graph;
    std::function<void()> restore;
  };

  void recover(const Jobs::Fault& fault);
  [[nodiscard]] Salvage salvage(bool partitioning);
  void prepare_again();
  void give_up();

  Fallback& fallback_;
  Document& document_;
  Viewport& viewport_;
  Loader& loader_;
  UnsavedWork& unsaved_;
  Jobs& jobs_;
  Messages& messages_;
  std::shared_ptr<const Salvage> salvage_;  // until it is on screen again
  unsigned count_ = 0;
  std::size_t notes_shown_ = 0;
  JobSlot slot_;
};

}  // namespace wavecut
