#include "app/ui/partition/league.hpp"

#include <implot.h>

#include "app/ui/partition/linked.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/plot.hpp"
#include "engine/partition/league.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut::ui {
namespace {

using Rows = std::vector<LeagueRow>;

// Ours, each library and the classic methods have one each.
Colour colour_of(const LeagueRow& row) {
  const Partitioner& method = row.median().settings.partitioner();
  if (method.name == methods::kMultilevel) return rgb(kText);
  if (method.is_ours()) return rgb(kMuted);
  std::vector<std::string_view> libraries;
  for (const Partitioner* entry : partitioners()) {
    if (!entry->is_ours() && std::ranges::count(libraries, entry->origin.library) == 0)
      libraries.push_back(entry->origin.library);
  }
  return palette::part(std::ranges::find(libraries, method.origin.library) - libraries.begin());
}

std::string run_text(const LeagueRow& row, const SweepPoint& run) {
  const Score& score = objective_of(run);
  std::string words =
      fmt::format("{}{}\n{} {}, in {}", row.title(),
                  row.runs.size() > 1 ? fmt::format(", seed {}", run.settings.seed) : "",
                  terms()(score.title), number_text(score.value, 0), duration_text(run.ms));
  for (const std::string& warning : run.warnings) words += "\nWarning: " + warning;
  return words + "\nClick to see it.";
}

class LeagueView {
 public:
  LeagueView(const Rows& rows, Partitions& partitions)
      : rows_(rows), partitions_(partitions), best_(objective_of(rows.front().median())) {}

  void draw(ImVec2 room) {
    const float width = std::clamp(0.5F * room.x, std::min(em(25), 0.65F * room.x), em(34));
    draw_table({width, room.y});
    ImGui::SameLine(0, plot_gap());
    draw_scatter({room.x - width - plot_gap(), room.y});
  }

 private:
  [[nodiscard]] bool is_shown(const SweepPoint& run) const {
    return partitions_.list.current() && partitions_.list.current()->settings == run.settings;
  }

  void draw_row(const LeagueRow& row) {
    const SweepPoint& run = row.median();
    const bool shown =
        std::ranges::any_of(row.runs, [&](const SweepPoint* one) { return is_shown(*one); });
    ImGui::TableNextColumn();
    if (ImGui::Selectable(("##" + row.title()).c_str(), shown, ImGuiSelectableFlags_SpanAllColumns))
      partitions_.adopt(run.settings, run.outcome);
    mark("League: " + row.title());
    if (ImGui::IsItemHovered()) {
      pointed_ = &row;
      explain(run_text(row, run));
    }
    ImGui::SameLine(0, 0);
    dot(colour_of(row));
    text(elided(row.title(), ImGui::GetContentRegionAvail().x));
    const double value = objective_of(run).value;
    const auto cell = [](const std::string& words, std::uint32_t colour = kText) {
      if (ImGui::TableNextColumn()) right_aligned(words, colour);
    };
    cell(number_text(value, 0));
    cell(best_.value == 0 ? "" : fmt::format("{:.3f}", value / best_.value), kMuted);
    cell(number_text(run.metrics->balance(), 3), run.meets_goals ? kText : kWarning);
    cell(duration_text(row.median_ms()));
  }

  void draw_table(ImVec2 size) {
    const float row = std::ceil(em(0.9F)) + 2 * ImGui::GetStyle().CellPadding.y;
    ui::draw_table("Table of methods", size,
                   {size.x, row * (static_cast<float>(rows_.size()) + 1.3F)},
                   [&](ImVec2 room) { draw_rows(room); });
  }

