// Runs whichever partitioner the settings name.
#pragma once

#include "app/model/document.hpp"
#include "app/model/film.hpp"
#include "core/partition/outcome.hpp"
#include "core/partition/settings.hpp"

namespace wavecut {

struct PartitionerResult {
  PartitionOutcome outcome;
  Parts on_device{};  // if that is where it was made
};

// With a `film`, which METIS leaves empty, it is slower, and the result the same.
PartitionerResult run_partitioner(Document& document, const PartitionSettings& settings,
                                  Progress& progress, PartitionRecord* film = nullptr);

}  // namespace wavecut
