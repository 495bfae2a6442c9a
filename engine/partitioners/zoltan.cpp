#include "engine/partitioners/library.hpp"

namespace wavecut {
namespace {

PartitionerResult partition_with_zoltan(const PartitionRequest& request) {
  request.progress.begin("Partitioning with Zoltan");
  return partition_with({"Zoltan", true, true}, request);
}

constexpr std::array<Contender, 1> kZoltanContenders{{{.most_edges = 5'000'000}}};

}  // namespace

extern const Partitioner kZoltan{
    .name = "zoltan",
    .title = "Zoltan",
    .definition = "PHG, which bisects recursively. It alone cuts a hypergraph's own nets.",
    .run = partition_with_zoltan,
    .options = "seed fixed objective=volume preset=quality",
    .overshoot = kLibraryOvershoot,
    .alternatives = "multilevel",
    .origin = {"Zoltan", "Zoltan", "Zoltan"},
    .contenders = kZoltanContenders};

}  // namespace wavecut
