// A warp's 32 lanes side by side, and a row for each step. The current one is large enough to read.
#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

// Lanes that load from one sector get one colour.
Colour sector_colour(const WarpStep& step, std::size_t lane) {
  constexpr std::array<std::uint32_t, 5> kHues{0x4E9BFF, 0xA67CFF, 0x3CCBE8, 0xE08CF0, 0x6E72F5};
  std::vector<std::uint64_t> sectors;
  for (const Lane& earlier : std::span(step.lanes).first(lane + 1)) {
    if (earlier.busy() && std::ranges::count(sectors, earlier.sector) == 0)
      sectors.push_back(earlier.sector);
  }
  return rgb(kHues[(std::ranges::find(sectors, step.lanes[lane].sector) - sectors.begin()) %
                   kHues.size()]);
}

void draw_warp_step(Inside& inside, const Graph& graph, const WarpStep& step, Area row, float alpha,
                    bool current) {
  const float width = row.size.x / kWarpLanes;
  for (std::size_t i = 0; i < kWarpLanes; ++i) {
    const Lane& lane = step.lanes[i];
    const bool joined = i + 1 < kWarpLanes && lane.busy() && step.lanes[i + 1].busy() &&
                        step.lanes[i + 1].sector == lane.sector;
    const ImVec2 low{std::floor(row.corner.x + width * static_cast<float>(i)), row.corner.y};
    const ImVec2 high{
        std::floor(row.corner.x + width * static_cast<float>(i + 1)) - (joined ? 0 : em(0.2F)),
        low.y + row.size.y - em(0.1F)};
    pen::box(low, high, lane.busy() ? ink(sector_colour(step, i), alpha) : ink(kControl, 0.8F));
    if (!lane.busy()) continue;
    if (is_under_pointer(low, high)) inside.pointing = {lane.row, lane.far_end};
    const ImVec2 centre{low.x + (width - em(0.2F)) / 2, (low.y + high.y) / 2};
    const ImU32 claim =
        ink(lane.claim == Claim::kWon ? kFoundColour : kWarning, current ? 1 : alpha + 0.3F);
    if (!current) {
      if (lane.claim != Claim::kNone) pen::disc(centre, row.size.y * 0.3F, claim);
      continue;
    }
    if (lane.claim != Claim::kNone) {
      const ImVec2 half{width / 2 - em(0.2F), row.size.y / 2 - em(0.25F)};
      pen::box(centre - half, centre + half, claim, em(0.3F));
    }
    const Emphasis type(0.8F);
    pen::centred_text(centre, ink(palette::kCanvas),
                      elided(short_name(graph, lane.far_end), width));
  }
}

void draw_lane_keys() {
  const TypeSize type(0.9F);
  text("32 lanes, a row a step", kText);
  ImGui::SameLine(0, em(0.9F));
  swatch([](float) { return rgb(0x4E9BFF); });
  legend_entry("unbroken: one coalesced load");
  for (const auto& [colour, label] : {std::pair{kControlHot, "idle"},
                                      {kFoundColour, "claims a vertex"},
                                      {kWarning, "loses a race"}}) {
    dot(rgb(colour));
    legend_entry(label);
  }
  right_aligned("A replay of the kernel's schedule, not a measurement", palette::kPlain);
}

}  // namespace

void draw_lanes(Inside& inside, const Graph& graph, Area area) {
  draw_lane_keys();
  const std::span<const WarpStep> steps = inside.warp_steps();
  const std::size_t now = inside.timeline.step();
  const float thin = em(0.55F);
  const float thick = em(1.9F);
  ImVec2 at = area.corner + ImVec2{em(3.6F), em(1.5F)};
  const float width = area.size.x - em(3.6F);
  mark("Lanes", {at, {width, area.size.y - em(1.5F)}});
  const auto others =
      static_cast<std::size_t>(std::max((area.size.y - em(1.5F) - thick) / thin, 0.0F));
  const std::size_t end = std::min(std::max(now + others / 2, others) + 1, steps.size());
  float labelled = -FLT_MAX;
  for (std::size_t i = end - std::min(end, others + 1); i < end; ++i) {
    const Area row{at, {width, i == now ? thick : thin}};
    at.y += row.size.y;
    draw_warp_step(inside, graph, steps[i], row, i == now ? 1 : (i < now ? 0.7F : 0.35F), i == now);
    if (is_under_pointer(row.corner, row.corner + row.size) &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      inside.timeline.seek(static_cast<std::ptrdiff_t>(i));
    const bool opens_level = labelled < 0 || steps[i].level != steps[i - 1].level;
    if (!opens_level || row.corner.y < labelled + em(0.8F)) continue;
    labelled = row.corner.y;
    const TypeSize type(0.8F);
    pen::text({area.corner.x, labelled - em(0.15F)}, ink(kMuted),
              fmt::format("level {}", steps[i].level));
  }
}

}  // namespace wavecut::ui
