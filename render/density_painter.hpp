// Draws with the compute rasteriser, a frame's worth of edges at a time.
#pragma once

#include "kernels/draw/density.hpp"
#include "render/pace.hpp"
#include "render/picture.hpp"
#include "render/shared_buffer.hpp"

namespace wavecut {

class DensityPainter {
 public:
  DensityPainter(Device& device, Sharing sharing, Purpose purpose);

  // Into the bound framebuffer. Painting the same picture again refines it. With a `weight` below
  // 1, what is there shows through.
  void paint(const Picture& picture, const DrawingLoad& workload, const DrawingLoad& wasted,
             float weight);

  // Lets go of the last picture's graph.
  void forget() { base_picture_ = {}; }

  [[nodiscard]] bool complete() const { return bundles_drawn_ == bundles_wanted_; }

 private:
  void restart(const Picture& base, double cost);
  void refine(const Picture& picture, double cost, bool still);

  Device& device_;
  Purpose purpose_;
  GlObject program_ = GlObject::program("screen.vert", "density.frag");
  SharedBuffer texels_;
  DeviceArray<Deposit> base_;
  DeviceArray<Deposit> overlay_;

  Picture base_picture_;  // what `base_` shows
  Colouring base_colouring_ = Colouring::kPlain;
  std::size_t bundles_ = 0;
  std::size_t bundles_wanted_ = 0;
  std::size_t bundles_drawn_ = 0;
  Pace pace_;
};

}  // namespace wavecut
