#include "kernels/draw/density.hpp"

#include <numeric>

#include "core/random.hpp"
#include "kernels/draw/ink_canvas.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// How much a highlighted edge or the frontier outweighs what shares its pixel.
constexpr float kCutWeight = 2.5F;
constexpr float kFrontierWeight = 4;

// A stream of its own: the rings place a vertex by the first, which would skew a sample.
WAVECUT_HD double sampling_key(VertexId v) { return Random(v, 1).uniform(); }

WAVECUT_HD Deposit edge_deposit(const Look& look, Edge edge) {
  const float light = look.light_of(edge);
  if (look.defers_levels()) {
    const Level level = look.edge_level(edge);
    const float width = 2 * look.line_radius(edge) * light * look.fading(edge);
    if (level == kUnreached) return {width, 0, 1, 0};
    return {width, static_cast<float>(level), 0, look.in_tree(edge) ? 1.0F : 0.0F};
  }
  const bool cut = look.stands_out(edge);
  const Ink ink = cut ? look.highlight(edge) : look.edge(edge);
  return coloured(ink.colour, 2 * ink.radius * ink.alpha * (cut ? kCutWeight : 1) * light);
}

// An entry is a square, or at least a `speck` in radius, or a pixel.
WAVECUT_HD void deposit_entry(const Canvas& canvas, const Look& look, Edge entry, float speck) {
  const Vec2 centre{look.screen(entry.head).x, look.screen(entry.tail).y};
  const float side = look.spacing[0] * look.view.zoom;
  if (!look.view.shows(centre, side + 1) || look.light_of(entry) == 0) return;
  const Ink ink = look.entry(entry);
  if (side < 0.5F && speck < 0.5F)
    return canvas.plot(static_cast<int>(floorf(centre.x)), static_cast<int>(floorf(centre.y)),
                       coloured(ink.colour, 1), ink.alpha);
  const float half = fmaxf(side * 0.44F, fmaxf(speck, 0.5F));
  canvas.box(centre - Vec2{half, half}, centre + Vec2{half, half},
             coloured(ink.colour, ink.alpha * 2));
}

// The matrix's frame, blocks and diagonal, and at its left a tick in each vertex's colour.
void deposit_matrix_marks(const Geometry& geometry, const Look& look, const Canvas& canvas) {
  const View view = look.view;
  const float* corners = geometry.blocks.data();
  const std::size_t blocks = geometry.blocks.size();
  const Box frame = geometry.bounds;
  for_each(4 * blocks, [=] WAVECUT_HD(std::size_t i) {
    const float low = i < 4 ? frame.low.x : corners[i / 4 - 1];
    const float high = i < 4 ? frame.high.x : corners[i / 4];
    Vec2 from = view.to_screen(i % 2 == 0 ? Vec2{low, -low} : Vec2{high, -high});
    Vec2 to = view.to_screen(i % 4 < 2 ? Vec2{low, -high} : Vec2{high, -low});
    if (view.clip(from, to, 1))
      canvas.line(from, to, coloured(rgb(palette::kUnvisited), 0.8F * view.ink));
  });
  const float left = fmaxf(view.to_screen(frame.low).x - 12 * view.ink, 0);
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t i) {
    const auto v = static_cast<VertexId>(i);
    const float side = look.spacing[v] * view.zoom;
    // Where hundreds of rows share a pixel, a sample of them tells its colour.
    const float share =
        look.active(v) ? 1000 / static_cast<float>(look.moment.frontier + 1) + 8 * side : 8 * side;
    if ((share < 1 && sampling_key(v) > share) || look.light_of(v) == 0) return;
    const Vec2 own = Vec2{1, 1} * fmaxf(0.44F * side, 0.5F * view.ink);
    canvas.box(look.screen(v) - own, look.screen(v) + own,
               coloured(look.diagonal(v), side < 1 ? 0.9F / fminf(1 / side, 8) : kSolid));
    if (look.colouring == Colouring::kPlain) return;
    const float half = fmaxf(side / 2, look.active(v) ? view.ink : 0.5F);
    const float y = look.screen(v).y;
    canvas.box({left, y - half}, {left + 7 * view.ink, y + half},
               coloured(look.cell(v), look.active(v) ? kSolid : kSolid / clamp(1 / side, 1, 8)));
  });
}

