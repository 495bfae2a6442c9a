#include "app/ui/search/bfs_panel.hpp"

#include <fmt/ranges.h>
#include <imgui.h>
#include <imgui_stdlib.h>
#include <implot.h>

#include <algorithm>
#include <ranges>

#include "app/report/search_report.hpp"
#include "app/ui/search/rule_editor.hpp"
#include "app/ui/widgets/bar_plot.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// Names and labels may hold blanks, and whole ones commas; numbers need neither between them.
std::vector<VertexId> parse_sources(const std::string& listed, const Graph& graph) {
  if (graph.ids.find(listed) || (!listed.empty() && std::ranges::count(graph.labels, listed) > 0))
    return {find_vertex(graph, listed)};
  std::vector<VertexId> sources;
  for (const std::string_view item : split_row(listed, ',')) {
    const bool numbers =
        !graph.ids.named() && item.find_first_not_of("0123456789 ") == std::string_view::npos;
    for (const std::string_view id : numbers ? split_row(item, ' ') : std::vector{item})
      sources.push_back(find_vertex(graph, from_csv_cell(id)));
  }
  return sources;
}

void mark_switches(const std::vector<Direction>& schedule) {
  ImDrawList& draw = *ImPlot::GetPlotDrawList();
  const float top = ImPlot::GetPlotPos().y;
  const float wing = em(0.3F);
  float previous = -FLT_MAX;
  for (std::size_t level = 1; level < schedule.size(); ++level) {
    if (schedule[level] == schedule[level - 1]) continue;
    const float x = std::floor(ImPlot::PlotToPixels(static_cast<double>(level) - 0.5, 1).x);
    if (x - std::exchange(previous, x) < wing) continue;
    const Colour colour = palette::of(schedule[level]);
    draw.AddLine({x, top}, {x, top + ImPlot::GetPlotSize().y}, ink(colour, 0.55F));
    draw.AddTriangleFilled({x, top}, {x + 1.7F * wing, top + wing}, {x, top + 2 * wing},
                           ink(colour));
  }
}

template <class Value>
void draw_by_level(const Searcher& searcher, Timeline& timeline, const char* title,
                   std::string_view definition, Value LevelRecord::* member, const TickLabel& label,
                   ImVec2 size) {
  const std::vector<LevelRecord>& levels = searcher.result()->run.levels;
  const std::vector<Direction>& schedule = searcher.schedule();
  const auto pointed = draw_bars({.title = title,
                                  .definition = definition,
                                  .count = levels.size(),
                                  .value = [&](std::size_t i) { return levels[i].*member; },
                                  .colour = [&](std::size_t i) { return palette::of(schedule[i]); },
                                  .tick_label = label,
                                  .current = timeline.step(),
                                  .overlay = [&] { mark_switches(schedule); }},
                                 size);
  if (!pointed) return;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left))
    timeline.seek(static_cast<std::ptrdiff_t>(*pointed));
  const LevelRecord& level = levels[*pointed];
  ImGui::SetTooltip(
      "%s", fmt::format("Level {}, {}: {}, {}", *pointed, name_of(schedule[*pointed]),
                        counted(level.frontier, "vertex", "vertices"), duration_text(level.ms))
                .c_str());
}

}  // namespace

bool BfsControls::edit_sources(const Graph& graph, Messages& messages,
                               std::vector<VertexId>& sources) {
  if (!typing_) source_text_ = ids_text(sources, graph);
  input_label("Source", "A vertex's id or label, or several with commas between them.");
  ImGui::InputText("##source", &source_text_, ImGuiInputTextFlags_AutoSelectAll);
  mark("Source");
  typing_ = ImGui::IsItemActive();
  if (!ImGui::IsItemDeactivatedAfterEdit()) return false;
  try {
    std::vector<VertexId> typed = parse_sources(source_text_, graph);
    if (typed.empty()) return false;
    sources = std::move(typed);
    return true;
  } catch (const Error& failure) {
    messages.error = failure.what();
    return false;
  }
}

