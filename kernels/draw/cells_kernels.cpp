#include "kernels/draw/cells.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// A corner in samples, with its depth, and the vertex that owns what is nearest to it.
struct Corner {
  Vec3 at;
  VertexId owner;
};

struct FaceRaster {
  const Vec3* nodes;
  const Vec3* centres;
  const EdgeId* offsets;
  const VertexId* corners;
  const Edge* cells;
  bool nodal;
  Basis basis;
  ClipPlane cutter;
  View view;
  std::uint64_t* samples;

  // The cell that shows this face, if only one of its two is there.
  [[nodiscard]] WAVECUT_HD VertexId shown_cell(std::size_t face) const {
    const auto kept = [&](VertexId cell) {
      return cell != kNoVertex && !cutter.removes(centres[cell]);
    };
    const bool first = kept(cells[face].tail);
    return first == kept(cells[face].head) ? kNoVertex
                                           : (first ? cells[face].tail : cells[face].head);
  }

  [[nodiscard]] WAVECUT_HD Vec3 sampled(Vec3 point) const {
    const Vec3 seen = basis(point);
    const Vec2 pixel = view.to_screen(flat(seen));
    return {2 * pixel.x, 2 * pixel.y, seen.z};
  }

  // Of its box within the view, in samples; negative outside.
  [[nodiscard]] WAVECUT_HD float area(std::size_t face) const {
    Box box{{1e30F, 1e30F}, {-1e30F, -1e30F}};
    for (EdgeId c = offsets[face]; c < offsets[face + 1]; ++c) {
      const Vec3 p = sampled(nodes[corners[c]]);
      box = {{fminf(box.low.x, p.x), fminf(box.low.y, p.y)},
             {fmaxf(box.high.x, p.x), fmaxf(box.high.y, p.y)}};
    }
    const float width = fminf(box.high.x, 2 * view.size().x) - fmaxf(box.low.x, 0);
    const float height = fminf(box.high.y, 2 * view.size().y) - fmaxf(box.low.y, 0);
    return width < 0 || height < 0 ? -1 : width * height;
  }

  // Fills every `lanes`th row. A side is cut from its upper end, so that two triangles agree on it.
  WAVECUT_HD void fill(Corner a, Corner b, Corner c, std::uint32_t shade, int lane,
                       int lanes) const {
    const auto sort = [](Corner& upper, Corner& lower) {
      if (upper.at.y <= lower.at.y) return;
      const Corner other = upper;
      upper = lower;
      lower = other;
    };
    sort(a, b);
    sort(b, c);
    sort(a, b);
    const Vec3 ab = b.at - a.at;
    const Vec3 ac = c.at - a.at;
    const float twice_area = ab.x * ac.y - ab.y * ac.x;
    if (twice_area == 0) return;
    const auto first = [](float from, int size) {
      return static_cast<int>(clamp(ceilf(from - 0.5F), 0, 2.0F * static_cast<float>(size)));
    };
    for (int row = first(a.at.y, view.height) + lane; row < first(c.at.y, view.height);
         row += lanes) {
      const float y = static_cast<float>(row) + 0.5F;
      const auto cut = [&](Vec3 from, Vec3 to) {
        return from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
      };
      const float long_side = cut(a.at, c.at);
      const float short_side = y < b.at.y ? cut(a.at, b.at) : cut(b.at, c.at);
      const int end = first(fmaxf(long_side, short_side), view.width);
      for (int column = first(fminf(long_side, short_side), view.width); column < end; ++column) {
        const Vec2 p{static_cast<float>(column) + 0.5F - a.at.x, y - a.at.y};
        const float to_b = clamp((p.x * ac.y - p.y * ac.x) / twice_area, 0, 1);
        const float to_c = clamp((ab.x * p.y - ab.y * p.x) / twice_area, 0, 1);
        const auto claim = [](const Corner& corner, float weight) {
          return corner.owner == kNoVertex ? -9 : weight;
        };
        const float of_a = claim(a, 1 - to_b - to_c);
        const VertexId owner = of_a >= fmaxf(claim(b, to_b), claim(c, to_c))
                                   ? a.owner
                                   : (claim(b, to_b) >= claim(c, to_c) ? b.owner : c.owner);
        const auto depth = static_cast<std::uint32_t>(
            clamp((a.at.z + ab.z * to_b + ac.z * to_c + 4) / 8, 0, 0.9999F) * (1 << 24));
        atomic_min(samples[std::size_t{2} * view.width * row + column],
                   pack(depth << 8 | shade, owner));
      }
    }
  }

