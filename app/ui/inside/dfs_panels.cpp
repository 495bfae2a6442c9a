// The figures and plots of a real parallel depth-first search.
#include <implot.h>

#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/plot.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// A bar for each slice, over a dim one that reaches `behind`.
void plot_slices(DfsPlayback& playback, Plot plot, ImVec2 size, double behind,
                 const std::function<double(const DepthFirstSearch::Slice&)>& value) {
  const DepthFirstSearch& search = *playback.result();
  plot.x = Scale::of_items(search.slices.size());
  plot.x.label = [](double slice) { return fmt::format("{:.0f}%", slice); };
  const auto pointed = draw_plot(plot, size, [&] {
    ImDrawList& draw = *ImPlot::GetPlotDrawList();
    const ImVec2 half{0.42F * item_width(), 0};
    for (std::size_t i = 0; i < search.slices.size(); ++i) {
      const float light = i <= playback.timeline.step() ? 1 : 0.4F;
      const double own = value(search.slices[i]);
      draw.AddRectFilled(place_of(i, std::max(behind, own)) - half, place_of(i, own) + half,
                         ink(kMuted, 0.3F * light));
      draw.AddRectFilled(place_of(i, own) - half, place_of(i, 0) + half, ink(kAccent, light));
    }
  });
  if (pointed && ImGui::IsMouseDown(ImGuiMouseButton_Left))
    playback.timeline.seek(static_cast<std::ptrdiff_t>(pointed->item(search.slices.size())));
}

}  // namespace

void draw_parallel_dfs_figures(const DepthFirstSearch& search, const BfsRun& breadth) {
  const bool warps = search.run.device().backend() == Backend::kCuda;
  heading("The whole search");
  stat("Workers", counted(search.run.workers, warps ? "warp" : "thread"), "Each has a stack.");
  stat("Reached", grouped(search.shape.reached), "The forest has been checked to span them.");
  stat("Depth", grouped(search.shape.depth), "Of the deepest tree, in edges.");
  stat("Steals", grouped(search.steals), "Times that a worker took half of another's stack.");
  stat("Idle", fmt::format("{:.0f}%", 100 * search.idle), "Of all workers' time, without a stack.");
  if (search.cross_edges)
    stat("Cross edges", grouped(*search.cross_edges),
         "Edges between branches. A true depth-first tree of an undirected graph has none.");
  heading("Times");
  stat("Parallel DFS", duration_text(search.run.ms), "Of the run on screen.");
  stat("Serial DFS", duration_text(search.serial_ms), "On one CPU core.");
  stat("BFS", duration_text(breadth.ms), "From the same sources, on the same device.");
  if (search.steals == 0 && search.run.workers > 1)
    paragraph(
        "No worker got to steal, perhaps since the cores were busy. A click on a vertex runs it "
        "again.");
}

void draw_parallel_dfs_plots(DfsPlayback& playback) {
  using Slice = DepthFirstSearch::Slice;
  const DepthFirstSearch& search = *playback.result();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{(room.x - plot_gap()) / 2, room.y};
  const auto legend = [] {
    dot(rgb(kAccent));
    legend_entry("busy");
    dot(mix(rgb(palette::kCanvas), rgb(kMuted), 0.45F));
    text("idle", kMuted);
  };
  const double workers = search.run.workers;
  plot_slices(playback,
              {"Workers over time",
               "A worker is busy while its stack is not empty.",
               {},
               {0, workers, false, whole_count},
               legend},
              size, workers, &Slice::busy);
  const auto most = static_cast<double>(std::ranges::max(search.slices, {}, &Slice::steals).steals);
  plot_slices(playback,
              {"Steals over time",
               "In each hundredth of the search's time.",
               {},
               {0, std::max(1.1 * most, 1.0), false, whole_count}},
              size, 0, [](const Slice& slice) { return static_cast<double>(slice.steals); });
}

}  // namespace wavecut::ui
