// How each vertex and edge looks. All ways of drawing ask here, which is why they agree.
#pragma once

#include "kernels/draw/disc_sizes.hpp"
#include "kernels/draw/part_look.hpp"
#include "kernels/draw/view.hpp"

namespace wavecut {

enum class Colouring : std::uint8_t { kPlain, kLevel, kWork, kPart, kOwn, kField };

// One step of a search: `level` is the frontier, and its edges reach for the next.
struct Moment {
  Level level = 0;
  Direction direction = Direction::kPush;
  float growth = 1;  // how far those edges have got, from 0 to 1
  VertexId frontier = 0;
  VertexId next_frontier = 0;

  friend bool operator==(const Moment&, const Moment&) = default;
};

// In pixels. A radius is half a line's width.
struct Ink {
  Colour colour;
  float alpha;
  float radius;
  float glow = 0;
};

// Pointers are to device memory, and set only for the colouring that reads them.
struct Look {
  Colouring colouring = Colouring::kPlain;
  View view;
  const Vec2* positions = nullptr;
  const float* spacing = nullptr;
  const float* light = nullptr;  // these three as in `Geometry`
  float fold = 0;
  bool directed = false;
  const Edge* periodic = nullptr;
  std::size_t periodic_count = 0;
  const Level* levels = nullptr;
  const VertexId* parents = nullptr;
  Moment moment;

  const std::uint32_t* work = nullptr;
  VertexId workers = 0;  // at most this many vertices have any

  PartLook parts{};  // with `levels` as well, the search is shown in the parts' colours

  const Colour* colours = nullptr;  // with `parents`, for any other algorithm's state
  VertexId busy = kNoVertex;
  VertexId first_net = kNoVertex;  // from here on, a vertex is the middle of a net
  VertexId separators = 0;  // so many of the `colours` are a separator's, and those stand out

  // Where a field sizes the discs; the first two as in `VertexSizes`.
  const float* shares = nullptr;
  float largest_share = 1;
  float equal_room = 0;
  float clear_radius = 1e6;  // in the plane: of a usual disc, at which few discs touch

  static constexpr float kLargestDisc = 22;

  [[nodiscard]] WAVECUT_HD Vec2 screen(VertexId v) const { return view.to_screen(positions[v]); }

  [[nodiscard]] WAVECUT_HD float light_of(VertexId v) const {
    return light == nullptr ? 1 : light[v];
  }
  // Whether it is a periodic link that would run across the picture.
  [[nodiscard]] WAVECUT_HD bool wraps_around(Edge e) const {
    if (periodic_count == 0 ||
        length(positions[e.tail] - positions[e.head]) <= spacing[e.tail] + spacing[e.head])
      return false;
    const Edge key = e.tail < e.head ? e : Edge{e.head, e.tail};
    const Edge* links = periodic;
    const std::size_t at = first_not(periodic_count, [=](std::size_t i) {
      return links[i].tail != key.tail ? links[i].tail < key.tail : links[i].head < key.head;
    });
    return at < periodic_count && links[at].tail == key.tail && links[at].head == key.head;
  }
  [[nodiscard]] WAVECUT_HD float light_of(Edge e) const {
    return wraps_around(e) ? 0 : fminf(light_of(e.tail), light_of(e.head));
  }

  // Whether the edges' image holds levels instead of colours, and so serves every step.
  [[nodiscard]] WAVECUT_HD bool defers_levels() const {
    return colouring == Colouring::kLevel && fold == 0;
  }

  // Of a disc with that room in the plane, before `view.ink`.
  [[nodiscard]] WAVECUT_HD float usual_radius(float room, float most) const {
    const float pixels = room * view.zoom / view.ink;
    return fminf(fminf(0.17F * pixels, 1.7F + 0.085F * pixels), most);
  }

