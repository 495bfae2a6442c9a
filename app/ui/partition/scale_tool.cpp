// A search or a solver as if each part had a GPU or rank of its own: the machine, the estimate, and
// who waits.
#include <implot.h>

#include "app/ui/partition/panels.hpp"
#include "app/ui/partition/sweep_tool.hpp"
#include "app/ui/partition/time_shares.hpp"
#include "app/ui/widgets/bar_plot.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut::ui {
namespace {

// Each column is as tall as the level: work, then sending, then waiting.
void draw_part_times(const LinkedParts& linked, const std::vector<PartTime>& times,
                     const LevelTime& level) {
  const auto stride = static_cast<std::size_t>(std::ceil(2 / item_width()));
  const float gap = item_width() > 4 ? item_width() * 0.1F : 0;
  for (std::size_t first = 0; first < times.size(); first += stride) {
    const auto folded = std::span(times).subspan(first, std::min(stride, times.size() - first));
    const auto slowest = std::ranges::max_element(folded, {}, &PartTime::busy_ms);
    const auto band = [&](double from, double to, ImU32 colour) {
      const double left = static_cast<double>(first) - 0.5;
      ImPlot::GetPlotDrawList()->AddRectFilled(
          ImPlot::PlotToPixels(left, to) + ImVec2{gap, 0},
          ImPlot::PlotToPixels(left + static_cast<double>(folded.size()), from) - ImVec2{gap, 0},
          colour);
    };
    band(0, slowest->work_ms, activity_ink(Activity::kCompute));
    band(slowest->work_ms, slowest->busy_ms(), activity_ink(Activity::kSend));
    band(slowest->busy_ms(), level.ms(), activity_ink(Activity::kWait));
  }
  if (linked.subject() != kNoPart) shade_item(linked.subject());
}

// Returns the part that is pointed at.
std::optional<PartId> plot_part_times(const LinkedParts& linked, const char* title,
                                      const std::vector<PartTime>& times, const LevelTime& whole,
                                      ImVec2 size) {
  const auto pointed = draw_plot({title,
                                  "By the model. All wait until the slowest part has finished.",
                                  Scale::of_items(times.size()),
                                  {0, std::max(1.05 * whole.ms(), 1e-6), false, short_duration},
                                  draw_activity_legend},
                                 size, [&] { draw_part_times(linked, times, whole); });
  if (!pointed) return std::nullopt;
  linked.pointed = {static_cast<PartId>(pointed->item(times.size()))};
  return linked.pointed[0];
}

void draw_level(const LinkedParts& linked, const Exchange& exchange, Level level, ImVec2 size) {
  const std::vector<PartTime> times = time_parts(exchange, level, linked.parts.settings.network);
  const LevelTime& whole = linked.parts.estimate().levels[level];
  const auto pointed = plot_part_times(linked, "Each part on this level", times, whole, size);
  if (!pointed) return;
  const PartId part = *pointed;
  const PartTime& time = times[part];
  tooltip(fmt::format("Part {} examines {}, and sends {} in {}.\n{}", part,
                      counted(time.edges, "edge"), counted(time.updates, "update"),
                      counted(time.messages, "message"),
                      part == whole.slowest
                          ? "All others wait for it."
                          : fmt::format("It waits {} for part {}.",
                                        duration_text(whole.of_slowest.busy_ms() - time.busy_ms()),
                                        whole.slowest)));
}

void draw_solver_controls(PartitionTabSettings& settings) {
  Settings solver = settings_of(settings.solver);
  Settings network = settings_of(settings.network);
  const Settings within{take(solver, "ranks_per_node"), take(solver, "node_latency"),
                        take(solver, "node_bandwidth")};
  edit(solver);
  heading("Within a node", "µs, GB/s");
  ImGui::PushID("within");
  edit(within);
  ImGui::PopID();
  heading("Between nodes", "µs, GB/s");
  take(network, "rate");
  edit(network);
}

void draw_estimate(const Estimate& total, std::string_view definition) {
  headline(0, "Time", duration_text(total.ms), definition);
  headline(1, "Efficiency", percent(total.shares.working),
           "The speed-up over the number of parts.");
  stat("Speed-up", fmt::format("{:.2f}×", total.speed_up()),
       fmt::format("Over one part that does all the work, in {}.",
                   duration_text(total.one_part_ms)));
  draw_shares(total.shares);
}

}  // namespace