  void draw_rows(ImVec2 size) {
    const std::string objective = terms()(best_.title);
    const std::array<std::pair<const char*, const char*>, 5> columns{{
        {"Method", "Those that meet the limits come first."},
        {objective.c_str(), "The median over the seeds so far."},
        {"Ratio", "To that of the first row."},
        {"Balance", "Of that run. It is marked if it misses a limit."},
        {"Time", "The median, inside the method."},
    }};
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.9F);
    if (ImGui::BeginTable("league", columns.size(),
                          ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH, size)) {
      for (std::size_t i = 0; i < columns.size(); ++i)
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch,
                                i == 0 ? 2.8F : (i == 1 ? 1.3F : 1));
      ImGui::TableSetupScrollFreeze(0, 1);
      for (std::size_t i = 0; i < columns.size() && ImGui::TableNextColumn(); ++i) {
        (i == 0 ? text : right_aligned)(columns[i].first, kMuted);
        explain(columns[i].second);
      }
      for (const LeagueRow& row : rows_) draw_row(row);
      ImGui::EndTable();
    }
    ImGui::PopFont();
  }

  // Baselines would squeeze the real contenders together, so they are held at the top.
  [[nodiscard]] std::pair<Scale, Scale> scales() const {
    constexpr double kFarBehind = 1.5;
    std::vector<double> values;
    Scale times{HUGE_VAL, 0, true, short_duration};
    for (const LeagueRow& row : rows_) {
      for (const SweepPoint* run : row.runs) {
        if (objective_of(*run).value <= kFarBehind * best_.value)
          values.push_back(objective_of(*run).value);
        times.floor = std::min(times.floor, std::max(run->ms, kLeastMs) / 2);
        times.top = std::max(times.top, std::max(run->ms, kLeastMs) * 2);
      }
    }
    return {times, Scale::around(values, whole_count)};
  }

  void draw_scatter(ImVec2 size) {
    const std::pair axes = scales();
    const double top = axes.second.top;
    const std::string title = terms()(best_.title) + " against time";
    std::pair<const LeagueRow*, const SweepPoint*> nearest{};
    float least = em(0.8F) * em(0.8F);
    const auto pointer = draw_plot(
        {title.c_str(),
         "A dot for each seed. Lower left is better. A ring misses a limit, and a triangle lies "
         "above the plot.",
         axes.first, axes.second},
        size, [&] {
          ImDrawList& draw = *ImPlot::GetPlotDrawList();
          for (const LeagueRow& row : rows_) {
            const ImU32 colour =
                ink(colour_of(row), pointed_ == nullptr || pointed_ == &row ? 1 : 0.25F);
            for (const SweepPoint* run : row.runs) {
              const double value = objective_of(*run).value;
              ImVec2 at = ImPlot::PlotToPixels(std::max(run->ms, kLeastMs), std::min(value, top));
              const float radius = em(0.24F);
              if (value > top) {
                at.y += 1.5F * radius;
                draw.AddTriangleFilled(at - ImVec2{0, radius}, at + ImVec2{radius, radius},
                                       at + ImVec2{-radius, radius}, colour);
              } else if (run->meets_goals) {
                draw.AddCircleFilled(at, radius, colour);
              } else {
                draw.AddCircle(at, radius, colour, 0, em(0.1F));
              }
              if (is_shown(*run)) draw.AddCircle(at, 2 * radius, ink(kText), 0, em(0.1F));
              const ImVec2 way = at - ImGui::GetMousePos();
              if (const float distance = way.x * way.x + way.y * way.y; distance < least) {
                least = distance;
                nearest = {&row, run};
              }
            }
          }
        });
    const auto [row, run] = nearest;
    if (!pointer || run == nullptr) return;
    tooltip(run_text(*row, *run));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      partitions_.adopt(run->settings, run->outcome);
  }

  static constexpr double kLeastMs = 0.01;

  const Rows& rows_;
  Partitions& partitions_;
  const Score& best_;
  const LeagueRow* pointed_ = nullptr;
};

}  // namespace

void draw_league_controls(const SweepProgress& progress, const PartitionList& list, Tool& tool) {
  if (!progress.sweep) return;
  stat("Done", fmt::format("{} of {} runs", progress.done, progress.sweep->points.size()),
       fmt::format("Each method that takes a seed runs with {}.", kUsualSeeds));
  paragraph("Click a row or a dot below to see its partition.");
  ImGui::BeginDisabled(!list.baseline());
  if (button("Compare the last two", -1)) tool = Tool::kCompare;
  ImGui::EndDisabled();
  for (const LeagueRow& row : league_of(*progress.sweep, progress.done)) {
    if (row.failed()) paragraph(row.title() + ": " + row.median().warnings.front(), kWarning);
  }
}

void draw_league(const SweepProgress& progress, Partitions& partitions) {
  if (!progress.sweep) return;
  Rows rows = league_of(*progress.sweep, progress.done);
  std::erase_if(rows, [](const LeagueRow& row) { return row.failed(); });
  if (!rows.empty()) LeagueView(rows, partitions).draw(ImGui::GetContentRegionAvail());
}

}  // namespace wavecut::ui
