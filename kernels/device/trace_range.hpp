// A named range on Nsight's timeline (NVTX). It costs nothing unless a profiler is attached.
#pragma once

#if WAVECUT_HAS_CUDA
#include <nvtx3/nvToolsExt.h>
#endif

namespace wavecut {

class TraceRange {
 public:
  TraceRange(const TraceRange&) = delete;
  TraceRange& operator=(const TraceRange&) = delete;
#if WAVECUT_HAS_CUDA
  explicit TraceRange(const char* name) { nvtxRangePushA(name); }
  ~TraceRange() { nvtxRangePop(); }
#else
  explicit TraceRange(const char* /*name*/) {}
  ~TraceRange() = default;
#endif
};

}  // namespace wavecut
