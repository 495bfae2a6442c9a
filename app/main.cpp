#include <iostream>

#include "app/cli/command_line.hpp"
#include "core/interrupt.hpp"
#include "core/partition/metis_process.hpp"

int main(int argc, char** argv) {
  if (const auto status = wavecut::serve_metis_if_child(argc, argv)) return *status;
  wavecut::catch_interrupts();
  return wavecut::run_command_line({argv + 1, argv + argc}, std::cout, std::cerr);
}