  [[nodiscard]] WAVECUT_HD float disc_radius(VertexId v) const {
    if (v >= first_net) return 0.3F * usual_radius(spacing[v], 12) * view.ink;
    if (shares == nullptr) return usual_radius(spacing[v], 15) * view.ink;
    const float roomy = usual_radius(equal_room, 11);
    const float usual = clamp(clear_radius * view.zoom / view.ink, 0.55F * roomy, roomy);
    const float base = fminf(usual_radius(2 * spacing[v], 11), usual);
    const float per_share =
        fminf(kAreaPerMean * usual * usual,
              (kLargestDisc * kLargestDisc - kBaseArea * usual * usual) / largest_share);
    return sqrtf(kBaseArea * base * base + per_share * shares[v]) * view.ink;
  }

  [[nodiscard]] WAVECUT_HD float line_radius(Edge edge) const {
    const float room = fminf(spacing[edge.tail], spacing[edge.head]) * view.zoom / view.ink;
    return clamp(0.36F + 0.007F * room, 0.4F, 0.9F) * view.ink;
  }

  [[nodiscard]] WAVECUT_HD Colour visited_colour(float level) const {
    return palette::visited(clamp((level + 1) / static_cast<float>(moment.level + 1), 0, 1));
  }

  // On a pull level, it is the unvisited vertices that work.
  [[nodiscard]] WAVECUT_HD Colour unvisited_colour() const {
    return moment.direction == Direction::kPull ? palette::wasted(Direction::kPull)
                                                : rgb(palette::kUnvisited);
  }

  // Drawn over all other vertices.
  [[nodiscard]] WAVECUT_HD bool active(VertexId v) const {
    if (colouring == Colouring::kWork) return work[v] > 0;
    if (colouring == Colouring::kOwn) return v == busy;
    if (separators > 0)
      return colours[v] == rgb(palette::kCut) || colours[v] == rgb(palette::kOlderSeparator);
    if (levels != nullptr) return levels[v] == moment.level;
    return colouring == Colouring::kPart && parts.glows(v);
  }

  // A few active vertices are drawn large, so that they show among millions. Very many would then
  // make one flat patch, so they keep their size.
  [[nodiscard]] WAVECUT_HD Ink active_ink(Colour colour, float radius, VertexId count) const {
    const float room = fminf(view.size().y / view.ink / 600, 1);
    // Of a solid, only those on its surface are seen.
    const float root =
        light == nullptr ? sqrtf(static_cast<float>(count)) : cbrtf(static_cast<float>(count));
    const float least = clamp(36 * room / root, fminf(0.5F, 90 * room / root), 2.6F) * view.ink;
    if (shares != nullptr)  // size has a meaning then
      return {colour, 1, fmaxf(radius, 0.8F * least),
              clamp(30 / static_cast<float>(count), 0, 1) * 9 * view.ink};
    const float shown = fmaxf(fminf(radius * 1.5F, radius + 2 * view.ink), least);
    const float glow = clamp(400 / static_cast<float>(count), 0, 1);
    return {colour, 1, shown, glow * (shown * 1.5F + 5 * view.ink)};
  }

  [[nodiscard]] WAVECUT_HD Ink part_vertex(VertexId v, float radius) const {
    Tint tint = parts.vertex(v);
    if (active(v)) {
      return active_ink(mix(tint.colour, rgb(palette::kCut), 0.3F), radius,
                        levels != nullptr ? moment.frontier : parts.emphasis.strays);
    }
    if (levels != nullptr) tint.light *= levels[v] < moment.level ? 0.7F : 0.2F;
    return {tint.shown(), tint.alpha(), radius};
  }

  [[nodiscard]] WAVECUT_HD Ink part_edge(Edge e, float radius) const {
    Tint tint = parts.edge(e);
    if (levels != nullptr) tint.light *= 0.3F;
    return {tint.shown(), 0.68F * tint.alpha(), radius};
  }

