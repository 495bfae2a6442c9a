// How much memory the computer has.
#pragma once

#include <unistd.h>

#include <cstdint>

namespace wavecut {

inline std::uint64_t physical_memory() { return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE); }

}  // namespace wavecut
