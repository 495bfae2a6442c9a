// The NVIDIA cards of this computer, and why one cannot be used.
#pragma once

#include "core/error.hpp"
#include "kernels/device/device.hpp"

namespace wavecut {

#if WAVECUT_HAS_CUDA
bool has_cuda_driver();
// The driver's version, and then a line for each card. Throws if there is none.
std::vector<std::string> describe_cards();
// Throws one sentence on why not.
std::unique_ptr<Device> open_cuda_device(const DeviceChoice& choice);

// Nothing if it is not a card's memory.
std::optional<unsigned> card_holding(const void* memory);
// That of the calling thread, which is 0 unless a library's caller has chosen another.
unsigned thread_card();
void set_thread_card(unsigned card);

// Versions are as CUDA gives them: 12090 is 12.9, and 0 is no driver.
std::string explain_unusable(int cuda_status, int driver_version, std::string_view card);
#else
inline bool has_cuda_driver() { return false; }
[[noreturn]] inline std::vector<std::string> describe_cards() {
  throw Error("this build has no CUDA back end; `./run build --cuda` makes one");
}
inline std::unique_ptr<Device> open_cuda_device(const DeviceChoice& /*choice*/) {
  describe_cards();
}
inline std::optional<unsigned> card_holding(const void* /*memory*/) { describe_cards(); }
inline unsigned thread_card() { return 0; }
inline void set_thread_card(unsigned /*card*/) {}
#endif

}  // namespace wavecut
