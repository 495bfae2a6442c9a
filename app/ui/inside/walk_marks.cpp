#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/pen.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut::ui {
namespace {

// From rim to rim; in a matrix, a ring around the entry.
void mark_edge(const Tile& tile, Edge edge, ImU32 colour) {
  const Geometry& geometry = *tile.picture.geometry;
  const std::vector<Spot> ends =
      locate({geometry.device(), std::vector{edge.tail, edge.head}}, tile.picture.look());
  const ImVec2 from = tile.on_screen(ends[0].centre);
  const ImVec2 to = tile.on_screen(ends[1].centre);
  if (geometry.fold == 1) return pen::ring({to.x, from.y}, em(0.6F), colour, em(0.13F));
  const float span = std::max(length(ends[1].centre - ends[0].centre), 1.0F);
  pen::arrow(from + (to - from) * (ends[0].radius / span),
             to - (to - from) * (ends[1].radius / span), colour,
             std::clamp(ends[0].radius / density() / 4, em(0.1F), em(0.25F)));
}

}  // namespace

void draw_walk_marks(const Inside& inside, const Tile& tile, VertexId joining) {
  for (const Edge entry : inside.current_step().read) mark_edge(tile, entry, ink(kGuide));
  if (const auto [row, column] = inside.pointed; column != kNoVertex)
    mark_edge(tile, {row, column}, ink(kText));
  if (joining == kNoVertex) return;
  const Spot start =
      locate({tile.picture.geometry->device(), std::vector{joining}}, tile.picture.look()).front();
  const ImVec2 centre = tile.on_screen(start.centre);
  const float rim = start.radius / density() + em(0.27F);
  pen::ring(centre, rim, ink(kFoundColour), em(0.15F));
  const float span = length(tile.pointer() - start.centre) / density();
  if (!ImGui::IsMousePosValid() || span <= rim) return;
  pen::line(centre + (ImGui::GetMousePos() - centre) * (rim / span), ImGui::GetMousePos(),
            ink(kFoundColour), em(0.13F));
}

}  // namespace wavecut::ui
