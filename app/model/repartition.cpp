#include "app/model/repartition.hpp"

#include "kernels/partition/changes.hpp"

namespace wavecut {
namespace {

std::vector<Repartition::Round> rounds_of(Document& document, const ScoredPartition& old,
                                          const PartitionRecord& film, Progress& progress) {
  const DeviceGraph& graph = document.on_device();
  std::vector<Repartition::Round> rounds;
  for (std::size_t step = 0; step + 1 < film.log.steps.size(); ++step) {
    progress.check();
    const DeviceParts parts{film.parts_at(step, graph.device(), graph.vertex_count())};
    const Matching matching = match_parts(find_overlaps(*old.on_device, parts), film.k, film.k);
    Layers movers;
    rounds.push_back({film.log.steps[step].cut,
                      find_migration(graph, *old.on_device, parts, matching, movers).cost});
  }
  return rounds;
}

}  // namespace

Repartition repartition(Document& document, const ScoredPartition& old, std::string old_title,
                        PartitionSettings settings, const Hotspot& hotspot, Progress& progress) {
  const Graph& graph = document.graph();
  std::vector<std::uint8_t> region(graph.vertex_count(), kOutside);
  for (const VertexId v : region_of(graph.edges, hotspot)) region[v] = 0;

  settings.hotspot = hotspot;
  PartitionSettings diffusion = settings;
  diffusion.method = Method::kDiffusion;
  if (settings.method == Method::kMetisRecursive)
    diffusion.imbalance = imbalance_goals(settings, graph);
  diffusion.start = std::make_shared<Partition>(old.outcome.partition);
  diffusion.start_title = std::move(old_title);

  const Scored loaded = reweigh(document, old, hotspot);
  const auto answer = [&](const PartitionSettings& asked, PartitionRecord* film) {
    return Repartition::Answer{
        asked, compare(document, loaded, make_partition(document, asked, progress, film))};
  };
  PartitionRecord film;
  return {loaded, std::make_shared<Layers>(document.on_device().device(), region),
          answer(pruned(diffusion), &film), answer(settings, nullptr),
          rounds_of(document, old, film, progress)};
}

}  // namespace wavecut