  // A lamp above the camera's left shoulder, and a haze.
  [[nodiscard]] WAVECUT_HD std::uint32_t shade_of(Vec3 a, Vec3 b, Vec3 c) const {
    const Vec3 u = basis(b - a);
    const Vec3 v = basis(c - a);
    Vec3 normal{u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    normal = normal * ((normal.z > 0 ? -1 : 1) / fmaxf(length(normal), 1e-30F));
    const float lit =
        basis.is_flat()
            ? 1
            : 0.42F + 0.62F * fmaxf(dot(normal, {-0.38F, 0.6F, -0.7F}), 0) - 0.08F * basis(a).z;
    return static_cast<std::uint32_t>(255 * clamp(lit, 0, 1));
  }

  WAVECUT_HD void draw(std::size_t face, int lane, int lanes) const {
    const VertexId cell = shown_cell(face);
    const VertexId* ring = corners + offsets[face];
    const auto count = static_cast<std::uint32_t>(offsets[face + 1] - offsets[face]);
    const auto corner = [&](std::uint32_t i) {
      return Corner{sampled(nodes[ring[i]]), nodal ? ring[i] : cell};
    };
    Vec3 middle{};
    for (std::uint32_t i = 0; i < count; ++i)
      middle = middle + nodes[ring[i]] * (1 / static_cast<float>(count));
    const std::uint32_t shade = shade_of(middle, nodes[ring[0]], nodes[ring[1 % count]]);
    if (count == 3) return fill(corner(0), corner(1), corner(2), shade, lane, lanes);
    for (std::uint32_t i = 0; i < count; ++i)
      fill({sampled(middle), kNoVertex}, corner(i), corner((i + 1) % count), shade, lane, lanes);
  }
};

}  // namespace

void sample_cells(const Geometry& geometry, const View& view, CellSamples& samples) {
  if (!geometry.cells) return;
  const DeviceFaces& faces = *geometry.cells->faces;
  samples.fill_async(0xFF);
  const FaceRaster raster{faces.nodes.data(),
                          faces.centres.data(),
                          faces.corners.offsets.data(),
                          faces.corners.targets.data(),
                          faces.cells.data(),
                          faces.nodal,
                          geometry.cells->basis,
                          geometry.cells->cutter,
                          view,
                          samples.data()};
  // On a GPU, a large face is shared among many threads.
  constexpr int kLanes = kRun < 100 ? 256 : 1;
  constexpr float kLarge = kLanes > 1 ? 2000 : 1e30F;
  for_each(
      faces.cells.size(),
      [=] WAVECUT_HD(std::size_t face) {
        if (raster.shown_cell(face) == kNoVertex) return;
        if (const float area = raster.area(face); area >= 0 && area < kLarge)
          raster.draw(face, 0, 1);
      },
      64);
  if (kLanes == 1) return;
  const DeviceArray<EdgeId> large = select<EdgeId>(
      geometry.device(), faces.cells.size(),
      [=] WAVECUT_HD(std::size_t face) {
        return raster.shown_cell(face) != kNoVertex && raster.area(face) >= kLarge;
      },
      [] WAVECUT_HD(std::size_t face) { return EdgeId{face}; });
  const EdgeId* listed = large.data();
  for_each(large.size() * kLanes, [=] WAVECUT_HD(std::size_t i) {
    raster.draw(listed[i / kLanes], static_cast<int>(i % kLanes), kLanes);
  });
}

void colour_cells(const CellSamples& samples, const Look& look, std::uint32_t* rgba) {
  const std::uint64_t* keys = samples.data();
  const int width = 2 * look.view.width;
  const int height = 2 * look.view.height;
  const int reach = static_cast<int>(rintf(look.view.ink * 1.2F));  // of a border, to each side
  for_each(look.view.pixels(), [=] WAVECUT_HD(std::size_t pixel) {
    const auto owner_at = [&](int x, int y) {
      return x < 0 || y < 0 || x >= width || y >= height
                 ? kNoVertex
                 : low_half(keys[static_cast<std::size_t>(y) * width + x]);
    };
    Colour sum{};
    float cover = 0;
    VertexId known = kNoVertex;
    Colour own{};
    for (int sample = 0; sample < 4; ++sample) {
      const int x = 2 * static_cast<int>(pixel % look.view.width) + sample % 2;
      const int y = 2 * static_cast<int>(pixel / look.view.width) + sample / 2;
      const VertexId v = owner_at(x, y);
      if (v == kNoVertex) continue;
      if (v != known) own = look.cell(known = v);
      float shade =
          static_cast<float>(high_half(keys[static_cast<std::size_t>(y) * width + x]) & 255) / 255;
      if (owner_at(x + 1, y) != v || owner_at(x, y + 1) != v)
        shade *= 1 - 0.75F * smooth_step(look.spacing[v] * look.view.zoom / look.view.ink, 0.5F, 9);
      Colour colour = mix(rgb(palette::kCanvas), own, shade);
      for (int way = 0; way < 4 && look.colouring == Colouring::kPart; ++way) {
        const int step = way % 2 == 0 ? reach : -reach;
        const VertexId other = way < 2 ? owner_at(x + step, y) : owner_at(x, y + step);
        if (other == v || other == kNoVertex || !look.stands_out({v, other})) continue;
        colour = mix(colour, rgb(palette::kCut), 0.95F * look.parts.link_light({v, other}));
        break;
      }
      colour = themed(colour, look.view.theme);
      sum = {sum.r + colour.r / 4, sum.g + colour.g / 4, sum.b + colour.b / 4};
      cover += 0.25F;
    }
    rgba[pixel] = to_rgba8(sum, cover);
  });
}

}  // namespace wavecut::WAVECUT_BACKEND
