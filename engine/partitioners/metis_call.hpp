// One call of METIS, in the helper program.
#pragma once

#include "core/order/order.hpp"
#include "core/partition/partition.hpp"
#include "core/progress.hpp"
#include "engine/partitioners/helper_protocol.hpp"

namespace wavecut {

struct MetisOutput {
  Partition partition;
  double ms = 0;  // inside METIS
};

// Cancelling kills the helper.
MetisOutput call_metis(const MetisInput& input, const MetisCall& call, Progress& progress);

Permutation nested_dissection(const Csr& edges, Progress& progress);

}  // namespace wavecut
