#include "kernels/draw/shapes.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Far enough out that no disc, glow or arrowhead pops in at the border.
WAVECUT_HD float margin_of(const View& view) { return 2 * Look::kLargestDisc * view.ink; }

WAVECUT_HD Shape make_shape(const View& view, Vec2 from, Vec2 to, Ink ink, float arrow) {
  return {from, to, view.rgba(ink.colour, ink.alpha), ink.radius, ink.glow, arrow};
}

WAVECUT_HD Shape make_line(const Look& look, Edge edge, bool highlight, bool arrows) {
  Vec2 from = look.screen(edge.tail);
  Vec2 to = look.screen(edge.head);
  Ink ink = highlight ? look.highlight(edge) : look.edge(edge);
  ink.alpha *= look.light_of(edge);
  const float disc = look.vertex(edge.head).radius;
  const float span = length(to - from);
  float arrow = 0;
  if (arrows && disc > 2.5F * look.view.ink && span > 5 * disc) {
    arrow = clamp(disc * 1.3F, 5 * look.view.ink, 12 * look.view.ink);
    to = from + (to - from) * (1 - disc / span);
  }
  if (highlight && look.colouring == Colouring::kLevel &&
      look.edge_level(edge) > look.moment.level) {
    const bool forward = look.parents[edge.head] == edge.tail;
    look.grow(forward ? from : to, forward ? to : from);
  }
  // GL loses precision on corners that lie far outside the view.
  if (!look.view.clip(from, to, margin_of(look.view))) ink.alpha = 0;
  return make_shape(look.view, from, to, ink, arrow);
}

void write_lines(const DeviceArray<Edge>& list, const Look& look, bool highlight, bool arrows,
                 Shape* shapes) {
  const Edge* edges = list.data();
  for_each(list.size(), [=]
           WAVECUT_HD(std::size_t i) { shapes[i] = make_line(look, edges[i], highlight, arrows); });
}

// They grow from the vertex that examines them.
void write_wasted(const DeviceArray<Edge>& list, const Look& look, Shape* shapes) {
  const Edge* edges = list.data();
  for_each(list.size(), [=] WAVECUT_HD(std::size_t i) {
    Vec2 from = look.screen(edges[i].tail);
    Vec2 to = from + (look.screen(edges[i].head) - from) * look.moment.growth;
    Ink ink = look.wasted(edges[i]);
    ink.alpha *= look.view.clip(from, to, margin_of(look.view)) ? look.light_of(edges[i]) : 0;
    shapes[i] = make_shape(look.view, from, to, ink, 0);
  });
}

void write_discs(const DeviceArray<VertexId>& list, const Look& look, bool highlight,
                 Shape* shapes) {
  const VertexId* vertices = list.data();
  for_each(list.size(), [=] WAVECUT_HD(std::size_t i) {
    Ink ink = look.vertex(vertices[i]);
    if (!highlight) ink.glow = 0;
    // A disc darkens with distance, and turns transparent only as it is hidden.
    const float light = look.light_of(vertices[i]);
    ink.colour = mix(rgb(palette::kCanvas), ink.colour, fmaxf(light, 0.4F));
    ink.alpha *= fminf(light / 0.4F, 1);
    shapes[i] = make_shape(look.view, look.screen(vertices[i]), look.screen(vertices[i]), ink, 0);
  });
}

std::vector<Spot> locate_first(const DeviceArray<VertexId>& vertices, std::size_t count,
                               const Look& look) {
  DeviceArray<Spot> result(vertices.device(), count);
  Spot* spots = result.data();
  const VertexId* list = vertices.data();
  for_each(count, [=] WAVECUT_HD(std::size_t i) {
    const auto disc = look.vertex(list[i]);
    spots[i] = {list[i], look.screen(list[i]), disc.radius, disc.colour};
  });
  return result.download();
}

}  // namespace

Subset find_visible(const Geometry& geometry, const View& view) {
  const Edge* edges = geometry.edges->data();
  const Vec2* at = geometry.positions.data();
  const float* light = geometry.light.data();
  const auto shown = [=] WAVECUT_HD(std::size_t v) { return light == nullptr || light[v] > 0; };
  return {select<Edge>(
              geometry.device(), geometry.edges->size(),
              [=] WAVECUT_HD(std::size_t i) {
                Vec2 from = view.to_screen(at[edges[i].tail]);
                Vec2 to = view.to_screen(at[edges[i].head]);
                return view.clip(from, to, margin_of(view)) && shown(edges[i].tail) &&
                       shown(edges[i].head);
              },
              [=] WAVECUT_HD(std::size_t i) { return edges[i]; }),
          select<VertexId>(
              geometry.device(), geometry.positions.size(),
              [=] WAVECUT_HD(std::size_t v) {
                return view.shows(view.to_screen(at[v]), margin_of(view)) && shown(v);
              },
              [] WAVECUT_HD(std::size_t v) { return static_cast<VertexId>(v); })};
}

