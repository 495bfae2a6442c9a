// What a lost GPU means for the whole process.
#pragma once

#include <atomic>

namespace wavecut {

// NVIDIA's driver then spins for ever in a thread that has used the GPU and ends.
inline std::atomic<bool> threads_must_not_end = false;

}  // namespace wavecut