  [[nodiscard]] WAVECUT_HD Ink vertex(VertexId v) const {
    const float radius = disc_radius(v);
    if (colouring == Colouring::kPlain) return {rgb(palette::kPlain), 1, radius};
    if (colouring == Colouring::kPart) return part_vertex(v, radius);
    constexpr VertexId kFewest = 400;  // fewer would be drawn as large as a search's source
    if (colouring == Colouring::kField)
      return active(v) ? active_ink(colours[v], radius, separators + kFewest)
                       : Ink{colours[v], 1, radius};
    if (colouring == Colouring::kOwn)
      return active(v) ? active_ink(colours[v], radius, 1) : Ink{colours[v], 1, radius};
    if (colouring == Colouring::kWork) {
      if (work[v] == 0) return {rgb(palette::kIdle), 1, radius * 0.85F};
      return active_ink(palette::work(work[v]), radius, workers);
    }
    if (levels[v] > moment.level) return {unvisited_colour(), 1, radius * 0.85F};
    if (levels[v] < moment.level) return {visited_colour(static_cast<float>(levels[v])), 1, radius};
    return active_ink(palette::of(moment.direction), radius, moment.frontier);
  }

  // Areas need darker colours than discs.
  [[nodiscard]] WAVECUT_HD Colour cell(VertexId v) const {
    const Ink ink = vertex(v);
    const bool unvisited = colouring == Colouring::kLevel && levels[v] > moment.level;
    return mix(rgb(palette::kCanvas), ink.colour,
               active(v) ? 1 : ink.alpha * (unvisited ? 0.62F : 0.86F));
  }

  // Of the matrix; `tail` is the row. Push reads the frontier's rows, and pull scans those of the
  // unvisited, or their columns if the graph is directed. Alpha is a weight here, and may pass 1.
  [[nodiscard]] WAVECUT_HD Ink entry(Edge e) const {
    if (colouring == Colouring::kPlain) return {rgb(palette::kPlain), 1, 0};
    if (colours != nullptr) return {colours[e.tail], 1, 0};
    if (colouring == Colouring::kPart)
      return stands_out(e) ? Ink{rgb(palette::kCut), 1, 0} : Ink{parts.edge(e).shown(), 1, 0};
    const bool push = moment.direction == Direction::kPush;
    const Edge read = push || !directed ? e : Edge{e.head, e.tail};
    if (colouring == Colouring::kWork)
      return {vertex(read.tail).colour, active(read.tail) ? 2.0F : 1, 0};
    const Colour lit = palette::of(moment.direction);
    const float emphasis = clamp(3000 / static_cast<float>(moment.frontier + 1), 2, 12);
    if (push && active(read.tail) && parents[read.head] != read.tail)
      return {palette::wasted(moment.direction), 2, 0};
    if (push ? active(read.tail) : levels[read.tail] > moment.level && active(read.head))
      return {lit, emphasis, 0};
    if (levels[read.tail] > moment.level) return {unvisited_colour(), 1, 0};
    return {mix(rgb(palette::kCanvas), visited_colour(static_cast<float>(levels[read.tail])), 0.8F),
            1, 0};
  }

  // A vertex's own place in the matrix.
  [[nodiscard]] WAVECUT_HD Colour diagonal(VertexId v) const {
    return mix(vertex(v).colour, rgb(palette::kCut), 0.45F);
  }

  // The level at which both of an edge's ends have been reached.
  [[nodiscard]] WAVECUT_HD Level edge_level(Edge edge) const {
    return levels[edge.tail] > levels[edge.head] ? levels[edge.tail] : levels[edge.head];
  }

  [[nodiscard]] WAVECUT_HD bool in_tree(Edge edge) const {
    return parents[edge.head] == edge.tail || parents[edge.tail] == edge.head;
  }

  static constexpr float kUnvisitedAlpha = 0.5F;
  static constexpr float kVisitedAlpha = 0.3F;

