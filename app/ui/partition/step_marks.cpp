#include "app/ui/partition/step_marks.hpp"

#include <algorithm>

#include "app/ui/widgets/pen.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

ImVec2 placed(const Tile& tile, Vec2 point) {
  return tile.on_screen(tile.picture.view.to_screen(point));
}

// With a dark edge, to be seen over any colour.
void draw_path(std::span<const ImVec2> points, float width, float alpha = 1) {
  for (std::size_t i = 1; i < points.size(); ++i)
    pen::line(points[i - 1], points[i], ink(palette::kCanvas, 0.6F * alpha), width + em(0.16F));
  for (std::size_t i = 1; i < points.size(); ++i)
    pen::line(points[i - 1], points[i], ink(kGuide, alpha), width);
}

void draw_lines(const PartitionPlayback& playback, const Tile& tile) {
  const StepLog& log = playback.record().log;
  const std::size_t now = playback.timeline.step();
  const std::size_t older = now == 0 ? 0 : log.steps[now - 1].lines;
  for (std::size_t i = 0; i < playback.step().lines; ++i) {
    const auto [from, to] = log.lines[i];
    const float drawn = i < older ? 1 : std::min(2 * playback.timeline.phase(), 1.0F);
    draw_path(std::array{placed(tile, from), placed(tile, from + (to - from) * drawn)},
              em(i < older ? 0.1F : 0.2F));
  }
}

void draw_filling_curve(const PartitionPlayback& playback, const Tile& tile) {
  std::vector<ImVec2> points;
  for (const Vec2 point : playback.record().log.curve) points.push_back(placed(tile, point));
  const std::size_t passed = playback.step().curve;
  draw_path(std::span(points).subspan(passed == 0 ? 0 : passed - 1), em(0.07F), 0.4F);
  draw_path(std::span(points).first(passed), em(0.11F));
  if (passed > 0 && passed < points.size()) pen::disc(points[passed - 1], em(0.3F), ink(kGuide));
}

void draw_flows(const PartitionPlayback& playback, const Tile& tile) {
  constexpr std::size_t kMostArrows = 400;
  std::vector<Flow> flows = playback.step().flows;
  std::ranges::sort(flows, std::greater{}, &Flow::weight);
  flows.resize(std::min(flows.size(), kMostArrows));
  for (const Flow& flow : flows) {
    const ImVec2 from = placed(tile, playback.centres()[flow.from]);
    const ImVec2 along = placed(tile, playback.centres()[flow.to]) - from;
    const float span = std::hypot(along.x, along.y);
    const float width = std::min(em(0.45F), span / 12) *
                        static_cast<float>(std::sqrt(flow.weight / flows[0].weight));
    if (width < 0.7F) continue;
    const ImVec2 neck = from + along * 0.66F;
    const ImVec2 head = along * ((2 * width + em(0.25F)) / span);
    const ImVec2 side = ImVec2{-head.y, head.x} * 0.6F;
    draw_path(std::array{from + along * 0.2F, neck}, width);
    pen::triangle(neck + head, neck + side, neck - side, ink(kGuide));
  }
}

void draw_padlock(ImVec2 centre, float size, ImU32 colour) {
  pen::ring(centre - ImVec2{0, 0.3F * size}, 0.45F * size, colour, 0.25F * size);
  pen::box(centre - ImVec2{0.75F, 0.2F} * size, centre + ImVec2{0.75F, 0.85F} * size, colour,
           0.15F * size);
}

void draw_gains(const PassState& pass, const Tile& tile, std::span<const Spot> labels) {
  const Emphasis small(0.8F);
  for (const Spot& spot : labels) {
    const float radius = spot.radius / density();
    const ImVec2 centre = tile.on_screen(spot.centre);
    if (pass.locks[spot.vertex] == 0)
      draw_padlock(centre, std::min(0.6F * radius, em(0.4F)), ink(palette::kCanvas));
    const std::optional<Gain> gain = pass.gains[spot.vertex];
    if (!gain) continue;
    const std::string words = *gain == 0 ? "0" : change_text(static_cast<double>(*gain), 0);
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    const bool inside = size.x < 1.8F * radius;
    const ImVec2 corner = centre + (inside ? size * -0.5F : ImVec2{radius + em(0.2F), -size.y / 2});
    if (!inside)
      pen::box(corner - ImVec2{2, 0}, corner + size + ImVec2{2, 0}, ink(palette::kCanvas, 0.85F),
               em(0.2F));
    pen::text(corner, ink(inside ? palette::kCanvas : (*gain > 0 ? kGood : kText)), words);
  }
}

}  // namespace

void draw_step_marks(const PartitionPlayback& playback, const Tile& tile,
                     std::span<const Spot> labels, bool with_lines) {
  if (with_lines) draw_lines(playback, tile);
  draw_filling_curve(playback, tile);
  draw_flows(playback, tile);
  if (const PassState* pass = playback.pass()) draw_gains(*pass, tile, labels);
}

}  // namespace wavecut::ui
