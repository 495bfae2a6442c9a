#include "app/ui/canvas/vertex_marks.hpp"

#include <imgui_internal.h>

#include "app/ui/canvas/vertex_labels.hpp"
#include "app/ui/partition/linked.hpp"
#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {

namespace {

// In a matrix, a vertex is a row and a column.
void mark_rows(const Viewport& viewport, const Tile& tile, VertexId hovered) {
  const Geometry& geometry = *tile.picture.geometry;
  const View& view = tile.picture.view;
  const ImVec2 first =
      ImMax(tile.on_screen(view.to_screen({geometry.bounds.low.x, geometry.bounds.high.y})),
            tile.area.corner);
  const ImVec2 last =
      ImMin(tile.on_screen(view.to_screen({geometry.bounds.high.x, geometry.bounds.low.y})),
            tile.area.corner + tile.area.size);
  const float half =
      std::max(geometry.bounds.high.x / static_cast<float>(geometry.positions.size()) * view.zoom /
                   density(),
               0.5F);
  for (const VertexId v : {viewport.found, hovered}) {
    if (v == kNoVertex) continue;
    const ImVec2 at = tile.on_screen(view.to_screen(geometry.positions.download_at(v)));
    const ImU32 colour = ink(v == hovered ? kText : palette::kPath, half > 2 ? 0.13F : 0.4F);
    pen::box({first.x, at.y - half}, {last.x, at.y + half}, colour);
    pen::box({at.x - half, first.y}, {at.x + half, last.y}, colour);
  }
}

void draw_edge_weights(const Graph& graph, const Tile& tile) {
  constexpr EdgeId kMostEdges = 200;
  if (graph.edge_weights.empty() || graph.edge_count() > kMostEdges) return;
  const std::vector<Vec2> positions = tile.picture.geometry->positions.download();
  const TypeSize small(0.9F);
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    for (EdgeId e = graph.edges.offsets[v]; e < graph.edges.offsets[v + 1]; ++e) {
      const VertexId u = graph.edges.targets[e];
      if (u < v) continue;
      const std::string weight = grouped(graph.edge_weight(e));
      const ImVec2 middle =
          tile.on_screen(tile.picture.view.to_screen((positions[u] + positions[v]) * 0.5F));
      chip(middle - size_of(weight) * 0.5F - ImVec2{em(0.45F), em(0.2F)}, weight);
    }
  }
}

}  // namespace

void draw_vertex_tooltip(const Viewport& viewport, const VertexFacts& facts) {
  const Graph& graph = viewport.document().graph();
  ImGui::SetNextWindowSize({em(13), 0});
  if (!ImGui::BeginTooltip()) return;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.2F));
  const std::string id = graph.ids[facts.vertex];
  const std::string name = name_of(graph, facts.vertex);
  if (graph.ids.named() || name != id) {
    const Emphasis emphasis;
    paragraph(name, kText);
  } else {
    heading(graph.terms()("Vertex ") + id);
  }
  if (name != id) stat("Id", elided(id, em(7)), {});
  stat("Degree",
       graph.directed() ? fmt::format("{} out, {} in", grouped(graph.out.degree(facts.vertex)),
                                      grouped(graph.in.degree(facts.vertex)))
                        : grouped(graph.edges.degree(facts.vertex)),
       {});
  // A walk must not give away what it has yet to find.
  const bool walking = viewport.shows_walk();
  const VertexId parent =
      walking ? viewport.inside.state().visits[facts.vertex].parent : facts.parent;
  if (!walking && facts.level)
    stat("Level", facts.level == kUnreached ? "unreached" : grouped(*facts.level), {});
  if (parent != kNoVertex && parent != facts.vertex)
    stat("Parent", elided(name_of(graph, parent), em(7)), {});
  if (const ResultCheck* check = viewport.search.failed_check();
      check != nullptr && check->wrong[facts.vertex] != Wrong::kNothing) {
    const Level level = check->given.levels[facts.vertex];
    stat("Your level", level == kUnreached ? "unreached" : grouped(level), {});
    if (const VertexId given =
            check->given.parents.empty() ? kNoVertex : check->given.parents[facts.vertex];
        given != kNoVertex)
      stat("Your parent", elided(name_of(graph, given), em(6)), {});
  }
  if (facts.work) stat("Examines", counted(*facts.work, "edge"), {});
  if (facts.part != kNoPart && viewport.parts.comparison() != nullptr) {
    const ScoredPartition& left = *viewport.parts.scored(Side::kBaseline);
    stat("Left part", part_name(left, left.outcome.partition.parts[facts.vertex]), {});
  }
  if (facts.part != kNoPart) stat("Part", part_name(*viewport.parts.current(), facts.part), {});
  std::set<std::string> listed{"degree", "level", "part"};
  const Appearance::Coloured* coloured = viewport.field();
  const Appearance::Sized* sized = viewport.size_field();
  for (const Field* field : {coloured != nullptr ? &coloured->field : nullptr,
                             sized != nullptr ? &sized->field : nullptr}) {
    if (field == nullptr || !listed.insert(field->kind.name).second) continue;
    const FieldKind& kind = field->kind;
    const std::string title =
        kind.name.starts_with(kAttributePrefix) ? kind.title : terms()(kind.title);
    const VertexId item = kind.domain == FieldDomain::kParts ? facts.part : facts.vertex;
    if (item != kNoPart)
      without_terms([&] { stat(title, elided(field->text_at(item), em(7)), {}); });
  }
  ImGui::PopStyleVar();
  ImGui::EndTooltip();
}

void draw_vertex_marks(const Viewport& viewport, const Tile& tile, std::span<const Spot> labels,
                       VertexId hovered) {
  draw_vertex_labels(viewport, tile, labels);
  if (tile.picture.geometry->fold == 1) return mark_rows(viewport, tile, hovered);
  if (viewport.shows_weights) draw_edge_weights(viewport.document().graph(), tile);

  if (!viewport.picked.empty()) {
    for (const Spot& spot :
         locate({tile.picture.geometry->device(), viewport.picked}, tile.picture.look()))
      pen::ring(tile.on_screen(spot.centre), spot.radius / density() + em(0.2F), ink(kGood),
                em(0.25F));
  }

  std::vector<VertexId> ringed;
  if (viewport.shows_search() || viewport.shows_parallel_dfs() ||
      (viewport.shows_walk() && !viewport.uses(InsideTool::kProduct)))
    ringed = viewport.document().searcher.result()->settings.sources;
  if (viewport.uses(Tool::kLoad)) ringed = {viewport.settings.partition_tab.load.centre};
  if (viewport.shows_search() && viewport.search.failed_check() != nullptr)
    ringed.push_back(viewport.search.failed_check()->first);
  if (const KeptVertices* kept = viewport.kept())
    std::erase_if(ringed, [&](VertexId v) { return kept->layers->download_at(v) == kOutside; });
  if (viewport.found != kNoVertex) ringed.push_back(viewport.found);
  if (hovered != kNoVertex) ringed.push_back(hovered);
  for (const Spot& spot : locate({tile.picture.geometry->device(), ringed}, tile.picture.look())) {
    const float radius = spot.radius / density() + em(0.27F);
    pen::ring(tile.on_screen(spot.centre), radius, ink(palette::kCanvas, 0.8F), em(0.27F));
    const bool pointed = spot.vertex == hovered;
    pen::ring(tile.on_screen(spot.centre), radius, ink(pointed ? palette::kPlain : kText),
              em(1) / 9);
  }
}

}  // namespace wavecut::ui
