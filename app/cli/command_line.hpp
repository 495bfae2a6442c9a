// The program, from arguments to exit status.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace wavecut {

class Device;

// Returns 0; 1 for bad input or a failure; 2 for wrong usage. A `given` device overrules the
// options.
int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
                     Device* given = nullptr);

}  // namespace wavecut
