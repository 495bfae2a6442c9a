#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {

void draw_small_matrix(Inside& inside, const Graph& graph, Area area) {
  const Csr& rows = inside.rows(graph);
  const auto n = static_cast<float>(graph.vertex_count());
  const bool named = area.size.y / (n + 1) >= em(0.7F);
  const float margin = named ? em(1) : 0;
  const float cell = std::min((area.size.y - margin) / n, em(1.8F));
  const ImVec2 corner = area.corner + ImVec2{margin, margin};
  const auto at = [&](VertexId row, VertexId column) {
    return corner + ImVec2{static_cast<float>(column), static_cast<float>(row)} * cell;
  };
  const float side = n * cell;
  const float extent = std::max(cell > 5 ? cell - 1 : cell, 1.0F);
  const auto band = [&](VertexId row, ImU32 colour) {
    if (row != kNoVertex) pen::box(at(row, 0), at(row, 0) + ImVec2{side, extent}, colour);
  };
  pen::box(corner, corner + ImVec2{side, side}, ink(palette::kCanvas));
  mark("Small matrix", {corner, {side, side}});
  const Colour busy = palette::of(inside.current_step().direction);
  band(inside.current_step().vertex, ink(busy, 0.2F));
  band(inside.pointed.row, ink(kText, 0.16F));

  const TypeSize type(0.7F);
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    for (const VertexId v : rows.neighbours(u)) {
      const bool pointed = inside.pointed == Pointed{u, v};
      const Colour colour = u == inside.current_step().vertex ? busy : inside.colour_of(u);
      pen::box(at(u, v), at(u, v) + ImVec2{extent, extent},
               pointed ? ink(kText) : ink(colour, 0.6F), cell > 5 ? cell / 6 : 0);
    }
    if (!named) continue;
    const std::string name = short_name(graph, u);
    if (size_of(name).x > margin) continue;
    const ImU32 colour = ink(u == inside.pointed.row ? kText : kMuted);
    pen::centred_text(at(u, 0) + ImVec2{-margin, cell} * 0.5F, colour, name);
    pen::centred_text(at(0, u) + ImVec2{cell, -margin} * 0.5F, colour, name);
  }
  for (const auto [u, v] : inside.current_step().read) {
    const ImVec2 half = ImVec2{1, 1} * std::max(extent / 2, em(0.13F));
    const ImVec2 centre = at(u, v) + ImVec2{extent, extent} * 0.5F;
    pen::box(centre - half, centre + half, ink(kGuide), cell / 6);
  }

  if (!is_under_pointer(corner, corner + ImVec2{side, side})) return;
  const ImVec2 place = (ImGui::GetMousePos() - corner) * (1 / cell);
  const Edge entry{static_cast<VertexId>(std::min(place.y, n - 1)),
                   static_cast<VertexId>(std::min(place.x, n - 1))};
  inside.pointing = {entry.tail, position_of(rows, entry) ? entry.head : kNoVertex};
}

}  // namespace wavecut::ui
