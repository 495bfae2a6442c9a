#include "app/model/jobs/jobs.hpp"

#include <algorithm>

namespace wavecut {

void Jobs::collect() {
  for (std::size_t i = 0; i < slots_.size() && !fault_; ++i) {
    try {
      slots_[i]->collect();
    } catch (const std::exception& failure) {
      fail(failure);
      if (fault_) {
        fault_->slot = slots_[i];
      } else {
        slots_[i]->stop();
      }
    }
  }
}

JobSlot* Jobs::awaited() const {
  const auto found = std::ranges::find_if(slots_, &JobSlot::busy);
  return found == slots_.end() || (*found)->kind() == JobKind::kUnseen ? nullptr : *found;
}

const Progress* Jobs::busy() const {
  const JobSlot* slot = awaited();
  return slot != nullptr ? slot->progress() : nullptr;
}

void Jobs::cancel() {
  JobSlot* slot = awaited();
  if (slot != nullptr && slot->kind() != JobKind::kSave && slot->kind() != JobKind::kRestore)
    slot->stop();
}

void Jobs::cancel_all() {
  for (JobSlot* slot : slots_) {
    if (slot->kind() != JobKind::kSave) slot->cancel();
  }
}

void Jobs::fail(const std::exception& failure) {
  if (const auto* fault = dynamic_cast<const DeviceFault*>(&failure)) {
    if (!fault_) fault_ = {*fault};
    return;
  }
  messages_.error = describe(failure);
  messages_.retries.clear();
}

}  // namespace wavecut
