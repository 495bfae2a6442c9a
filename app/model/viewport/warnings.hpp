// The assumptions that could change the result on screen.
#pragma once

#include "app/model/viewport/viewport.hpp"

namespace wavecut {

// What that result rests on.
inline Uses result_uses(const Viewport& viewport) {
  if (viewport.settings.tab == Tab::kGraph) return kUsesAll;
  const bool cuts =
      viewport.shows_parts() && cuts_positions(viewport.document().partitions.settings());
  return {.weights = viewport.shows_parts(), .positions = viewport.arranger.shows_layout() || cuts};
}

inline std::vector<std::string> search_warnings(const Viewport& viewport) {
  const Document& document = viewport.document();
  if (!viewport.shows_search()) return {};
  return search_warnings(*document.engine(), document.searcher.result()->settings,
                         document.searcher.result()->run);
}

inline std::vector<std::string> run_warnings(const Viewport& viewport) {
  const RunPlayback* played = viewport.shows_parts() ? viewport.parts.run_playback() : nullptr;
  if (played != nullptr) return played->run()->warnings;
  if (!viewport.parts.list().run_without_graph(viewport.document().graph())) return {};
  return {
      "these figures are of a graph with a vertex for each rank; the run's own are in Partition, "
      "under Scale and Measured"};
}

inline std::vector<std::string> warnings_of(const Viewport& viewport) {
  std::vector<std::string> all =
      warnings_among(viewport.document().graph().notes, result_uses(viewport));
  std::ranges::copy(search_warnings(viewport), std::back_inserter(all));
  std::ranges::copy(run_warnings(viewport), std::back_inserter(all));
  return all;
}

}  // namespace wavecut
