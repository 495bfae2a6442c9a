// The pieces of the Inside tab. Most need a walk.
#pragma once

#include "app/model/session/drawing_editor.hpp"
#include "app/model/session/opener.hpp"
#include "app/ui/canvas/tile.hpp"

namespace wavecut::ui {

void draw_inside_controls(const Inside& inside, InsideSettings& settings, Searcher& searcher,
                          DrawingEditor& drawing, Opener& opener);
// The pseudocode, and the tool's numbers.
void draw_inside_figures(const Inside& inside, const Graph& graph, const BfsRun& run);

// These three fill an area, and say in `Inside::pointing` what the pointer is on.
void draw_arrays(Inside& inside, const Graph& graph, Area area);
void draw_small_matrix(Inside& inside, const Graph& graph, Area area);
void draw_lanes(Inside& inside, const Graph& graph, Area area);
// Those of them that the tool has.
void draw_inside_plots(Inside& inside, const Graph& graph);

// Instead of all those, for a graph that is too large for a walk.
void draw_parallel_dfs_figures(const DepthFirstSearch& search, const BfsRun& breadth);
void draw_parallel_dfs_plots(DfsPlayback& playback);

void draw_dissection_figures(const DissectionPlayback::Result& result);
// Says in `pointed` which domain the pointer is on.
void draw_dissection_plots(DissectionPlayback& playback);

// Over the picture: the edges being read, the one pointed at, and the one being drawn.
void draw_walk_marks(const Inside& inside, const Tile& tile, VertexId joining);

// For a cell: the id, if the label would not fit.
inline std::string short_name(const Graph& graph, VertexId v) {
  const std::string name = name_of(graph, v);
  return name.size() > 8 && graph.ids[v].size() < name.size() ? graph.ids[v] : name;
}

inline bool is_under_pointer(ImVec2 low, ImVec2 high) {
  return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(low, high);
}

}  // namespace wavecut::ui
