// The ways to partition, as users know them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wavecut {

enum class Method : std::uint8_t {
  kMetis,
  kMetisRecursive,
  kMultilevel,
  kBlocks,
  kRandom,
  kRcb,
  kInertial,
  kHilbert,
  kMorton,
  kGreedy,
  kSpectral,
  kSpectralSweep,
  kKl,
  kFm,
  kDiffusion,
};

enum class Family : std::uint8_t { kMetis, kMultilevel, kBaseline, kGeometric, kGraph, kRefiner };

struct MethodInfo {
  Method method;
  std::string_view name;  // on the command line and in JSON
  std::string_view title;
  Family family;
  bool seeded;
  std::string_view definition;
};

inline constexpr std::array<MethodInfo, 15> kMethods{{
    {Method::kMetis, "metis", "METIS k-way", Family::kMetis, true,
     "The standard multilevel method, all parts at once."},
    {Method::kMetisRecursive, "metis-recursive", "METIS recursive", Family::kMetis, true,
     "METIS, halving again and again."},
    {Method::kMultilevel, "multilevel", "Multilevel", Family::kMultilevel, true,
     "Ours: merges, splits, and anneals on the way back."},
    {Method::kBlocks, "blocks", "Blocks of indices", Family::kBaseline, false,
     "Runs of consecutive vertices. It ignores the edges."},
    {Method::kRandom, "random", "Random", Family::kBaseline, true,
     "Deals the vertices out by chance."},
    {Method::kRcb, "rcb", "Coordinate bisection", Family::kGeometric, false,
     "Halves across the longest side, again and again."},
    {Method::kInertial, "inertial", "Inertial bisection", Family::kGeometric, false,
     "Halves across the direction of widest spread."},
    {Method::kHilbert, "hilbert", "Hilbert curve", Family::kGeometric, false,
     "Cuts a curve that fills space without jumps."},
    {Method::kMorton, "morton", "Morton curve", Family::kGeometric, false,
     "Cuts the Z-shaped curve of interleaved bits."},
    {Method::kGreedy, "greedy", "Greedy growing", Family::kGraph, true,
     "Grows one part after another, by the best gain."},
    {Method::kSpectral, "spectral", "Spectral, median", Family::kGraph, false,
     "Halves at the median of the Fiedler vector."},
    {Method::kSpectralSweep, "spectral-sweep", "Spectral, sweep", Family::kGraph, false,
     "Takes the lowest conductance that balance allows."},
    {Method::kKl, "kl", "Kernighan–Lin", Family::kRefiner, false,
     "Improves a partition by swapping pairs of vertices."},
    {Method::kFm, "fm", "Fiduccia–Mattheyses", Family::kRefiner, false,
     "Improves a partition by moving single vertices."},
    {Method::kDiffusion, "diffusion", "Diffusion", Family::kRefiner, false,
     "Rebalances a partition by passing load to neighbours."},
}};

constexpr const MethodInfo& info_of(Method method) {
  return kMethods[static_cast<std::size_t>(method)];
}
constexpr std::string_view name_of(Method method) { return info_of(method).name; }
constexpr bool refines(Method method) { return info_of(method).family == Family::kRefiner; }
// METIS is a black box.
constexpr bool has_steps(Method method) { return info_of(method).family != Family::kMetis; }
constexpr bool can_connect(Method method) {
  return method == Method::kMetis || method == Method::kMultilevel;
}

}  // namespace wavecut