// A step that visits every bundle once, and leaves any stretch of them evenly spread.
std::size_t golden_stride(std::size_t count) {
  auto stride = static_cast<std::size_t>(static_cast<double>(count) * 0.6180339887) + 1;
  while (std::gcd(stride, count) != 1) ++stride;
  return stride;
}

}  // namespace

void deposit_edges(const Geometry& geometry, const Look& look, std::size_t first_bundle,
                   std::size_t bundles, DeviceArray<Deposit>& base) {
  const Canvas canvas{base.data(), look.view};
  const Edge* edges = geometry.edges->data();
  const std::size_t count = geometry.edges->size();
  const float speck = count < look.view.pixels() / 4 ? 0.75F * look.view.ink : 0;
  const std::size_t all_bundles = ceil_div(count, kBundle);
  const std::size_t stride = bundles == all_bundles ? 1 : golden_stride(all_bundles);
  for_each(
      bundles * kBundle,
      [=] WAVECUT_HD(std::size_t i) {
        const std::size_t index =
            (first_bundle + i / kBundle) * stride % all_bundles * kBundle + i % kBundle;
        if (index >= count) return;
        const Edge edge = edges[index];
        if (look.fold == 1) {
          deposit_entry(canvas, look, edge, speck);
          if (!look.directed) deposit_entry(canvas, look, {edge.head, edge.tail}, speck);
          return;
        }
        Vec2 from = look.screen(edge.tail);
        Vec2 to = look.screen(edge.head);
        if (look.fold > 0) {
          const Vec2 entry =
              look.directed || index % 2 == 0 ? Vec2{to.x, from.y} : Vec2{from.x, to.y};
          from = from + (entry - from) * look.fold;
          to = to + (entry - to) * look.fold + Vec2{look.fold, 0};
        }
        if (look.view.clip(from, to, 1) && look.light_of(edge) > 0)
          canvas.line(from, to, edge_deposit(look, edge));
      },
      8 * kBundle);
}

void deposit_wasted(const DeviceArray<Edge>& wasted, const Look& look, float share, float ink,
                    DeviceArray<Deposit>& overlay) {
  const Canvas canvas{overlay.data(), look.view};
  const Edge* edges = wasted.data();
  for_each(
      wasted.size(),
      [=] WAVECUT_HD(std::size_t i) {
        if (sampling_key(static_cast<VertexId>(i)) > share) return;
        Vec2 from = look.screen(edges[i].tail);
        Vec2 to = from + (look.screen(edges[i].head) - from) * look.moment.growth;
        if (!look.view.clip(from, to, 1)) return;
        const Ink own = look.wasted(edges[i]);
        canvas.line(
            from, to,
            coloured(own.colour, 2 * own.radius * own.alpha * ink * look.light_of(edges[i])));
      },
      256);
}

void deposit_overlay(const Geometry& geometry, const Look& look, float edge_share, float edge_ink,
                     DeviceArray<Deposit>& overlay) {
  overlay.fill_async(0);
  const Canvas canvas{overlay.data(), look.view};
  if (look.fold == 1) return deposit_matrix_marks(geometry, look, canvas);
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t i) {
    const auto v = static_cast<VertexId>(i);
    const float light = look.light_of(v) * (1 - look.fold);
    if (light == 0) return;
    Vec2 centre = look.screen(v);
    if (look.view.shows(centre, 2 * Look::kLargestDisc * look.view.ink)) {
      const Ink ink = look.vertex(v);
      canvas.disc(centre, ink.radius,
                  coloured(ink.colour, ink.alpha * light * (look.active(v) ? kFrontierWeight : 1)));
    }
    if (look.colouring != Colouring::kLevel || look.levels[v] != look.moment.level + 1) return;
    if (sampling_key(v) > edge_share || look.wraps_around({look.parents[v], v})) return;
    Vec2 parent = look.screen(look.parents[v]);
    look.grow(parent, centre);
    if (!look.view.clip(parent, centre, 1)) return;
    const Ink ink = look.highlight({look.parents[v], v});
    canvas.line(parent, centre,
                coloured(ink.colour, 2 * ink.radius * ink.alpha * edge_ink * light *
                                         look.light_of(look.parents[v])));
  });
}

}  // namespace wavecut::WAVECUT_BACKEND
