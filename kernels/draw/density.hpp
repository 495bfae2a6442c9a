// The second way to draw: a compute rasteriser that adds up ink in device memory.
//
// Edges go into a base image that does not depend on the step shown: in a search it holds their
// mean level, not their colour. Scrubbing redraws only the overlay of vertices and growing edges.
#pragma once

#include "kernels/draw/geometry.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

// One pixel. `a`, `b` and `c` are sums weighted by ink: red, green and blue; or, in a search's base
// image, level, being unreached and being in the tree.
struct alignas(16) Deposit {
  float ink;
  float a;
  float b;
  float c;
};

// Colour and log2(1 + density) / `kDensityOctaves`. shaders/density.frag reads two a pixel: base,
// then overlay.
struct alignas(8) Texel {
  std::uint16_t r;
  std::uint16_t g;
  std::uint16_t b;
  std::uint16_t density;
};
inline constexpr float kDensityOctaves = 24;

// Edges are drawn in bundles, in a shuffled order, so that any share of them shows the whole graph.
inline constexpr std::size_t kBundle = 32;

// The density that should look fully bright, in each layer.
struct Exposure {
  float base;
  float overlay;
};

WAVECUT_KERNEL(deposit_edges,
               void(const Geometry& geometry, const Look& look, std::size_t first_bundle,
                    std::size_t bundles, DeviceArray<Deposit>& base));

// Draws only `edge_share` of the growing edges, with `edge_ink` times their ink.
WAVECUT_KERNEL(deposit_overlay, void(const Geometry& geometry, const Look& look, float edge_share,
                                     float edge_ink, DeviceArray<Deposit>& overlay));

// Adds only `share` of them, with `ink` times their ink.
WAVECUT_KERNEL(deposit_wasted, void(const DeviceArray<Edge>& wasted, const Look& look, float share,
                                    float ink, DeviceArray<Deposit>& overlay));

// `base_gain` makes up for the edges that are not drawn yet.
WAVECUT_KERNEL(resolve,
               Exposure(const DeviceArray<Deposit>& base, const DeviceArray<Deposit>& overlay,
                        const Look& look, float base_gain, Texel* texels));

}  // namespace wavecut
