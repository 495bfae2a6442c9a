// One file from the lines of all ranks.
#pragma once

#include <filesystem>

#include "app/mpi/ranks/ranks.hpp"

namespace wavecut::mpi {

// `head`, and then each rank's `text` in turn. A failure leaves an older file whole.
void save_by_turns(const std::filesystem::path& path, std::string_view head, std::string_view text);

}  // namespace wavecut::mpi
