#include "render/density_painter.hpp"

#include <algorithm>
#include <utility>

#include "core/tasks.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

// Costs are in pixels of line.
struct Budget {
  double frame_ms;
  double first_cost_per_ms;
  double most_cost_per_pixel;  // past this, more edges no longer change the picture to the eye
};

Budget budget_for(const Device& device) {
  return device.backend() == Backend::kCuda ? Budget{6, 5e6, 1e5} : Budget{30, 5e4, 150};
}

// A frame that only refines has little else to do.
constexpr double kStillFactor = 1.5;

// Large discs and their labels take the rest of a frame.
constexpr double kBesideSizedDiscs = 0.72;

// What it takes to find out that an edge is short or out of view.
constexpr double kCostPerEdge = 2;

// In a file, enough of the growing edges that their sample looks smooth.
constexpr double kGrowingCostPerPixel = 16;

}  // namespace

DensityPainter::DensityPainter(Device& device, Sharing sharing, Purpose purpose)
    : device_(device),
      purpose_(purpose),
      texels_(device, sharing, GL_RGBA16),
      pace_(budget_for(device).first_cost_per_ms) {}

void DensityPainter::restart(const Picture& base, double cost) {
  base_picture_ = {};
  if (base_.size() != base.view.pixels() || overlay_.size() != base.view.pixels()) {
    base_ = {device_, base.view.pixels()};
    overlay_ = {device_, base.view.pixels()};
  }
  base_.fill_async(0);
  base_picture_ = base;
  bundles_ = ceil_div(base.geometry->edges->size(), kBundle);
  const double affordable =
      budget_for(device_).most_cost_per_pixel * static_cast<double>(base.view.pixels());
  bundles_wanted_ = static_cast<std::size_t>(
      std::ceil(static_cast<double>(bundles_) * std::min(1.0, affordable / cost)));
  bundles_drawn_ = 0;
}

void DensityPainter::refine(const Picture& picture, double cost, bool still) {
  const double cost_per_bundle = cost / static_cast<double>(bundles_);
  const double frame_ms = budget_for(device_).frame_ms * (still ? kStillFactor : 1) *
                          (picture.sizes ? kBesideSizedDiscs : 1);
  const std::size_t batch = std::min(pace_.batch(bundles_wanted_, cost_per_bundle, frame_ms),
                                     bundles_wanted_ - bundles_drawn_);
  const Stopwatch watch;
  deposit_edges(*picture.geometry, picture.look(), bundles_drawn_, batch, base_);
  device_.synchronize();
  bundles_drawn_ += batch;
  // A batch that was cut short says more about overheads than about the rate.
  if (!complete()) pace_.learn(static_cast<double>(batch) * cost_per_bundle, watch.ms());
}

void DensityPainter::paint(const Picture& picture, const DrawingLoad& workload,
                           const DrawingLoad& wasted, float weight) {
  const auto edges = static_cast<double>(picture.geometry->edges->size());
  const double cost = workload.pixels + kCostPerEdge * edges + 1;
  Picture base = picture;
  base.neighbourhood = nullptr;
  base.wasted = nullptr;
  base.ranking = nullptr;
  if (picture.geometry->fold == 0) {
    base.moment = {};
    base.work = nullptr;
    if (picture.work) base.tree = nullptr;  // edges are then all alike
  }
  base.moment.growth = 0;
  const Look look = picture.look();
  const bool still =
      std::exchange(base_colouring_, look.colouring) == look.colouring && base == base_picture_;
  // Cores that meet in a pixel lose ink, which could show among few edges.
  constexpr double kFewEdges = 10000;
  std::optional<SerialIf> exact(std::in_place, edges < kFewEdges);
  if (!still) restart(base, workload.pixels + 1);
  if (!complete()) refine(picture, cost, still);

  const double growing_cost = workload.pixels * picture.moment.next_frontier / std::max(edges, 1.0);
  const double affordable = purpose_ == Purpose::kFile
                                ? kGrowingCostPerPixel * static_cast<double>(base_.size())
                                : pace_.cost_within(budget_for(device_).frame_ms / 2);
  const double share = std::min(1.0, affordable / (growing_cost + 1));
  // However many edges grow, they cover only so much of the picture.
  const double ink = std::min(1.0, 0.1 * static_cast<double>(base_.size()) / (growing_cost + 1));
  deposit_overlay(*picture.geometry, look, static_cast<float>(share),
                  static_cast<float>(ink / share), overlay_);
  if (wasted.pixels > 0) {
    // Their haze thickens with their number, but never hides the graph.
    const double cover =
        wasted.pixels * picture.wasted->stands_for() / static_cast<double>(base_.size());
    const double haze = std::min({cover, 0.18 * std::pow(cover, 0.6), 1.2});
    const double drawn = std::min(1.0, affordable / 2 / wasted.pixels);
    deposit_wasted(
        picture.wasted_edges(), look, static_cast<float>(drawn),
        static_cast<float>(std::min(picture.wasted->stands_for() / drawn * haze / cover, 3.0)),
        overlay_);
  }
  exact.reset();

  const float gain =
      static_cast<float>(bundles_) / static_cast<float>(std::max<std::size_t>(bundles_drawn_, 1));
  Exposure exposure{};
  texels_.write(2 * base_.size() * sizeof(Texel), [&](void* memory) {
    exposure = resolve(base_, overlay_, look, gain, static_cast<Texel*>(memory));
  });

  glUseProgram(program_.id());
  glUniform2f(program_.uniform("u_size"), picture.view.size().x, picture.view.size().y);
  glUniform4f(program_.uniform("u_exposure"), 1 / std::log2(1 + exposure.base),
              smooth_step(exposure.base, 1.5F, 10), 1 / std::log2(1 + exposure.overlay),
              smooth_step(exposure.overlay, 1.5F, 10));
  glUniform1f(program_.uniform("u_octaves"), kDensityOctaves);
  const Colour ground = themed(rgb(palette::kCanvas), picture.view.theme);
  glUniform3f(program_.uniform("u_canvas"), ground.r, ground.g, ground.b);
  glUniform1f(program_.uniform("u_weight"), weight);
  // In a network, the edges of earlier levels would outshine those at work.
  const bool recedes = picture.wasted && picture.geometry->fold == 0 && picture.sizes;
  glUniform1f(program_.uniform("u_base"), recedes ? 0.5F : 1);
  glUniform1f(program_.uniform("u_floor"),
              (picture.sizes ? 0.2F : 0.1F) + 0.4F * picture.geometry->fold);
  texels_.bind();
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace wavecut
