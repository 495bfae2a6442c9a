#include "app/ui/window/panels.hpp"

#include "app/ui/graph/appearance_panel.hpp"
#include "app/ui/graph/graph_panel.hpp"
#include "app/ui/graph/view_panel.hpp"
#include "app/ui/inside/panels.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/partition/part_plots.hpp"
#include "app/ui/partition/sweep_tool.hpp"
#include "app/ui/search/bfs_panel.hpp"
#include "app/ui/search/given_panel.hpp"
#include "app/ui/search/profile_panel.hpp"
#include "app/ui/widgets/setting_controls.hpp"

#include "app/ui/window/transport.hpp"

namespace wavecut::ui {
namespace {

using enum Pane;

void draw_tab_bar(Viewport& viewport) {
  if (edit(settings_of(viewport.settings))) viewport.show_tab(viewport.settings.tab);
}

std::vector<Panel> shared_panels(WindowState& state) {
  Viewport& viewport = state.session.viewport;
  const auto always = [] { return true; };
  return {

      {kControls, always, [&] { draw_tab_bar(viewport); }},
      {kFigures, always, [&] { draw_found_vertex(viewport, *state.canvas); }},
      {kFigures,
       [&] { return state.view_bar.shows_options || viewport.settings.tab == Tab::kGraph; },
       [&, panel = AppearancePanel()]() mutable { panel.draw(viewport, state.session.messages); },
       true},
      {kFigures, [&] { return state.view_bar.shows_options; },
       [&] { draw_view_options(viewport); }},
      {kFigures, always, [&] { draw_warnings(viewport); }},
      {kPlots, [&] { return viewport.timeline() != nullptr; },
       [&] { draw_transport(*viewport.timeline()); }, true},
  };
}

std::vector<Panel> graph_panels(WindowState& state) {
  Session& session = state.session;
  const Document& document = session.document;
  const auto shown = [&] { return session.viewport.settings.tab == Tab::kGraph; };
  return {
      {kControls, shown,
       [&, controls = GraphControls()]() mutable {
         controls.draw(document, session.opener, session.messages, state.files);
       }},
      {kFigures, shown,
       [&] {
         draw_graph_figures(*document.engine(), session.viewport.layout.placement()->settings);
       }},
      {kPlots, shown, [&] { draw_degree_plot(*document.engine()); }},
  };
}

std::vector<Panel> search_panels(WindowState& state) {
  Session& session = state.session;
  Searcher& searcher = session.document.searcher;
  Viewport& viewport = session.viewport;
  SearchPlayback& playback = viewport.search;
  const auto searched = [&](Tab tab) {
    return [&, tab] { return viewport.settings.tab == tab && viewport.shows_search(); };
  };
  return {
      {kControls, [&] { return viewport.settings.tab == Tab::kBfs; },
       [&, controls = BfsControls()]() mutable {
         controls.draw(searcher, session.document.graph(), session.messages);
       }},
      {kControls, searched(Tab::kBfs),
       [&] {
         Settings declared = settings_of(viewport.settings.view);
         edit(take(declared, "both_directions"));
       }},
      {kFigures, searched(Tab::kBfs), [&] { draw_result_figures(searcher, playback); }},
      {kFigures, searched(Tab::kBfs), [&] { draw_bfs_figures(searcher, playback.level()); }},
      {kPlots, searched(Tab::kBfs), [&] { draw_level_plots(searcher, playback.timeline); }},
      {kControls, searched(Tab::kProfile),
       [&] {
         draw_profile_controls(searcher, session.document.graph(), viewport.settings.profile);
       }},
      {kFigures, searched(Tab::kProfile), [&] { draw_given_costs(searcher); }},
      {kFigures, searched(Tab::kProfile),
       [&] { draw_profile_figures(searcher, *session.document.engine(), playback.level()); }},
      {kPlots, searched(Tab::kProfile), [&] { draw_profile_plots(searcher, playback.timeline); }},
      {kControls,
       [&] { return viewport.needs_search() && !searcher.result() && searcher.stopped(); },
       [&] { draw_search_again(searcher); }},
  };
}

std::vector<Panel> partition_controls(WindowState& state) {
  Session& session = state.session;
  Document& document = session.document;
  Partitions& partitions = document.partitions;
  Viewport& viewport = session.viewport;
  PartitionTools& view = viewport.parts;
  const Placed& layout = viewport.layout.last_settled();
  const auto in_tab = [&] { return viewport.settings.tab == Tab::kPartition; };
  const auto uses = [&](Tool tool) { return [&, tool] { return viewport.uses(tool); }; };
  return {
      {kControls, in_tab, [&] { draw_tool_bar(partitions, view, session.messages); }},
      {kControls,
       [&, in_tab] { return in_tab() && (!view.current() || viewport.uses(Tool::kMake)); },
       [&] {
         draw_make_controls(partitions, document.graph(), layout, session.opener, session.messages,
                            state.files);
       }},
      {kControls, uses(Tool::kWatch),
       [&] { draw_watch_controls(partitions, view, document.graph(), layout); }},
      {kControls, uses(Tool::kView), [&] { draw_view_controls(view, document.graph()); }},
      {kControls, uses(Tool::kPaint),
       [&] { state.brush.draw_controls(view, document, session.saver, state.files); }},
      {kControls, uses(Tool::kCompare),
       [&] {
         draw_compare_controls(partitions, view, session.opener, session.unsaved, state.files);
       }},
      {kControls, uses(Tool::kSweep),
       [&, tool = SweepTool()]() mutable {
         tool.draw_controls(document.sweep, partitions, layout, view.settings.tool);
       }},
      {kControls, uses(Tool::kScale), [&] { draw_scale_controls(view.settings); }},
      {kControls, [&] { return viewport.shows_parts() && view.settings.measures(); },
       [&] { draw_run_controls(document, view, session.opener, state.files); }},
      {kControls, uses(Tool::kLoad), [&] { draw_load_controls(partitions, view); }},
  };
}

std::vector<Panel> partition_results(WindowState& state) {
  Document& document = state.session.document;
  Viewport& viewport = state.session.viewport;
  PartitionTools& view = viewport.parts;
  const auto linked = [&] {
    return LinkedParts{view, state.canvas->hovered().part, state.pointed_parts};
  };
  const auto watching = [&] { return viewport.shows_parts() && view.playback() != nullptr; };
  const auto loading = [&] { return viewport.shows_parts() && view.repartition() != nullptr; };
  const auto scaling = [&] { return viewport.uses(Tool::kScale) && !view.settings.measured; };
  const auto solving = [=, &view] { return scaling() && view.settings.models(Workload::kSolver); };
  const auto replaying = [&] { return viewport.shows_parts() && view.run_playback() != nullptr; };
  const auto swept = [&] {
    return viewport.uses(Tool::kSweep) && document.sweep.progress().done > 0;
  };
  const auto scoring = [=, &viewport] {
    return viewport.shows_parts() && !watching() && !loading() && !scaling() && !replaying();
  };
  return {
      // In a lesson, another partition may be a task's solution.
      {kFigures, [&] { return viewport.shows_parts() && !state.session.lessons.run; },
       [&] {
         choose_partition(document.partitions, "#Partitions", Side::kCurrent,
                          viewport.uses(Tool::kCompare));
       }},
      {kFigures, watching, [&] { draw_watch_figures(*view.playback(), *view.current()); }},
      {kPlots, watching, [&] { draw_watch_plots(*view.playback()); }},
      {kFigures, loading, [&] { draw_load_figures(*view.repartition()); }},
      {kPlots, loading, [&] { draw_load_plots(*view.repartition(), view.settings.load_shown); }},
      {kFigures, scaling, [&, linked] { draw_scale_figures(linked(), viewport.search.level()); }},
      {kPlots, scaling, [&, linked] { draw_scale_plots(linked(), viewport.search.timeline); }},
      {kFigures, solving,
       [&, linked] { draw_solver_figures(linked(), document, viewport.layout.last_settled()); }},
      {kPlots, solving, [&, linked] { draw_solver_plots(linked(), document); }},
      {kFigures, replaying, [&, linked] { draw_run_figures(linked(), *view.run_playback()); }},
      {kPlots, replaying, [&, linked] { draw_run_plots(linked(), *view.run_playback()); }},
      {kPlots, swept,
       [&] { SweepTool::draw_plots(document.sweep.progress(), document.partitions); }},
      {kFigures, scoring,
       [&, linked] { draw_scores(linked(), document.partitions, viewport.settings); }},
      {kPlots, [=] { return scoring() && !swept(); },
       [&, linked, plots = PartPlots()]() mutable { plots.draw(linked(), document.graph()); }},
  };
}

std::vector<Panel> inside_panels(WindowState& state) {
  Session& session = state.session;
  Document& document = session.document;
  Viewport& viewport = session.viewport;
  const auto walking = [&] { return viewport.shows_walk(); };
  const auto parallel_dfs = [&] { return viewport.shows_parallel_dfs(); };
  const auto dissecting = [&] { return viewport.shows_dissection(); };
  return {
      {kControls, [&] { return viewport.settings.tab == Tab::kInside; },
       [&] {
         draw_inside_controls(viewport.inside, viewport.settings.inside, document.searcher,
                              session.drawing, session.opener);
       }},
      {kFigures, walking,
       [&] {
         draw_inside_figures(viewport.inside, document.graph(), document.searcher.result()->run);
       }},
      {kPlots, walking, [&] { draw_inside_plots(viewport.inside, document.graph()); }},
      {kFigures, parallel_dfs,
       [&] { draw_parallel_dfs_figures(*viewport.dfs.result(), document.searcher.result()->run); }},
      {kPlots, parallel_dfs, [&] { draw_parallel_dfs_plots(viewport.dfs); }},
      {kFigures, dissecting, [&] { draw_dissection_figures(*viewport.dissection.result()); }},
      {kPlots, dissecting, [&] { draw_dissection_plots(viewport.dissection); }},
  };
}

}  // namespace

Terms terms_on_screen(const Viewport& viewport) {
  const Tab tab = viewport.settings.tab;
  return viewport.document().engine() && (tab == Tab::kGraph || tab == Tab::kPartition)
             ? viewport.document().graph().terms()
             : Terms();
}

std::vector<Panel> make_panels(WindowState& state) {
  std::vector<Panel> panels;
  for (const auto group : {shared_panels, graph_panels, search_panels, partition_controls,
                           partition_results, inside_panels})
    std::ranges::move(group(state), std::back_inserter(panels));
  return panels;
}

}  // namespace wavecut::ui