void draw_solver_figures(const LinkedParts& linked, Document& document, const Placed& layout) {
  const Estimate& total = linked.parts.iteration().total;
  heading("One iteration", "model");
  draw_estimate(total,
                "The slowest part's work and sending, and the global sums. It is a model, not a "
                "measurement.");

  stat("Slowest", terms().format("part {}", total.levels[0].slowest),
       "The part that works and sends the longest.");
  if (ImGui::IsItemHovered()) linked.pointed = {total.levels[0].slowest};
  heading("Halo exchange", "counted");
  for (const Score& score : halo_counts(linked.metrics()))
    stat(score.title, number_text(score.value, score.decimals), score.definition);
  stat("Messages", grouped(total.levels[0].of_all.messages),
       "One from each part to each of its neighbours.");
  if (main_button(terms()("How many parts?").c_str(), -1)) {
    PartitionSettings tried = document.partitions.settings();
    tried = {.method = tried.partitioner().refines() ? methods::kMetis : tried.method,
             .seed = tried.seed,
             .keep = tried.keep};
    document.sweep.start(document.partitions.fitted(tried), Swept::kParts, {}, layout);
  }
  explain(
      "Partitions at doubling numbers of parts, and plots what the model makes of each. Sweep "
      "takes other numbers.");
}

void draw_solver_plots(const LinkedParts& linked, Document& document) {
  if (const SweepProgress& swept = document.sweep.progress();
      swept.done > 0 && swept.sweep && swept.sweep->over == Swept::kParts) {
    const HaloModel model = linked.parts.settings.halo_model();
    return SweepTool::draw_plots(swept, document.partitions, &model);
  }
  const auto& [total, times] = linked.parts.iteration();
  if (const auto part = plot_part_times(linked, "Each part in one iteration", times,
                                        total.levels[0], ImGui::GetContentRegionAvail())) {
    const PartTime& time = times[*part];
    tooltip(fmt::format("Part {} works for {}, and sends {} for {} in {}.", *part,
                        duration_text(time.work_ms), counted(time.messages, "message"),
                        counted(time.updates, "edge"), duration_text(time.send_ms)));
  }
}

void draw_scale_controls(PartitionTabSettings& settings) {
  Settings declared = settings_of(settings);
  edit(take(declared, "workload"));
  if (int shown = settings.measured ? 1 : 0; tabs(std::array{"Model", "Measured"}, shown))
    settings.measured = shown == 1;
  if (settings.measured) return;
  if (settings.workload == Workload::kSolver) return draw_solver_controls(settings);
  paragraph(terms()(
      "The search of the BFS tab, as if each part were a GPU or rank. Click a vertex to start from "
      "it."));
  heading("Machine");
  edit(settings_of(settings.network));
  paragraph(terms()("In µs, GB/s, and millions of edges a second."));
  paragraph(terms()("Edges, messages and updates are counted. All times are a model."));
}

void draw_scale_figures(const LinkedParts& linked, Level step) {
  if (linked.parts.exchange() == nullptr) return;
  const Estimate& total = linked.parts.estimate();
  heading("Whole search", "model");
  draw_estimate(total, "Over all levels: the slowest part's work and sending, and a barrier.");

  const LevelTime& level = total.levels[step];
  heading(fmt::format("Level {}", step));
  stat("Slowest", terms().format("part {}", level.slowest),
       "The part that works and sends the longest.");
  if (ImGui::IsItemHovered()) linked.pointed = {level.slowest};
  stat("Edges of the slowest",
       fmt::format("{} of {}", grouped(level.of_slowest.edges), grouped(level.of_all.edges)),
       "Its share of the edges that all parts examine on this level.");
  stat("Ghost updates", grouped(level.of_all.updates),
       "Each frontier vertex goes to every part that holds a ghost of it.");
  stat("Messages", grouped(level.of_all.messages),
       "One from each part to each other that it has updates for.");
}

void draw_scale_plots(const LinkedParts& linked, Timeline& timeline) {
  const Exchange* exchange = linked.parts.exchange();
  if (exchange == nullptr) return;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{(room.x - plot_gap()) / 2, room.y};
  draw_level(linked, *exchange, static_cast<Level>(timeline.step()), size);
  const std::vector<LevelTime>& levels = linked.parts.estimate().levels;
  const auto level =
      draw_bars({.title = "Time by level",
                 .definition = "By the model, in the colour of the part that the others wait for.",
                 .count = levels.size(),
                 .value = [&](std::size_t i) { return levels[i].ms(); },
                 .colour = [&](std::size_t i) { return linked.colour(levels[i].slowest); },
                 .tick_label = short_duration,
                 .current = timeline.step()},
                size);
  if (!level) return;
  tooltip(fmt::format("Level {}: {}; all wait for part {}", *level,
                      duration_text(levels[*level].ms()), levels[*level].slowest));
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) timeline.seek(static_cast<std::ptrdiff_t>(*level));
}

}  // namespace wavecut::ui
