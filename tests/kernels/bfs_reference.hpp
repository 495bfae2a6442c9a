// What a search must find and record, from the definitions.
#pragma once

#include "kernels/bfs/bfs.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {

inline constexpr std::array kPolicies{Policy::kBeamer, Policy::kDensity, Policy::kPush,
                                      Policy::kPull};

// The edges that each vertex examines on a level. Pull reads rows in falling degree, up to a hit.
std::vector<std::uint32_t> reference_work(const Graph& graph, const std::vector<Level>& levels,
                                          Level level, Direction direction);

// Of the last run of `bfs`.
void expect_reference(const Graph& graph, const Bfs& bfs, const Sources& sources, const Plan& plan,
                      const BfsSetup& setup = {});

}  // namespace wavecut::test
