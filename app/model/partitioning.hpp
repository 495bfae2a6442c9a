// Runs whichever partitioner the settings name.
#pragma once

#include "app/model/document.hpp"
#include "app/model/film.hpp"
#include "core/partition/outcome.hpp"
#include "core/partition/settings.hpp"

namespace wavecut {

struct Made {
  PartitionOutcome outcome;
  Parts on_device{};  // if that is where it was made
};

// With a `film`, which METIS leaves empty, it is slower, and the result the same.
Made run_partitioner(Document& document, const PartitionSettings& settings, Progress& progress,
                     Film* film = nullptr);

}  // namespace wavecut
