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

inline std::vector<std::string> warnings_of(const Viewport& viewport) {
  std::vector<std::string> all =
      warnings_among(viewport.document().graph().notes, result_uses(viewport));
  std::ranges::copy(search_warnings(viewport), std::back_inserter(all));
  if (const RunPlayback* played = viewport.shows_parts() ? viewport.parts.run_playback() : nullptr)
    std::ranges::copy(played->run()->warnings, std::back_inserter(all));
  return all;
}

}  // namespace wavecut
