#include "app/ui/bfs_panel.hpp"

#include <fmt/ranges.h>
#include <imgui.h>
#include <imgui_stdlib.h>
#include <implot.h>

#include <algorithm>
#include <ranges>

#include "app/ui/bar_plot.hpp"
#include "app/ui/widgets.hpp"
#include "core/io/fields.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

std::vector<VertexId> parse_sources(std::string listed, const VertexIds& ids) {
  std::ranges::replace(listed, ',', ' ');
  std::vector<VertexId> sources;
  for (Fields fields(listed); !fields.done();) sources.push_back(ids.parse(fields.next()));
  return sources;
}

bool edit_rule(Rule& rule) {
  constexpr std::array kLabels{"Beamer", "Density", "Push", "Pull"};
  int policy = static_cast<int>(rule.policy);
  bool changed = segmented(kLabels, policy);
  rule.policy = static_cast<Policy>(policy);
  switch (rule.policy) {
    case Policy::kBeamer:
      changed |=
          slider("Alpha", rule.alpha, {0.1, 10000, "%g"}, "A larger alpha starts to pull sooner.");
      changed |=
          slider("Beta", rule.beta, {0.1, 10000, "%g"}, "A larger beta keeps pulling for longer.");
      paragraph(
          fmt::format("Pull once a growing frontier has more than 1/{:g} of the unexplored edges. "
                      "Push again once it shrinks to 1/{:g} of the vertices.",
                      rule.alpha, rule.beta));
      break;
    case Policy::kDensity:
      if (double percent = rule.density * 100;
          slider("Share", percent, {0.01, 99, "%g%%"}, "Of all vertices.")) {
        rule.density = percent / 100;
        changed = true;
      }
      paragraph(fmt::format("Pull while the frontier holds more than {:g}% of the vertices.",
                            rule.density * 100));
      break;
    case Policy::kPush:
      paragraph("Every frontier vertex claims its unvisited neighbours.");
      break;
    case Policy::kPull:
      paragraph(
          "Every unvisited vertex looks for a neighbour in the frontier, and stops at the first.");
      break;
  }
  return changed;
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

}  // namespace

bool BfsControls::edit_sources(Model& model, std::vector<VertexId>& sources) {
  const VertexIds& ids = model.document()->graph().ids;
  if (!typing_) {
    source_text_ = fmt::format(
        "{}", fmt::join(sources | std::views::transform([&](VertexId v) { return ids[v]; }), ", "));
  }
  field_label("Source", "One vertex id, or several with commas between them.");
  ImGui::InputText("##source", &source_text_, ImGuiInputTextFlags_AutoSelectAll);
  mark("Source");
  typing_ = ImGui::IsItemActive();
  if (!ImGui::IsItemDeactivatedAfterEdit()) return false;
  try {
    std::vector<VertexId> typed = parse_sources(source_text_, ids);
    if (typed.empty()) return false;
    sources = std::move(typed);
    model.error.clear();
    return true;
  } catch (const Error& failure) {
    model.error = failure.what();
    return false;
  }
}

void BfsControls::draw(Model& model) {
  SearchSettings settings = model.search_settings();
  heading("Start");
  bool changed = edit_sources(model, settings.sources);
  paragraph("Or click a vertex. Shift-click adds another.");
  if (model.document()->graph().directed()) {
    changed |= ImGui::Checkbox("Follow arcs both ways", &settings.setup.ignore_direction);
    mark("Follow arcs both ways");
  }
  heading("Push or pull");
  changed |= edit_rule(settings.rule);
  if (changed) model.set_search(settings);
}

void draw_bfs_figures(const Model& model) {
  const BfsRun& run = model.search().run;
  const std::size_t step = model.timeline.step();
  const LevelRecord& level = run.levels[step];
  const Direction direction = model.schedule()[step];
  VertexId visited = 0;
  for (std::size_t i = 0; i <= step; ++i) visited += run.levels[i].frontier;

  headline(0, "Level", grouped(step), "The frontier's distance from the source, in edges.");
  headline(1, "Direction", direction == Direction::kPush ? "Push" : "Pull",
           "How this frontier finds the next.", palette::of(direction));
  stat("Frontier", counted(level.frontier, "vertex", "vertices"), "The vertices at this level.");
  stat("Its edges", grouped(level.frontier_edges),
       "The sum of their degrees: what push has to examine.");
  stat("Examined", counted(level.edges_examined, "edge"),
       "Edges looked at on this level. Pull counts each vertex's up to its first hit.");
  stat("Time", duration_text(level.ms),
       "Measured inside the free-running search, with drawing paused.");
  stat("Visited so far", fmt::format("{:.1f}%", 100.0 * visited / run.graph_vertices),
       "Of all vertices, the frontier included.");

  heading("The whole search");
  stat("Levels", grouped(run.levels.size()),
       "From the source's level 0 to the last that is not empty.");
  stat("Pull levels", grouped(std::ranges::count(model.schedule(), Direction::kPull)),
       "Levels on which the rule chooses to pull.");
  stat("Reached", counted(run.reached(), "vertex", "vertices"),
       "Vertices with a path from a source.");
  stat("Examined", counted(run.edges_examined(), "edge"),
       "Over all levels. Always pushing examines every edge of every reached vertex.");
  stat("Time", duration_text(run.ms),
       "The wall clock from launch to finish, for the levels; without clearing the arrays or "
       "choosing parents.");
}

void draw_level_plots(Model& model) {
  const std::vector<LevelRecord>& levels = model.search().run.levels;
  const std::vector<Direction>& schedule = model.schedule();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{(room.x - em(1.5F)) / 2, room.y};

  BarPlot plot{.title = "Frontier by level",
               .definition = "Vertices at each level. A flag marks each switch of direction.",
               .count = levels.size(),
               .value = [&](std::size_t i) { return levels[i].frontier; },
               .colour = [&](std::size_t i) { return palette::of(schedule[i]); },
               .tick_label = short_count,
               .current = model.timeline.step(),
               .overlay = [&] { mark_switches(schedule); }};
  std::optional<std::size_t> pointed = draw_bars(plot, size);

  ImGui::SameLine(0, em(1.5F));
  plot.title = "Time by level";
  plot.definition = "Measured inside the free-running search, with drawing paused.";
  plot.value = [&](std::size_t i) { return levels[i].ms; };
  plot.tick_label = short_duration;
  if (const auto in_second = draw_bars(plot, size)) pointed = in_second;

  if (!pointed) return;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left))
    model.timeline.seek(static_cast<std::ptrdiff_t>(*pointed));
  const LevelRecord& level = levels[*pointed];
  ImGui::SetTooltip(
      "%s", fmt::format("Level {}, {}: {}, {}", *pointed, name_of(schedule[*pointed]),
                        counted(level.frontier, "vertex", "vertices"), duration_text(level.ms))
                .c_str());
}

}  // namespace wavecut::ui
