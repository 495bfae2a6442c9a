// Progress that shows as a bar on standard error, if that is a terminal and the work takes a while.
#pragma once

#include <thread>

#include "core/progress.hpp"

namespace wavecut {

class TerminalProgress : public Progress {
 public:
  TerminalProgress();

 private:
  std::jthread painter_;  // wipes the bar as it ends
};

}  // namespace wavecut
