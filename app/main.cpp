#include <cstdlib>
#include <iostream>

#include "app/cli/command_line.hpp"
#include "core/interrupt.hpp"

int main(int argc, char** argv) {
  // Our copy of Fontconfig would look for its settings where it was built, not in this computer's.
  setenv("FONTCONFIG_PATH", "/etc/fonts", 0);
  wavecut::catch_interrupts();
  return wavecut::run_command_line({argv + 1, argv + argc}, std::cout, std::cerr);
}
