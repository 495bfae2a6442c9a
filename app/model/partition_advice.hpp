// What to tell whoever asked for a partition that falls short.
#pragma once

#include "app/model/scoring.hpp"

namespace wavecut {

// Of a missed balance, empty parts, and weights that the partitioner could not take.
void warn_of_misses(ScoredPartition& scored, const Graph& graph, const PartitionSettings& settings);

// Where METIS has failed, this tries the others by `make`, so that what it offers is known to work.
void offer_better_method(const Document& document, ScoredPartition& scored,
                         const PartitionSettings& settings,
                         const std::function<Scored(const PartitionSettings&)>& make);

}  // namespace wavecut
