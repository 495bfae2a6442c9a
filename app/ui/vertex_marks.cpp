#include "app/ui/vertex_marks.hpp"

#include "app/ui/partition/linked.hpp"

namespace wavecut::ui {

void draw_vertex_tooltip(const Model& model, const VertexFacts& facts) {
  const Graph& graph = model.document()->graph();
  ImGui::SetNextWindowSize({em(13), 0});
  if (!ImGui::BeginTooltip()) return;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.2F));
  const std::string id = graph.ids[facts.vertex];
  const std::string name = name_of(graph, facts.vertex);
  if (graph.ids.named() || name != id) {
    const Emphasis emphasis;
    paragraph(name, kText);
  } else {
    heading("Vertex " + id);
  }
  if (name != id) stat("Id", elided(id, em(7)), {});
  stat("Degree",
       graph.directed() ? fmt::format("{} out, {} in", grouped(graph.out.degree(facts.vertex)),
                                      grouped(graph.in.degree(facts.vertex)))
                        : grouped(graph.edges.degree(facts.vertex)),
       {});
  stat("Level", facts.level == kUnreached ? "unreached" : grouped(facts.level), {});
  if (facts.level != kUnreached && facts.level > 0)
    stat("Parent", elided(name_of(graph, facts.parent), em(7)), {});
  if (facts.work) stat("Examines", counted(*facts.work, "edge"), {});
  if (facts.part != kNoPart && model.inspector().comparison() != nullptr) {
    const ScoredPartition& left = *model.inspector().scored(Side::kBaseline);
    stat("Left part", part_name(left, left.outcome.partition.parts[facts.vertex]), {});
  }
  if (facts.part != kNoPart) stat("Part", part_name(*model.partition(), facts.part), {});
  ImGui::PopStyleVar();
  ImGui::EndTooltip();
}

void draw_vertex_marks(const Model& model, const Sheet& sheet, std::span<const Spot> labels,
                       VertexId hovered) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const Spot& spot : labels) {
    const std::string id = elided(name_of(model.document()->graph(), spot.vertex), em(9));
    const float radius = spot.radius / density();
    const Emphasis small(0.8F);
    const ImVec2 words = ImGui::CalcTextSize(id.c_str());
    const bool fits_inside = words.x < 1.6F * radius;
    const float gap = radius + em(0.2F);
    const bool fits_right = spot.centre.x / density() + gap + words.x < sheet.area.size.x;
    const ImVec2 offset =
        fits_inside ? words * -0.5F : ImVec2{fits_right ? gap : -gap - words.x, -words.y / 2};
    draw.AddText(sheet.on_screen(spot.centre) + offset, ink(fits_inside ? palette::kCanvas : kText),
                 id.c_str());
  }

  std::vector<VertexId> ringed;
  if (model.shows_search()) ringed = model.search().settings.sources;
  if (model.uses(Tool::kLoad)) ringed = {model.inspector().load_trial.hotspot.centre};
  if (hovered != kNoVertex) ringed.push_back(hovered);
  for (const Spot& spot : locate({model.device(), ringed}, sheet.picture.look())) {
    const float radius = spot.radius / density() + em(0.27F);
    draw.AddCircle(sheet.on_screen(spot.centre), radius, ink(palette::kCanvas, 0.8F), 0, em(0.27F));
    const bool pointed = spot.vertex == hovered;
    draw.AddCircle(sheet.on_screen(spot.centre), radius, ink(pointed ? palette::kPlain : kText), 0,
                   em(1) / 9);
  }
}

}  // namespace wavecut::ui
