// One call of another project's library, in a helper program.
#pragma once

#include "core/order/order.hpp"
#include "core/partition/partition.hpp"
#include "core/progress.hpp"
#include "engine/partitioners/helper_protocol.hpp"

namespace wavecut {

struct Library {
  std::string_view name;
  bool links_mpi = false;  // so it has a helper of its own
  bool takes_nets = false;
};

inline constexpr Library kMetisLibrary{"METIS"};

struct HelperOutput {
  Partition partition;
  double ms = 0;  // inside the library
};

// Cancelling kills the helper. If that is missing and WAVECUT_SETUP names the `run` script of a
// checkout, the script builds it first.
HelperOutput call_helper(const Library& library, const HelperGraph& graph, const HelperCall& call,
                         Progress& progress);

Permutation nested_dissection(const Csr& edges, Progress& progress);

}  // namespace wavecut