void BfsControls::draw(Searcher& searcher, const Graph& graph, Messages& messages) {
  draw_record_note(searcher);
  SearchSettings settings = searcher.settings();
  heading("Start");
  bool changed = edit_sources(graph, messages, settings.sources);
  paragraph("Or click a vertex. Shift-click adds another.");
  if (Settings setup = settings_of(settings.setup); graph.directed())
    changed |= edit(take(setup, "undirected"));
  changed |= rule_heading(settings.plan);
  changed |= edit(settings_of(settings.plan.rule));
  paragraph(describe_rule(settings.plan.rule));
  if (changed) searcher.search(settings);
}

void draw_record_note(const Searcher& searcher) {
  if (!searcher.result() || !searcher.result()->record) return;
  heading("A record");
  paragraph(
      "The directions, times and examined edges are the file's, and 0 where it has none. Any "
      "change searches anew on this computer.",
      kText);
}

void draw_search_again(Searcher& searcher) {
  paragraph("The search was stopped.");
  if (button("Search again", -1)) searcher.search(searcher.settings());
}

void draw_level_stats(const LevelRecord& level) {
  stat("Frontier", counted(level.frontier, "vertex", "vertices"), "The vertices at this level.");
  stat("Edges at the frontier", grouped(level.frontier_edges),
       "The sum of their degrees: what push has to examine.");
  stat("Edges examined", counted(level.edges_examined, "edge"),
       "Edges looked at on this level. Pull counts each vertex's up to its first hit.");
  stat("Time", duration_text(level.ms),
       "Measured inside the free-running search, with drawing paused.");
}

void draw_bfs_figures(const Searcher& searcher, Level step) {
  const BfsRun& run = searcher.result()->run;

  const LevelRecord& level = run.levels[step];
  const Direction direction = searcher.schedule()[step];
  VertexId visited = 0;
  for (std::size_t i = 0; i <= step; ++i) visited += run.levels[i].frontier;

  headline(0, "Level", grouped(step), "The frontier's distance from the source, in edges.");
  headline(1, "Direction", direction == Direction::kPush ? "Push" : "Pull",
           "How this frontier finds the next.", palette::of(direction));
  draw_level_stats(level);
  stat("Visited so far", fmt::format("{:.1f}%", 100.0 * visited / run.graph_vertices),
       "Of all vertices, the frontier included.");

  heading("The whole search");
  stat("Levels", "0 to " + grouped(run.levels.size() - 1),
       "From the source's level 0 to the last that is not empty.");
  stat("Pull levels", grouped(std::ranges::count(searcher.schedule(), Direction::kPull)),
       "Levels on which the rule chooses to pull.");
  stat("Reached", counted(run.reached(), "vertex", "vertices"),
       "Vertices with a path from a source.");
  stat("Edges examined", counted(run.edges_examined(), "edge"),
       "Over all levels. Always pushing examines every edge of every reached vertex.");
  stat("Time", duration_text(run.ms),
       "The wall clock from launch to finish, for the levels; without clearing the arrays or "
       "choosing parents.");
  if (!run.streaming) return;
  heading("Streamed from the host", bytes_text(run.streaming->bytes));
  stat("Copies", duration_text(run.streaming->copy_ms), "The edges did not fit in device memory.");
  stat("Kernels", duration_text(run.streaming->kernel_ms), "On one shard of them at a time.");
  stat("Copies hidden by kernels", duration_text(run.streaming->overlap_ms),
       "A GPU copies the next shard meanwhile.");
  stat("On the host", counted(run.streaming->host_levels, "level"),
       "Levels with too few edges to be worth a copy.");
}

void draw_frontier_plot(const Searcher& searcher, Timeline& timeline, ImVec2 size) {
  draw_by_level(searcher, timeline, "Frontier by level",
                "Vertices at each level. A flag marks each switch of direction.",
                &LevelRecord::frontier, short_count, size);
}

void draw_level_plots(const Searcher& searcher, Timeline& timeline) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{(room.x - 2 * plot_gap()) / 3, room.y};
  draw_frontier_plot(searcher, timeline, size);
  draw_by_level(searcher, timeline, "Edges examined",
                "The work of each level. Pull counts each vertex's up to its first hit.",
                &LevelRecord::edges_examined, short_count, size);
  draw_by_level(searcher, timeline, "Time by level",
                "Measured inside the free-running search, with drawing paused.", &LevelRecord::ms,
                short_duration, size);
}

}  // namespace wavecut::ui
