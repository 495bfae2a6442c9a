#include "app/ui/search/profile_panel.hpp"

#include <fmt/format.h>

#include "app/ui/search/bfs_panel.hpp"
#include "app/ui/search/pinned_runs.hpp"
#include "app/ui/search/profile_plots.hpp"
#include "app/ui/search/rule_editor.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/bfs/switches.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

constexpr const char* kPending = "…";

bool edit_setup(BfsSetup& setup, VertexOrder order_in_use) {
  Settings declared = settings_of(setup);
  take(declared, "undirected");  // the BFS tab's
  bool changed = edit(take(declared, "kernel"));
  const bool tuned = setup.kernel == PushKernel::kTuned;
  if (tuned) setup.visited = VisitedTest::kBitmap;
  ImGui::BeginDisabled(tuned);
  changed |= edit(take(declared, "visited"));
  ImGui::EndDisabled();
  if (tuned && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
    ImGui::SetTooltip("The tuned kernel has only a bitmap. Choose another kernel first.");
  changed |= edit(take(declared, "order").showing(static_cast<double>(order_in_use)));
  return edit(declared) || changed;
}

void draw_tuning(Searcher& searcher) {
  Profiler& profiler = searcher.profiler;
  ImGui::BeginDisabled(profiler.survey() == nullptr);
  if (main_button("Tune", half_row() - em(1))) searcher.tune();
  ImGui::EndDisabled();
  if (profiler.given && profiler.uses_given)
    return explain("Apply the alpha and beta that are best by your times.");
  explain("Apply the best alpha and beta, if real runs confirm that they gain.");
  ImGui::SameLine(0, em(0.5F));
  static_assert(kSampledSources == 8);
  checkbox(
      "Over 8 sources", profiler.over_sample,
      "Tune, and draw the heat map, for the mean of 8 random sources in the largest component, "
      "instead of for this search.");
}

void draw_totals(const Searcher& searcher, const Graph& graph) {
  const Profile& profile = searcher.profiler.profile();
  const BfsRun& run = searcher.result()->run;
  const double best_ms = profile.costs ? oracle_ms(profile.costs->tables) : 0;
  const double predicted_ms = profile.costs ? profile.table().total_ms(searcher.schedule()) : 0;
  const bool busy = profile.costs && !searcher.busy() && profile.too_busy();
  const auto derived = [&](double ms) {
    return profile.costs ? duration_text(profile.derived(ms)) : kPending;
  };
  headline(0, "Real run", duration_text(run.ms),
           "Measured: the wall clock from launch to finish, for levels only. It is the median of "
           "several runs, with its uncertainty.",
           rgb(kText), [&] {
             ImGui::SameLine(0, em(0.4F));
             text(spread_text(run.time()), kMuted);
           });
  const double lost_ms = std::max(predicted_ms - best_ms, 0.0);
  const bool wasteful =
      !busy && profile.costs && lost_ms > std::max(0.1, profile.derived(1).spread()) * best_ms;
  headline(1, "Time lost", !profile.costs ? kPending : (busy ? "?" : duration_text(lost_ms)),
           "Derived: what these directions cost beyond the best possible ones.",
           rgb(wasteful ? kWarning : kText));
  if (busy)
    paragraph("The machine is too busy for these times. Measure again when it is quiet.", kWarning);
  const double complete_ms = run.complete_ms(searcher.result()->parents_ms);
  stat("Time with parents", duration_text(complete_ms),
       fmt::format("Measured: the reset, the levels, and a pass that gives each vertex its parent "
                   "of smallest id. That is what Graph500 times, and makes {}.",
                   teps_text(run.teps(complete_ms))));
  draw_pinned_runs(searcher.profiler, graph);

  heading("The whole search", "derived");
  stat("Predicted", derived(predicted_ms),
       "The sum of the measured costs of the chosen directions, and the launch.");
  stat("Best possible", derived(best_ms),
       "The same for the best direction on every level, conversions included.");
  stat("Traversal rate", teps_text(run.teps(run.ms)),
       "Traversed edges a second: the edges of all that was reached, each once, over the real "
       "run's time.");
  if (profile.counters && profile.counters->occupancy) {
    stat("Occupancy", fmt::format("{:.0f}%", 100 * *profile.counters->occupancy),
         "The push kernel's resident threads over a multiprocessor's limit, from its registers and "
         "shared memory.");
  }
}

void draw_counters(const Searcher& searcher, const Device& device, std::size_t step) {
  const BfsCounters* counters = searcher.profiler.profile().counters.get();
  const LevelCounters level = counters != nullptr ? counters->levels[step] : LevelCounters{};
  const auto known = [&](const std::string& value) {
    return counters != nullptr ? value : kPending;
  };
  const bool simulated = device.backend() == Backend::kCpu;
  heading("Inside its warps", simulated ? "simulated" : "measured");
  explain(
      simulated
          ? "By replaying which GPU lane would take which edge. The times are the CPU's own."
          : "By the same kernel in a run of its own, so that counting does not distort the times.");
  stat("Atomics tried", known(grouped(level.atomics_tried)),
       "Claims on a vertex. Pull and idempotent insertion need none.");
  stat("Atomics won", known(grouped(level.atomics_won)),
       "Claims that were the first on their vertex.");
  stat("Lanes busy", known(fmt::format("{:.0f}%", 100 * level.lanes_busy())),
       "Of a warp's 32 lanes, the mean share that has an edge to examine.");
  stat("Sectors per load", known(fmt::format("{:.1f}", level.sectors_per_load())),
       "32-byte sectors that one load by a warp touches: 4 if its lanes read side by side, 32 if "
       "they scatter.");
}

}  // namespace

void draw_profile_controls(Searcher& searcher, const Graph& graph, ProfileSettings& shown) {
  draw_record_note(searcher);
  SearchSettings settings = searcher.settings();
  bool changed = rule_heading(settings.plan);
  changed |= edit(settings_of(settings.plan.rule));
  if (changed) searcher.search(settings);
  draw_tuning(searcher);
  settings = searcher.settings();
  heading("Variant");
  if (edit_setup(settings.setup, searcher.result()->order().value_or(VertexOrder::kFile)))
    searcher.search(settings);
  draw_pin_buttons(searcher.profiler, graph);
  ImGui::SameLine(0, em(0.4F));
  if (button("Measure again", ImGui::GetContentRegionAvail().x)) searcher.measure_again();
  edit(settings_of(shown));
}

void draw_profile_figures(const Searcher& searcher, const Engine& engine, Level step) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.3F));
  draw_totals(searcher, engine.graph());
  const LevelRecord& level = searcher.result()->run.levels[step];
  heading(fmt::format("Level {}, {}", grouped(step), name_of(level.direction)), "measured");
  const Search& search = *searcher.result();
  const std::string why = explain_switch(search.settings.plan, step, search.run.wavefront_at(step));
  if (!why.empty()) paragraph(why, kText);
  draw_level_stats(level);
  draw_counters(searcher, engine.device(), step);
  ImGui::PopStyleVar();
}

void draw_profile_plots(Searcher& searcher, Timeline& timeline) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float width = room.x - 2 * plot_gap();
  draw_cost_plot(searcher, timeline, {0.39F * width, room.y});
  draw_threshold_plots(searcher, timeline, {0.4F * width, room.y});
  draw_heat_map(searcher, {0.21F * width, room.y});
}

}  // namespace wavecut::ui