Subset find_highlights(const Subset& visible, const Look& look, const DeviceArray<Edge>& wasted) {
  const Edge* examined = wasted.data();
  const Edge* edges = visible.edges.data();
  const VertexId* vertices = visible.vertices.data();
  return {select<Edge>(
              visible.device(), visible.edges.size(),
              [=] WAVECUT_HD(std::size_t i) { return look.stands_out(edges[i]); },
              [=] WAVECUT_HD(std::size_t i) { return edges[i]; }),
          select<VertexId>(
              visible.device(), visible.vertices.size(),
              [=] WAVECUT_HD(std::size_t i) { return look.active(vertices[i]); },
              [=] WAVECUT_HD(std::size_t i) { return vertices[i]; }),
          select<Edge>(
              visible.device(), wasted.size(),
              [=] WAVECUT_HD(std::size_t i) {
                Vec2 from = look.screen(examined[i].tail);
                Vec2 to = look.screen(examined[i].head);
                return examined[i].tail != examined[i].head && look.view.clip(from, to, 0) &&
                       look.light_of(examined[i]) > 0;
              },
              [=] WAVECUT_HD(std::size_t i) { return examined[i]; })};
}

void write_shapes(const Subset& visible, const Subset& highlights, const Look& look, bool arrows,
                  Shape* shapes) {
  write_lines(visible.edges, look, false, arrows, shapes);
  shapes += visible.edges.size();
  write_wasted(highlights.wasted, look, shapes);
  shapes += highlights.wasted.size();
  write_lines(highlights.edges, look, true, arrows, shapes);
  shapes += highlights.edges.size();
  write_discs(visible.vertices, look, false, shapes);
  write_discs(highlights.vertices, look, true, shapes + visible.vertices.size());
}

DeviceArray<Shape> list_entries(const Geometry& geometry, const Look& look) {
  const std::size_t ways = geometry.directed ? 1 : 2;
  const std::size_t entries = ways * geometry.edges->size();
  DeviceArray<Shape> listed(geometry.device(), entries + geometry.positions.size());
  Shape* shapes = listed.data();
  const Edge* edges = geometry.edges->data();
  for_each(listed.size(), [=] WAVECUT_HD(std::size_t i) {
    const auto row = static_cast<VertexId>(i - entries);
    const Edge edge = i < entries ? edges[i / ways] : Edge{row, row};
    const Edge entry = i % ways == 0 ? edge : Edge{edge.head, edge.tail};
    const Vec2 centre{look.screen(entry.head).x, look.screen(entry.tail).y};
    const float half = fmaxf(0.44F * look.spacing[0] * look.view.zoom, 0.75F * look.view.ink);
    const float alpha = look.view.shows(centre, half) ? look.light_of(entry) : 0;
    const Colour colour = i < entries ? look.entry(entry).colour : look.diagonal(row);
    shapes[i] = make_shape(look.view, centre, centre, {colour, alpha, half}, 0);
  });
  return listed;
}

std::vector<Spot> locate_rows(const Geometry& geometry, const View& view) {
  const Vec2* at = geometry.positions.data();
  const float* light = geometry.light.data();
  const float left = fmaxf(view.to_screen(geometry.bounds.low).x - 12 * view.ink, 0);
  return select<Spot>(
             geometry.device(), geometry.positions.size(),
             [=] WAVECUT_HD(std::size_t v) {
               return view.shows({0, view.to_screen(at[v]).y}, 0) &&
                      (light == nullptr || light[v] > 0);
             },
             [=] WAVECUT_HD(std::size_t v) {
               return Spot{static_cast<VertexId>(v), {left, view.to_screen(at[v]).y}, 0};
             })
      .download();
}

std::vector<Spot> locate_foremost(const DeviceArray<VertexId>& ranking, const Look& look) {
  const VertexId* ranked = ranking.data();
  // From afar, the first few thousand have enough in view.
  for (std::size_t looked_at = 4096;; looked_at *= 32) {
    const DeviceArray<VertexId> seen = select<VertexId>(
        ranking.device(), std::min(looked_at, ranking.size()),
        [=] WAVECUT_HD(std::size_t i) {
          return look.view.shows(look.screen(ranked[i]), 0) && look.light_of(ranked[i]) > 0.3F;
        },
        [=] WAVECUT_HD(std::size_t i) { return ranked[i]; });
    if (seen.size() >= kMostSpots || looked_at >= ranking.size())
      return locate_first(seen, std::min(seen.size(), kMostSpots), look);
  }
}

float find_clear_radius(const Geometry& geometry, const DeviceArray<float>& shares) {
  const std::size_t n = shares.size();
  DeviceArray<float> sizes(geometry.device(), n);
  DeviceArray<float> clearance(geometry.device(), n);
  float* radii = sizes.data();
  float* out = clearance.data();
  const float* share = shares.data();
  const Vec2* at = geometry.positions.data();
  for_each(
      n, [=] WAVECUT_HD(std::size_t v) { radii[v] = sqrtf(kBaseArea + kAreaPerMean * share[v]); });
  for_each(
      n,
      [=] WAVECUT_HD(std::size_t v) {
        float least = 1e6;
        for (std::size_t u = 0; u < n; ++u) {
          const Vec2 offset = at[u] - at[v];
          const float both = (radii[u] + radii[v]) * (radii[u] + radii[v]);
          if (dot(offset, offset) < least * both && u != v) least = dot(offset, offset) / both;
        }
        out[v] = sqrtf(least);
      },
      256);
  std::vector<float> limits = clearance.download();
  std::ranges::sort(limits);
  return limits[n / 5];
}

std::vector<Spot> locate(const DeviceArray<VertexId>& vertices, const Look& look) {
  return locate_first(vertices, vertices.size(), look);
}

}  // namespace wavecut::WAVECUT_BACKEND
