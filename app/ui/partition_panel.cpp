#include "app/ui/partition_panel.hpp"

#include <algorithm>

#include "app/ui/bar_plot.hpp"
#include "app/ui/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

bool edit_seed(std::optional<std::int32_t>& seed) {
  constexpr std::int32_t kGpmetisSeed = 4321;
  field_label(
      "Seed",
      "METIS's random seed. 4321 is gpmetis's. The seed alone can move the cut by a fifth.");
  int value = seed.value_or(kGpmetisSeed);
  const bool changed = ImGui::InputInt("##seed", &value);
  if (changed) seed = std::max(value, 0);
  return changed;
}

PartId draw_part_table(const ScoredPartition& partition, PartId focus) {
  constexpr std::array<std::pair<const char*, const char*>, 5> kColumns{{
      {"Part", "Its number in a part file."},
      {"Size", "Its vertices."},
      {"Border", "Its boundary vertices: those with a neighbour in another part."},
      {"Cut", "Its edges to other parts."},
      {"Nbrs", "Its neighbours: the other parts that it shares an edge with."},
  }};
  PartId pointed = kNoPart;
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.92F);
  if (ImGui::BeginTable("parts", kColumns.size(),
                        ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchProp |
                            ImGuiTableFlags_BordersInnerH,
                        {0, std::max(ImGui::GetContentRegionAvail().y, em(8))})) {
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const auto& [title, definition] : kColumns) {
      ImGui::TableNextColumn();
      (ImGui::TableGetColumnIndex() == 0 ? text : right_aligned)(title, kMuted);
      explain(definition);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(partition.metrics.parts.size()));
    while (clipper.Step()) {
      for (auto id = static_cast<PartId>(clipper.DisplayStart);
           id < static_cast<PartId>(clipper.DisplayEnd); ++id) {
        const PartRecord& part = partition.metrics.parts[id];
        ImGui::TableNextColumn();
        dot(palette::part(partition.colours[id]));
        ImGui::Selectable(std::to_string(id).c_str(), id == focus,
                          ImGuiSelectableFlags_SpanAllColumns);
        if (id == 0) mark("First part");
        if (ImGui::IsItemHovered()) pointed = id;
        for (const EdgeId value : {EdgeId{part.vertices}, EdgeId{part.boundary}, part.cut_edges,
                                   EdgeId{part.neighbours}}) {
          ImGui::TableNextColumn();
          right_aligned(grouped(value));
        }
      }
    }
    ImGui::EndTable();
  }
  ImGui::PopFont();
  return pointed;
}

}  // namespace

void draw_partition_controls(Model& model) {
  const Graph& graph = model.document()->graph();
  PartitionSettings settings = model.partition_settings();
  heading("METIS");
  constexpr std::array kMethods{"K-way", "Recursive"};
  int method = static_cast<int>(settings.method);
  bool changed = segmented(kMethods, method);
  settings.method = static_cast<Method>(method);

  const double most_parts = std::min<VertexId>(graph.vertex_count(), 1 << 16);
  if (double k = std::min<double>(settings.k, most_parts);
      slider("Parts", k, {1, most_parts, "%.0f"}, "k, the number of parts.")) {
    settings.k = static_cast<PartId>(k);
    changed = true;
  }
  if (double percent = 100 * imbalance_goal(settings, graph);
      slider("Imbalance", percent, {100 * kLeastImbalance, 99, "%g%%"},
             "How far a part may outweigh the mean. METIS takes it as a goal, not a promise.")) {
    settings.imbalance = percent / 100;
    changed = true;
  }
  changed |= edit_seed(settings.seed);

  if (const ScoredPartition* partition = model.partition()) {
    stat("Time", duration_text(partition->outcome.ms), "Inside METIS, on one CPU core.");
    for (const std::string& warning : partition->outcome.warnings) {
      dot(rgb(kWarning));
      paragraph(warning, kWarning);
    }
    if (partition->outcome.collapsed && button("Use recursive bisection", -1)) {
      settings.method = Method::kMetisRecursive;
      changed = true;
    }
  } else if (model.busy() == nullptr) {
    changed |= button("Partition now", -1);
  }
  if (changed) model.set_partition(settings);
}

PartId draw_partition_figures(const ScoredPartition& partition, PartId focus) {
  const PartitionMetrics& metrics = partition.metrics;
  const NeighbourCounts neighbours = metrics.neighbours();
  headline(0, "Edge cut", grouped(metrics.edge_cut()),
           "The summed weight of the edges between parts, each counted once.");
  headline(1, "Volume", grouped(metrics.comm_volume()),
           "Communication volume: over all vertices, the number of other parts among their "
           "neighbours, times their size.");
  headline(0, "Balance", fmt::format("{:.3f}", metrics.balance()),
           "The heaviest part over the mean; with several weights a vertex, the worst of them.");
  headline(1, "Neighbours", fmt::format("{}–{}", neighbours.min, neighbours.max),
           fmt::format("The fewest and the most other parts that a part shares an edge with. The "
                       "mean is {:.2f}.",
                       neighbours.mean));
  return draw_part_table(partition, focus);
}

PartId draw_part_plots(const ScoredPartition& partition, PartId focus) {
  const std::vector<PartRecord>& parts = partition.metrics.parts;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  PartId pointed = kNoPart;
  const auto plot = [&](const char* title, std::string_view definition, auto PartRecord::* field) {
    const auto bar =
        draw_bars({.title = title,
                   .definition = definition,
                   .count = parts.size(),
                   .value = [&](std::size_t i) { return static_cast<double>(parts[i].*field); },
                   .colour = [&](std::size_t i) { return palette::part(partition.colours[i]); },
                   .tick_label = short_count,
                   .current = focus == kNoPart ? std::nullopt : std::optional<std::size_t>(focus)},
                  {(room.x - 2 * plot_gap()) / 3, room.y});
    if (!bar) return;
    pointed = static_cast<PartId>(*bar);
    ImGui::SetTooltip("Part %u: %s", pointed, grouped(parts[*bar].*field).c_str());
  };
  plot("Size by part", "Vertices in each part.", &PartRecord::vertices);
  plot("Cut edges by part", "Edges from each part to the others.", &PartRecord::cut_edges);
  plot("Neighbours by part", "Other parts that each shares an edge with.", &PartRecord::neighbours);
  return pointed;
}

}  // namespace wavecut::ui
