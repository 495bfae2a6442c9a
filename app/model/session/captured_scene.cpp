#include "app/model/session/captured_scene.hpp"

namespace wavecut {
namespace {

ScenePartition stored_entry(const PartitionEntry& entry) {
  const ScoredPartition& scored = *(entry.original ? entry.original : entry.scored);
  ScenePartition kept{entry.title,       entry.settings, scored.outcome,
                      scored.imbalances, scored.hotspot, scored.colours};
  // A scene holds the targets themselves, and cannot count on their file.
  if (kept.settings && !kept.settings->targets_file.empty()) kept.settings.reset();
  for (const auto& stroke : entry.strokes.all()) kept.strokes.push_back(*stroke);
  kept.undone = kept.strokes.size() - entry.strokes.applied();
  kept.runs = entry.runs;
  return kept;
}

}  // namespace

Scene capture_scene(const Viewport& viewport) {
  Scene scene = capture_without_positions(viewport);
  // A layout that nobody has looked at has not settled.
  if (viewport.layout.settled() || viewport.arranger.target_view().inputs().positions)
    scene.stored = stored(*viewport.layout.placement());
  return scene;
}

Scene capture_without_positions(const Viewport& viewport) {
  const Document& document = viewport.document();
  const Graph& graph = document.graph();
  const SearchSettings& search = document.searcher.settings();
  Scene scene{.graph = document.source(),
              .viewport = viewport.settings,
              .layout = viewport.layout.placement()->settings,
              .setup = search.setup,
              .plan = search.plan,
              .level = viewport.search.level()};
  if (ViewSettings& view = scene.viewport.view; !viewport.uses(Tool::kWatch)) {
    const ViewSettings& shown = viewport.arranger.target_view();
    if (view.kind.empty()) view.kind = shown.kind;
    if (!view.tree_only) view.tree_only = shown.tree_only;
  }
  if (viewport.found != kNoVertex) scene.found = graph.ids[viewport.found];
  for (const VertexId v : search.sources) scene.sources.push_back(graph.ids[v]);

  const PartitionList& list = document.partitions.list;
  for (const PartitionList::Entry& entry : list.entries()) {
    if (entry == list.current()) scene.chosen.current = scene.partitions.size();
    if (entry == list.baseline()) scene.chosen.baseline = scene.partitions.size();
    scene.partitions.push_back(stored_entry(*entry));
  }
  if (const PartId part = viewport.parts.selection.selected(); part != kNoPart)
    scene.chosen.selected = part;
  if (const Timeline* run = viewport.timeline(); run != nullptr && !viewport.shows_search())
    scene.playback.step = std::to_string(run->step());
  return scene;
}

}  // namespace wavecut
