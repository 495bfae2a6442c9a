// The pieces of the Inside tab, one file each. All but the first need a walk.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/canvas/tile.hpp"

namespace wavecut::ui {

void draw_inside_controls(Model& model);
// The pseudocode, and the tool's numbers.
void draw_inside_figures(const Model& model);

// These three fill an area, and say in `Inside::pointing` what the pointer is on.
void draw_arrays(Model& model, Area area);
void draw_small_matrix(Model& model, Area area);
void draw_lanes(Model& model, Area area);

// Over the picture: the edges being read, the one pointed at, and the one being drawn.
void draw_walk_marks(const Model& model, const Tile& tile, VertexId joining);

// For a cell: the id, if the label would not fit.
inline std::string short_name(const Graph& graph, VertexId v) {
  const std::string name = name_of(graph, v);
  return name.size() > 8 && graph.ids[v].size() < name.size() ? graph.ids[v] : name;
}

inline bool is_under_pointer(ImVec2 low, ImVec2 high) {
  return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(low, high);
}

}  // namespace wavecut::ui