  // Every edge is drawn like this...
  [[nodiscard]] WAVECUT_HD Ink edge(Edge e) const {
    const float radius = line_radius(e);
    if (colouring == Colouring::kPlain) return {rgb(palette::kPlain), 0.5F * fading(e), radius};
    if (e.head >= first_net)
      return {colours[e.head], colours[e.head] == rgb(palette::kCut) ? 0.85F : 0.6F * fading(e),
              radius};
    if (colouring == Colouring::kField) {
      const Colour both = mix(colours[e.tail], colours[e.head], 0.5F);
      const bool alike = colours[e.tail] == colours[e.head];
      // Darker than the discs, which would otherwise vanish among them.
      return {mix(both, rgb(palette::kFaded), alike ? 0.3F : 0.45F),
              (alike ? 0.8F : 0.6F) * fading(e), radius};
    }
    if (colouring == Colouring::kPart) return part_edge(e, radius);
    if (colouring == Colouring::kOwn) return {rgb(palette::kUnvisited), 0.75F, radius};
    if (colouring == Colouring::kWork) return {rgb(palette::kIdle), kUnvisitedAlpha, radius};
    const Level level = edge_level(e);
    if (level > moment.level) return {rgb(palette::kUnvisited), kUnvisitedAlpha, radius};
    return {visited_colour(static_cast<float>(level)), kVisitedAlpha * fading(e), radius};
  }

  // ...and cut edges and the tree so far are drawn over that again.
  [[nodiscard]] WAVECUT_HD bool stands_out(Edge e) const {
    if (colouring == Colouring::kPart) return parts.picks_out(e);
    if (colouring == Colouring::kOwn) return in_tree(e);
    return colouring == Colouring::kLevel && edge_level(e) <= moment.level + 1 && in_tree(e);
  }

  // Edges that cross much of the picture would outshine it, so they fade.
  [[nodiscard]] WAVECUT_HD float shortness(Edge e) const {
    const float span = length(positions[e.tail] - positions[e.head]);
    return clamp(1.5F * (spacing[e.tail] + spacing[e.head]) / (span + 1e-12F), 0.2F, 1);
  }

  // In a network, so that its clusters show through them.
  [[nodiscard]] WAVECUT_HD float fading(Edge e) const {
    if (shares == nullptr) return 1;
    const float span = length(positions[e.tail] - positions[e.head]);
    return clamp(2.6F * equal_room / (span + 1e-12F), 0.16F, 1);
  }

  // One that this level examines without finding a vertex by it.
  [[nodiscard]] WAVECUT_HD Ink wasted(Edge e) const {
    return {palette::wasted(moment.direction), 0.75F, line_radius(e)};
  }

  [[nodiscard]] WAVECUT_HD Ink highlight(Edge e) const {
    const float radius = line_radius(e) * 1.55F;
    if (colouring == Colouring::kOwn)
      return {colours[parents[e.head] == e.tail ? e.head : e.tail], 0.95F, radius};
    if (colouring == Colouring::kPart)
      return {rgb(palette::kCut), 0.95F * parts.cut_alpha(e) * shortness(e), radius};
    const Level level = edge_level(e);
    // Growing edges fade as they multiply, or they would hide the frontier that they grow from.
    const float growing =
        clamp(20 / sqrtf(static_cast<float>(moment.next_frontier + 1)), 0.3F, 0.9F);
    if (level > moment.level) return {palette::of(moment.direction), growing, radius};
    return {visited_colour(static_cast<float>(level)), 0.95F * fading(e),
            shares == nullptr ? radius : line_radius(e)};
  }

  // The tree edge into a vertex of the next level grows from whichever end does the work.
  WAVECUT_HD void grow(Vec2& parent, Vec2& child) const {
    if (moment.direction == Direction::kPush) {
      child = parent + (child - parent) * moment.growth;
    } else {
      parent = child + (parent - child) * moment.growth;
    }
  }
};

}  // namespace wavecut
