#include "engine/search/depth_first.hpp"

#include "core/measurement.hpp"
#include "core/sorted.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

void add_slices(DepthFirstSearch& search) {
  constexpr std::size_t kSlices = 100;
  const std::vector<BusySpan>& spans = search.run.spans;
  search.slice_ms =
      std::max(std::ranges::max(spans, {}, &BusySpan::end_ms).end_ms, 1e-6F) / kSlices;
  search.slices.resize(kSlices);
  for (const BusySpan& span : spans) {
    const double start = span.start_ms / search.slice_ms;
    const double end = span.end_ms / search.slice_ms;
    const std::size_t first = std::min(static_cast<std::size_t>(start), kSlices - 1);
    search.slices[first].steals += span.stolen ? 1 : 0;
    for (std::size_t i = first; i < kSlices && static_cast<double>(i) < end; ++i) {
      const auto from = static_cast<double>(i);
      search.slices[i].busy += std::min(end, from + 1) - std::max(start, from);
    }
  }
  for (const DepthFirstSearch::Slice& slice : search.slices) {
    search.steals += slice.steals;
    search.idle -= slice.busy / kSlices / search.run.workers;
  }
  search.idle = std::max(search.idle, 0.0);
}

}  // namespace

DepthFirstSearch search_depth_first(const Engine& engine, const SearchSettings& settings,
                                    const DfsOptions& options, Progress& progress) {
  const auto [workers, most_ms, repeat] = options;
  const bool along_arcs = engine.directed() && !settings.setup.ignore_direction;
  const Csr& rows = engine.graph().forward(!along_arcs);
  const DeviceCsr& on_device = along_arcs ? engine.on_device().out : engine.on_device().edges;
  Sources roots = settings.sources;
  sort_distinct(roots);
  progress.begin("Searching depth first");
  if (repeat > 0) search_by_stealing(on_device, roots, workers, most_ms);
  std::vector<double> times;
  std::vector<double> serial_times;
  DepthFirstSearch search{};
  for (unsigned i = 0; i < std::max(repeat, 1U); ++i) {
    progress.advance(static_cast<double>(i) / std::max(repeat, 1U));
    search.run = search_by_stealing(on_device, roots, workers, most_ms);
    times.push_back(search.run.ms);
    search.shape = check_forest(rows, roots, search.run.parents.download());
    const Stopwatch watch;
    serial_dfs(rows, roots);
    serial_times.push_back(watch.ms());
  }

  search.run.ms = measurement_of(times).value;
  search.serial_ms = measurement_of(serial_times).value;
  if (!along_arcs) search.cross_edges = search.shape.cross_entries / 2;
  add_slices(search);
  return search;
}

}  // namespace wavecut
